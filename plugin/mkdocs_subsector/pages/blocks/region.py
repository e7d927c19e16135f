"""A region's block becomes its map and key."""

from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from mkdocs_subsector.campaign.blocks.region import RegionSpec
from mkdocs_subsector.campaign.regions import Ground, Survey, region_of_block, thrown_region
from mkdocs_subsector.pages.notes import as_secret
from mkdocs_subsector.pages.sheet import Sheet
from mkdocs_subsector.rules.terrain import Entry, renamed, summary


class Row(NamedTuple):
    """An entry in the key. One that the referee wrote of is never folded away."""

    entry: Entry
    own: bool = False
    notes: str = ""
    secret: str = ""


def show(sheet: Sheet, spec: RegionSpec) -> str:
    survey = region_of_block(sheet.campaign, spec)
    if not survey:
        return as_secret("This region's world is not on the map yet.", "Region")
    return region_section(sheet, survey)


def region_section(sheet: Sheet, survey: Survey) -> str:
    region = survey.region
    rows = [_row(sheet, survey, entry) for entry in region.entries]
    names = tuple((row.entry.id, row.entry.name) for row in rows if row.entry.renamed)
    return sheet.render(
        "region.md.jinja",
        region=region,
        anchor=Markup(survey.anchor),  # letters, digits and dashes
        entry=survey.entry,
        seed=survey.ground.seed if sheet.campaign.edition == "referee" else "",
        summary=summary(region),
        map=Markup(_drawn(survey.ground, survey.name, names, survey.anchor)),
        starport=[row for row in rows if row.entry.kind == "starport"],
        areas=[
            [row for row in rows if row.entry.area == area.number and row.entry.kind != "starport"]
            for area in region.areas
        ],
    )


def _row(sheet: Sheet, survey: Survey, entry: Entry) -> Row:
    if not (place := survey.places.get(entry.id)):
        return Row(entry)
    notes = sheet.text(place.notes) if place.notes else ""
    return Row(entry, True, notes, as_secret(sheet.text(place.secret)) if place.secret else "")


# `mkdocs serve` builds after every edit.
@lru_cache(maxsize=256)
def _drawn(ground: Ground, name: str, names: tuple[tuple[str, str], ...], anchor: str) -> str:
    from mkdocs_subsector.drawing.region import draw_region  # most sites have no region

    return draw_region(renamed(thrown_region(ground), dict(names), name), "site", anchor=anchor).svg
