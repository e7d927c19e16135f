"""A map's block becomes the map, with its totals and table."""

from mkdocs_subsector.campaign.map_spec import MapSpec
from mkdocs_subsector.pages.maps import map_section
from mkdocs_subsector.pages.sheet import Sheet


def show(sheet: Sheet, spec: MapSpec) -> str:
    return map_section(sheet, sheet.campaign.atlas.maps[spec.folder])
