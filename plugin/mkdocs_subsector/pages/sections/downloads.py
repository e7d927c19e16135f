"""With `handouts: true`: which PDFs a site has, and the links to them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from mkdocs_subsector.campaign.campaign import Campaign
from mkdocs_subsector.campaign.chart import Entry
from mkdocs_subsector.campaign.star_map import StarMap
from mkdocs_subsector.pages.sheet import Sheet

FOLDER = "assets/subsector/handouts"


@dataclass(frozen=True)
class Download:
    kind: Literal["booklet", "poster", "world"]
    star_map: StarMap
    letter: str = ""  # of a sector's subsector
    entry: Entry | None = None

    @property
    def subject(self) -> str:
        if self.entry:
            return self.entry.world.title
        return self.star_map.subsectors.get(self.letter, self.star_map.name)

    @property
    def path(self) -> str:
        name = self.entry.world.label if self.entry else f"{self.kind}-{self.letter.lower()}"
        return f"{FOLDER}/{self.star_map.folder}/{name.rstrip('-')}.pdf"


def all_downloads(campaign: Campaign) -> Iterator[Download]:
    for star_map in campaign.maps if campaign.site.handouts else ():
        for letter in ("", *star_map.subsectors):
            yield from _of_map(star_map, letter)
        for entry in campaign.entries(star_map):
            if _has_sheet(campaign, entry):
                yield Download("world", star_map, entry=entry)


def for_map(sheet: Sheet, star_map: StarMap, letter: str) -> str:
    downloads = _of_map(star_map, letter)
    parts = [] if letter else [Download("booklet", star_map, each) for each in star_map.subsectors]
    return _links(sheet, downloads, parts)


def for_world(sheet: Sheet, entry: Entry) -> str:
    star_map = entry.star_map
    own = [Download("world", star_map, entry=entry)] if _has_sheet(sheet.campaign, entry) else []
    letter = star_map.frame.letter(entry.hex) if star_map.subsectors else ""
    return _links(sheet, [*own, Download("booklet", star_map, letter)], [])


def _of_map(star_map: StarMap, letter: str) -> list[Download]:
    """A sector's booklet comes in sixteen parts, as the whole is too much to download."""
    poster = Download("poster", star_map, letter)
    if star_map.subsectors and not letter:
        return [poster]
    return [Download("booklet", star_map, letter), poster]


def _has_sheet(campaign: Campaign, entry: Entry) -> bool:
    """In a sector only worlds with notes do, or hundreds of sheets would slow every build."""
    noted = entry.pin_notes or entry.pin_secrets or campaign.notes_for(entry.page)
    return bool(entry.page and (noted or not entry.star_map.subsectors))


def _links(sheet: Sheet, downloads: list[Download], parts: list[Download]) -> str:
    if not sheet.campaign.site.handouts:
        return ""
    return sheet.render("downloads.md.jinja", downloads=downloads, parts=parts)
