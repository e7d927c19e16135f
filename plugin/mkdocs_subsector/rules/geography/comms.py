"""Communication routes: a thin web over the important worlds, which leaves backwaters."""

from collections.abc import Collection
from fractions import Fraction
from functools import cache
from math import gcd

from mkdocs_subsector.hexes import Hex
from mkdocs_subsector.model import Leg
from mkdocs_subsector.rules.geography.importance import PORT_POINTS, importance
from mkdocs_subsector.rules.geography.nearby import Ends, Nearby, Worlds, ends, open_to_routes

LONGEST_LEG = 4
# A world is a station when less than this share of the worlds in range outrank it.
STATION_SHARE = Fraction(2, 5)
# So is every capital, and every world of this importance.
ALWAYS_IMPORTANT = 12


def comms_legs(worlds: Worlds, capitals: Collection[Hex]) -> list[Leg]:
    ranks = _ranks(worlds, capitals)
    charted = Nearby(place for place, world in worlds.items() if not world.uncharted)
    around = {place: charted.within(place, LONGEST_LEG) for place in ranks}
    stations = {
        place
        for place in ranks
        if place in capitals
        or importance(worlds[place]) >= ALWAYS_IMPORTANT
        or _stands_out(place, around[place], ranks)
    }

    # Every leg that could be drawn, by its cost: the shorter, then that between greater worlds.
    options: dict[Hex, dict[Hex, tuple[int, int, int]]] = {place: {} for place in stations}
    for place in stations:
        for other in around[place]:
            if other > place and other in stations and _clear(worlds, place, other):
                lesser, greater = sorted((ranks[place], ranks[other]), reverse=True)
                cost = (_line(place, other)[0], lesser, greater)
                options[place][other] = options[other][place] = cost

    # Dropping the dearest side of every triangle thins the web, and never cuts it in two.
    legs: set[Ends] = set()
    for place, costs in options.items():
        for other, cost in costs.items():
            if other > place and not any(
                first < cost and options[other].get(third, cost) < cost
                for third, first in costs.items()
            ):
                legs.add((place, other))
        if not costs:  # a lone station talks to its best neighbour
            spurs = [to for to in around[place] if to in ranks and _clear(worlds, place, to)]
            if spurs:
                legs.add(ends(place, min(spurs, key=ranks.__getitem__)))
    return [Leg("comms", start, end) for start, end in sorted(legs)]


def _ranks(worlds: Worlds, capitals: Collection[Hex]) -> dict[Hex, int]:
    """The worlds that could be stations, numbered from the most important."""
    standing = [
        (-importance(world), -(world.people or 0), -(world.profile.tech or 0), place)
        for place, world in worlds.items()
        if open_to_routes(world)
        and (
            place in capitals
            or (world.profile.port in PORT_POINTS and world.profile.population != 0)
        )
    ]
    return {place: rank for rank, (*_, place) in enumerate(sorted(standing))}


def _stands_out(place: Hex, around: Collection[Hex], ranks: dict[Hex, int]) -> bool:
    rank = ranks[place]
    above = len([other for other in around if ranks.get(other, rank) < rank])
    return above * STATION_SHARE.denominator < len(around) * STATION_SHARE.numerator


def _clear(worlds: Worlds, start: Hex, end: Hex) -> bool:
    """A line drawn straight over a third system would seem to call there."""
    return not any(
        Hex(start.column + across, start.row + down) in worlds
        for across, down in _line(start, end)[1]
    )


def _line(start: Hex, end: Hex) -> tuple[int, tuple[tuple[int, int], ...]]:
    return _line_from(start.column % 2, end.column - start.column, end.row - start.row)


@cache
def _line_from(parity: int, across: int, down: int) -> tuple[int, tuple[tuple[int, int], ...]]:
    """A drawn line's length, squared, and the steps to the hex centres that it runs over."""

    def drop(columns: int) -> int:
        return (parity + columns + 1) // 2 - (parity + 1) // 2

    slant = down - drop(across)
    parts = gcd(across, slant)
    passed = [(across // parts * part, slant // parts * part) for part in range(1, parts)]
    return (
        across * across + across * slant + slant * slant,
        tuple((x, y + drop(x)) for x, y in passed),
    )
