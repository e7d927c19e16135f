"""The widest gap that a ship must cross, however it goes."""

from collections.abc import Collection, Iterable

from mkdocs_subsector.hexes import Hex
from mkdocs_subsector.rules.geography.nearby import Nearby, clumps


def widest_gap(stops: Iterable[Hex], start: Hex, end: Hex, at_least: int) -> int:
    """The least jump rating, from `at_least` up, that leads from start to end by those stops."""
    places = {start, end, *stops}
    nearby = Nearby(places)
    groups = clumps(places, lambda place: nearby.within(place, at_least))
    # Cross to the nearest group that is still out of reach, until the end is in the last one.
    direct = start.distance(end)
    gaps = {number: 0 if start in group else direct for number, group in enumerate(groups)}
    rating = at_least
    while True:
        number = min(gaps, key=gaps.__getitem__)
        rating = max(rating, gaps.pop(number))
        if end in groups[number] or rating >= direct:
            return rating
        gaps = {other: _gap(groups[number], groups[other], gap) for other, gap in gaps.items()}


def _gap(ours: Collection[Hex], theirs: Collection[Hex], least: int) -> int:
    """The parsecs between two groups, or `least` if that is fewer."""
    left = list(ours)
    while left:
        place = left.pop()
        parsecs = min(map(place.distance, theirs))
        least = min(least, parsecs)
        # A hex this close to that one cannot be near enough to do better.
        left = [other for other in left if place.distance(other) > parsecs - least]
    return least
