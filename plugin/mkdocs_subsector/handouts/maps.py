"""Star maps on paper, and their tables of worlds."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from mkdocs_subsector.campaign.campaign import Campaign
from mkdocs_subsector.campaign.chart import Chart, Entry
from mkdocs_subsector.campaign.star_map import StarMap
from mkdocs_subsector.drawing.geometry import bounds
from mkdocs_subsector.drawing.starmap import Scene, draw_map
from mkdocs_subsector.handouts.document import Document
from mkdocs_subsector.handouts.legend import legend
from mkdocs_subsector.handouts.nodes import Node, beside, chapter, fitted, node, sized, table, title
from mkdocs_subsector.hexes import Frame
from mkdocs_subsector.model import ZONE_NAMES, World
from mkdocs_subsector.pages.scenes import map_scene, neighbourhood, no_links
from mkdocs_subsector.pages.totals import totals
from mkdocs_subsector.rules.wording import people_words
from mkdocs_subsector.rules.worlds.meanings import fuel_words

MOST_PARSECS = 6
_PAGE_FURNITURE = 60  # millimetres of margins and title
_TABLE_EM = 2.68  # millimetres
_CAPITALS = 0.73  # their height, in ems
_ONE_LINE = 21  # characters of a name that surely fit its column
_LONG_WORD = re.compile(r"\S{12}(?=\S{4})")  # may be broken in a narrow column
_SMALL_MAP = 61  # hexes: four parsecs round a world
_NARROW_MAP = 11  # columns of hexes
_ROWS_IN_ONE_COLUMN = 14  # of a jump map's table
_ROW, _LEGEND_DEPTH = 4.1, 25  # millimetres
_LEAST_SCALE = 0.15  # millimetres to a unit of a map, at which its names are 5 points


@dataclass(frozen=True)
class Extent:
    """A block's whole map, or with a letter one subsector of a sector."""

    star_map: StarMap
    letter: str = ""

    @property
    def name(self) -> str:
        return self.star_map.subsectors.get(self.letter, self.star_map.name)

    @property
    def page(self) -> str:
        return self.star_map.subsector_page(self.letter) if self.letter else self.star_map.page

    @property
    def parts(self) -> list["Extent"]:
        letters = () if self.letter else self.star_map.subsectors
        return [Extent(self.star_map, letter) for letter in letters]

    @property
    def kind(self) -> str:
        if self.letter:
            return f"Subsector {self.letter} of {self.star_map.name}"
        return "Sector" if self.parts else "Subsector"

    @property
    def frame(self) -> Frame:
        return self.star_map.frame.subsector(self.letter) if self.letter else self.star_map.frame

    def entries(self, campaign: Campaign) -> list[Entry]:
        frame = self.frame
        return [entry for entry in campaign.entries(self.star_map) if entry.hex in frame]

    def scene(self, campaign: Campaign) -> Scene:
        return map_scene(campaign, self.star_map, no_links, self.letter)


def star_chart(document: Document, chart: Chart, scene: Scene, tall: float = 99) -> Node:
    drawn = draw_map(scene, document.style, legend=False)
    spots = [(chart.entries[place].page, box) for place, box in drawn.boxes.items()]
    return document.drawing(drawn, f"Map: {scene.title}", spots, tall)


def chart_with_legend(document: Document, chart: Chart, scene: Scene) -> Node:
    """It fills the rest of the page. The legend stands beside a map that can spare the width."""
    if _is_wide(scene):
        return [node("stretched", star_chart(document, chart, scene)), legend(document, scene, 5)]
    key = legend(document, scene, 1, airy=len(scene.hexes) > _SMALL_MAP)
    return node("charted", star_chart(document, chart, scene), legend=key)


def _is_wide(scene: Scene) -> bool:
    return len({place.column for place in scene.hexes}) > _NARROW_MAP


def zone(world: World) -> Node:
    return node("zone", name=ZONE_NAMES[world.zone], red=world.zone == "R") if world.zone else ""


def codes(world: World) -> str:
    return " ".join(world.codes)


def figures(document: Document, entries: Sequence[Entry], across: int = 4) -> Node:
    sums = totals(entries)
    most, best = sums.most_populous, sums.most_advanced
    systems = f"{sums.uncharted} uncharted" if sums.uncharted else f"{sums.inhabited} inhabited"
    tiles = [
        ("Systems", str(sums.systems), systems),
        (
            "People",
            people_words(sums.people),
            ["most on ", document.world_link(most)] if most else "",
        ),
        best and ("Highest tech", str(best.world.profile.tech), ["on ", document.world_link(best)]),
        (
            "Class A or B ports",
            str(sums.good_ports),
            f"bases: {sums.naval_bases} naval, {sums.scout_bases} scout",
        ),
    ]
    return node("tiles", tiles=list(filter(None, tiles)), across=across)


def _name(document: Document, entry: Entry) -> Node:
    """For a table."""
    words = _LONG_WORD.sub("\\g<0>\u200b", entry.world.title)
    return node(
        "strong", document.link(words, entry.page) if entry.page else node("muted", "Uncharted")
    )


def world_table(document: Document, entries: Sequence[Entry]) -> Node:
    def row(entry: Entry) -> list[Node]:
        world = entry.world
        named = [world.label, _name(document, entry)]
        if world.uncharted:
            return named
        facts = (world.profile.text, world.base_code, codes(world), zone(world), world.pbg)
        return [
            *named,
            *facts,
            people_words(world.people),
            world.allegiance,
            document.folio(entry.page),
        ]

    if not entries:
        return node("muted", "No system is charted here.")
    headings = ("Hex", "World", "Profile", "Bases", "Trade codes", "Zone", "PBG", "People")
    # A row is as deep as its padding and its capitals. With too many, the type shrinks too.
    ems = (document.paper.height - _PAGE_FURNITURE) / _TABLE_EM / (len(entries) + 1)
    padding = max(0.3, min(0.65, (ems - _CAPITALS) / 2))
    listing = table(
        (*headings, "Polity", "Page"),
        map(row, entries),
        aligns=[*["left"] * 7, "right", "left", "right"],
        widths=(0, 1.15, 0, 0, 1, 0, 0, 0, 0, 0),
        padding=padding,
    )
    if any(len(max(each.world.title, codes(each.world), key=len)) > _ONE_LINE for each in entries):
        return fitted(listing, share=0.92)
    return sized(min(1.08, ems / (2 * padding + _CAPITALS)), listing)


def neighbour_table(
    document: Document, entry: Entry, others: Sequence[Entry], *, full: bool
) -> Node:
    def row(other: Entry) -> list[Node]:
        world = other.world
        beyond = f" ({other.star_map.name})" * (other.star_map is not entry.star_map)
        name = [_name(document, other), beyond, " ", zone(world)]
        named = [str(entry.hex.distance(other.hex)), name, world.label]
        more = [world.base_code, codes(world), people_words(world.people)] if full else []
        return [*named, world.profile.text, *more, fuel_words(world)] if other.page else named

    more = ("Bases", "Trade codes", "People") if full else ()
    return table(
        ("Parsecs" if full else "Pc", "World", "Hex", "Profile", *more, "Fuel"),
        map(row, others),
        widths=(0, 1.3, 0, 0, 0, 1, 0, 0) if full else (0, 1, 0, 0, 0),
        padding=0.38,
    )


def member_table(document: Document, entries: Sequence[Entry]) -> Node:
    rows = [
        (
            each.world.label,
            _name(document, each),
            each.world.profile.text,
            people_words(each.world.people),
            document.folio(each.page),
        )
        for each in entries
    ]
    return table(
        ("Hex", "World", "Profile", "People", "Page"),
        rows,
        aligns=[*["left"] * 3, "right", "right"],
        widths=(0, 1, 0, 0, 0),
        padding=0.38,
    )


def jump_maps(document: Document, entries: Sequence[Entry], parsecs: int) -> bytes:
    scenes = [neighbourhood(document.campaign, entry, parsecs, no_links) for entry in entries]
    pages = [
        _jump_map(document, entry, scene, [entry, *entry.neighbours(parsecs)])
        for entry, scene in zip(entries, scenes, strict=True)
    ]
    return document.pdf(", ".join(scene.title for scene in scenes), pages)


def _jump_map(document: Document, entry: Entry, scene: Scene, near: list[Entry]) -> Node:
    """Its table goes overleaf only where it would leave the map too small to read."""
    rows = len(near) if len(near) <= _ROWS_IN_ONE_COLUMN else -(-len(near) // 2)
    listing = beside(
        *(
            neighbour_table(document, entry, near[start : start + rows], full=rows == len(near))
            for start in range(0, len(near), rows)
        )
    )
    where = f"Hex {entry.world.label}, {entry.star_map.page_showing(entry.hex)[0]}"
    heading = title(scene.title, where, document.anchor(entry.page))
    room, depth = document.paper.height - _PAGE_FURNITURE, (rows + 2) * _ROW
    chart = chart_with_legend(document, entry.chart, scene)
    below = _LEGEND_DEPTH * _is_wide(scene)
    if (room - depth - below) / bounds(scene.hexes).height >= _LEAST_SCALE:
        return chapter("Jump map", heading, chart, fitted(listing, share=depth / room))
    return [chapter("Jump map", heading, chart), chapter("Jump map", fitted(listing))]
