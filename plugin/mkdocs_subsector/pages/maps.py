"""Maps with their tables: a block's own, a sector's parts and index, and a polity's."""

from markupsafe import Markup

from mkdocs_subsector.campaign.borders import Power
from mkdocs_subsector.campaign.chart import Entry
from mkdocs_subsector.campaign.star_map import StarMap
from mkdocs_subsector.drawing.starmap import map_figure
from mkdocs_subsector.pages.notes import note_files
from mkdocs_subsector.pages.scenes import map_scene, polity_scene
from mkdocs_subsector.pages.sections import downloads, planner
from mkdocs_subsector.pages.sheet import Sheet
from mkdocs_subsector.pages.totals import totals


def map_section(sheet: Sheet, star_map: StarMap, letter: str = "") -> Markup:
    campaign = sheet.campaign
    scene = map_scene(campaign, star_map, sheet.href, letter)
    entries = [entry for entry in campaign.entries(star_map) if entry.hex in scene.hexes]
    parts = [
        (each, name, totals(_in_part(entries, star_map, each)))
        for each, name in star_map.subsectors.items()
        if not letter
    ]
    return sheet.render(
        "map.md.jinja",
        star_map=star_map,
        figure=Markup(map_figure(scene)),
        entries=entries,
        totals=totals(entries),
        powers=campaign.chart_of(star_map).powers_in(scene.hexes),
        subsectors=parts,
        more={
            "planner": planner.for_map(sheet, star_map, letter),
            "downloads": downloads.for_map(sheet, star_map, letter),
        },
    )


def subsector_page(sheet: Sheet, star_map: StarMap, letter: str) -> str:
    letters = list(star_map.subsectors)
    place = letters.index(letter)
    return sheet.render(
        "subsector.md.jinja",
        star_map=star_map,
        letter=letter,
        notes=note_files(sheet),
        map=map_section(sheet, star_map, letter),
        previous=letters[place - 1] if place else None,
        next=letters[place + 1] if place + 1 < len(letters) else None,
    )


def index_page(sheet: Sheet, star_map: StarMap) -> str:
    entries = [entry for entry in sheet.campaign.entries(star_map) if entry.page]
    return sheet.render(
        "all-worlds.md.jinja",
        star_map=star_map,
        notes=note_files(sheet),
        entries=sorted(
            entries, key=lambda entry: (not entry.world.name, entry.world.name.casefold())
        ),
    )


def polity_page(sheet: Sheet, power: Power) -> str:
    chart, polity = sheet.campaign.chart_of(power.star_map), power.polity
    members = members_of(power, list(chart.entries.values()))
    on_chart = any(place in chart for place in polity.hexes)
    return sheet.render(
        "polity.md.jinja",
        power=power,
        polity=polity,
        capital=polity.capital and chart.entries.get(polity.capital),
        notes=[*map(sheet.text, power.notes), *note_files(sheet)],
        figure=Markup(
            map_figure(polity_scene(sheet.campaign, power, sheet.href)) if on_chart else ""
        ),
        members=members,
        totals=totals(members),
        bases=[entry for entry in members if entry.world.bases],
        domains=[
            (
                domain,
                domain.capital and chart.entries.get(domain.capital),
                totals(entry for entry in members if entry.hex in domain.hexes),
            )
            for domain in polity.domains
        ],
    )


def members_of(power: Power, entries: list[Entry]) -> list[Entry]:
    return [entry for entry in entries if entry.power is power]


def _in_part(entries: list[Entry], star_map: StarMap, letter: str) -> list[Entry]:
    frame = star_map.frame.subsector(letter)
    return [entry for entry in entries if entry.hex in frame]
