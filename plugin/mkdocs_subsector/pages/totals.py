"""A few figures for a group of worlds."""

from collections.abc import Iterable
from dataclasses import dataclass

from mkdocs_subsector.campaign.chart import Entry


@dataclass(frozen=True)
class Totals:
    systems: int
    uncharted: int
    inhabited: int
    people: int  # to two figures
    good_ports: int  # class A or B
    naval_bases: int
    scout_bases: int
    most_populous: Entry | None
    most_advanced: Entry | None


def totals(entries: Iterable[Entry]) -> Totals:
    entries = list(entries)
    worlds = [entry.world for entry in entries]
    inhabited = [entry for entry in entries if entry.world.inhabited]
    people = sum(world.people or 0 for world in worlds)
    return Totals(
        systems=len(worlds),
        uncharted=sum(world.uncharted for world in worlds),
        inhabited=len(inhabited),
        people=round(people, 2 - len(str(people))),
        good_ports=sum(world.profile.port in ("A", "B") for world in worlds),
        naval_bases=sum("N" in world.bases or "K" in world.bases for world in worlds),
        scout_bases=sum("S" in world.bases for world in worlds),
        most_populous=max(inhabited, key=lambda entry: entry.world.people or 0, default=None),
        most_advanced=max(
            (entry for entry in inhabited if entry.world.profile.tech is not None),
            key=lambda entry: entry.world.profile.tech or 0,
            default=None,
        ),
    )
