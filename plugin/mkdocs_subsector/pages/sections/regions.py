"""On a world's page: the region that its map gives it, and links to those on other pages."""

from mkdocs_subsector.campaign.chart import Entry
from mkdocs_subsector.campaign.regions import is_listed, main_region, regions_of
from mkdocs_subsector.pages.blocks.region import region_section
from mkdocs_subsector.pages.sheet import Sheet


def for_world(sheet: Sheet, entry: Entry) -> str:
    surveys = regions_of(sheet.campaign, entry)
    shown = ""
    if is_listed(entry):
        main = main_region(sheet.campaign, entry)
        in_note = [each.ground for each in surveys if each.spec and each.page == entry.page]
        shown = "" if main.ground in in_note else region_section(sheet, main)
    elsewhere = [each for each in surveys if each.page != entry.page]
    if not (shown or elsewhere):
        return ""
    titles = sheet.press.wiki.titles
    return sheet.render("regions.md.jinja", shown=shown, elsewhere=elsewhere, titles=titles)
