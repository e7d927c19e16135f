"""A ship's block becomes its record sheet."""

from mkdocs_subsector.campaign.blocks.ship import ShipSpec
from mkdocs_subsector.pages.sheet import Sheet
from mkdocs_subsector.rules.combat.sheet import record_sheet


def show(sheet: Sheet, spec: ShipSpec) -> str:
    return sheet.render(
        "ship.md.jinja",
        spec=spec,
        record=record_sheet(spec.ship),
        notes=sheet.text(spec.notes) if spec.notes else "",
    )
