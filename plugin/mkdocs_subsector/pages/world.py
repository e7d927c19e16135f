"""A world's page."""

from typing import NamedTuple

from markupsafe import Markup

from mkdocs_subsector.campaign.chart import Entry
from mkdocs_subsector.campaign.concealment import concealment, differences
from mkdocs_subsector.drawing.portrait import portrait
from mkdocs_subsector.drawing.starmap import map_figure
from mkdocs_subsector.pages.notes import as_secret, note_files
from mkdocs_subsector.pages.scenes import neighbourhood
from mkdocs_subsector.pages.sections import downloads, news, regions, technology
from mkdocs_subsector.pages.sheet import Sheet
from mkdocs_subsector.rules.prose import describe, hooks
from mkdocs_subsector.rules.worlds.meanings import arrival_facts, digit_facts, system_facts
from mkdocs_subsector.rules.worlds.remarks import remark_words, survey_facts
from mkdocs_subsector.rules.worlds.tables import TRADE_CODES


class Partner(NamedTuple):
    entry: Entry
    jumps: int
    exports: tuple[str, ...]
    imports: tuple[str, ...]


def world_page(sheet: Sheet, entry: Entry, previous: Entry | None, following: Entry | None) -> str:
    campaign, world = sheet.campaign, entry.world
    parsecs = neighbourhood_size(entry)
    scene = neighbourhood(
        campaign, entry, parsecs, lambda path: sheet.href(path) * (path != sheet.path)
    )
    map_name, map_page = entry.star_map.page_showing(entry.hex)
    return sheet.render(
        "world.md.jinja",
        entry=entry,
        world=world,
        map_name=map_name,
        map_page=map_page,
        allegiance=allegiance_name(entry),
        trade_codes=[TRADE_CODES[code][0] for code in world.trade_codes],
        remarks=[remark_words(remark) for remark in world.remarks],
        survey=survey_facts(world),
        portrait=Markup(portrait(world)),
        notes=[*map(sheet.text, entry.pin_notes), *note_files(sheet)],
        secrets=[as_secret(sheet.text(secret)) for secret in entry.pin_secrets],
        concealment=concealment(campaign, entry),
        differences=differences(campaign, entry),
        public_notes=[
            sheet.text(pin.public.notes) for pin in entry.pins if pin.public and pin.public.notes
        ],
        description=describe(world),
        arrival=arrival_facts(world),
        digits=digit_facts(world),
        system=system_facts(world),
        partners=partners(entry),
        couriers=joined_by(entry, "comms"),
        lanes=joined_by(entry, "lanes"),
        parsecs=parsecs,
        neighbours=entry.neighbours(parsecs),
        local_map=Markup(map_figure(scene, controls=False)),
        hooks=adventure_hooks(entry) if campaign.edition == "referee" else [],
        more={
            "news": news.for_world(sheet, entry),
            "regions": regions.for_world(sheet, entry),
            "technology": technology.for_world(sheet, entry),
            "downloads": downloads.for_world(sheet, entry),
        },
        previous=previous,
        next=following,
    )


def neighbourhood_size(entry: Entry) -> int:
    """Two parsecs, or three where that would show next to nothing."""
    return 2 if len(entry.neighbours(2)) >= 3 else 3


def allegiance_name(entry: Entry) -> str:
    code, power = entry.world.allegiance, entry.power
    if power and power.polity.code == code:
        return power.polity.name
    unnamed = power.polity.name if power else {"Na": "Non-aligned"}.get(code, code)
    return entry.star_map.allegiance_names.get(code) or unnamed


def partners(entry: Entry) -> list[Partner]:
    """Nearest first."""
    entries, found = entry.chart.entries, []
    for route in entry.chart.trade_of(entry.hex):
        jumps = len(route.stops) - 1
        if route.start == entry.hex:
            found.append(Partner(entries[route.end], jumps, route.outbound, route.inbound))
        else:
            found.append(Partner(entries[route.start], jumps, route.inbound, route.outbound))
    return sorted(found, key=lambda partner: (partner.jumps, entry.hex.distance(partner.entry.hex)))


def joined_by(entry: Entry, kind: str) -> list[tuple[Entry, str]]:
    """The world at the far end of each leg of a kind, and a word on the leg."""
    entries = entry.chart.entries
    legs = [leg for leg in entry.chart.legs_near([entry.hex]) if leg.kind == kind]
    ends = [(leg.end if leg.start == entry.hex else leg.start, leg) for leg in legs]
    return [
        (entries[end], ", ".join(filter(None, (leg.strength, "secret" * leg.secret))))
        for end, leg in ends
        if end in entries
    ]


def adventure_hooks(entry: Entry) -> list[str]:
    neighbours = [each.world for each in entry.neighbours(3)]
    trading = [partner.entry.world for partner in partners(entry)]
    return hooks(entry.world, neighbours, trading, bool(joined_by(entry, "comms")))
