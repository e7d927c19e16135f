"""A `tables` block becomes the rules tables that it names."""

from mkdocs_subsector.campaign.blocks.tables import TablesSpec
from mkdocs_subsector.pages.sheet import Sheet


def show(sheet: Sheet, spec: TablesSpec) -> str:
    return sheet.render("tables.md.jinja", tables=spec.tables)
