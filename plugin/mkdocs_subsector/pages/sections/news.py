"""What a world has heard."""

from mkdocs_subsector.campaign.chart import Entry
from mkdocs_subsector.pages.reports import tidings_at
from mkdocs_subsector.pages.sheet import Sheet


def for_world(sheet: Sheet, entry: Entry) -> str:
    heard, coming = tidings_at(sheet, entry)
    if not (heard or coming):
        return ""
    return sheet.render("news.md.jinja", entry=entry, heard=heard, coming=coming)
