"""The best way from one world to another, or why there is none."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, replace
from heapq import heappop, heappush
from itertools import pairwise

from mkdocs_subsector.errors import UserError
from mkdocs_subsector.hexes import SUBSECTOR, Hex
from mkdocs_subsector.rules.geography.nearby import Worlds
from mkdocs_subsector.rules.travel.gaps import widest_gap
from mkdocs_subsector.rules.travel.ships import HIGHEST_RATING, Ship, has_fuel

BEST_DRIVE = 6


@dataclass(frozen=True, slots=True)
class Route:
    stops: tuple[Hex, ...]  # both ends included

    @property
    def jumps(self) -> int:
        return len(self.stops) - 1

    @property
    def parsecs(self) -> int:
        return sum(one.distance(other) for one, other in pairwise(self.stops))

    @property
    def weeks(self) -> int:
        return self.jumps


class NoRoute(UserError):
    """`least_jump` is the lowest rating that has a route under the same rules."""

    def __init__(self, problem: str, hint: str, least_jump: int) -> None:
        super().__init__(problem, hint)
        self.least_jump = least_jump


def find_route(
    worlds: Worlds,
    start: Hex,
    end: Hex,
    jump: int,
    *,
    via: Sequence[Hex] = (),
    refuel: bool = False,
    avoid: str = "",
    deep_space: Container[Hex] | None = None,
) -> Route:
    """The fewest jumps, then the fewest parsecs, then the fewest stops in empty hexes.

    Of routes that still tie, it is the one with the lowest first stop (by column, then row), then
    the lowest second stop, and so on. Each stretch between `via` worlds is settled alone.
    """
    ship = Ship(worlds, jump, refuel, avoid, deep_space)
    for place in via:
        dry = place not in worlds or not has_fuel(worlds[place])
        if refuel and dry and place not in (start, end):
            raise UserError(
                f"the route goes by way of {_title(worlds, place)}, which has no known fuel",
                "Go by a world with a class A to D port or a gas giant, or do without refuel",
            )
    stretches = list(pairwise([start, *via, end]))
    ways = [_search(ship, *stretch) for stretch in stretches]
    if failed := [stretch for stretch, way in zip(stretches, ways, strict=True) if not way]:
        raise _no_route(ship, failed)
    return Route((start, *[stop for way in ways for stop in way[1:]]))


def reach(
    worlds: Worlds,
    start: Hex,
    jump: int,
    jumps: int,
    *,
    refuel: bool = False,
    avoid: str = "",
    deep_space: Container[Hex] | None = None,
) -> dict[Hex, int]:
    """The fewest jumps to each system that takes at most `jumps`. The start is there, at 0."""
    ship = Ship(worlds, jump, refuel, avoid, deep_space)
    taken = {start: 0}
    stops = [start]
    for stop in stops:
        if taken[stop] < jumps and (stop == start or ship.may_stop(stop)):
            further = [place for place in ship.in_range(stop) if place not in taken]
            taken.update(dict.fromkeys(further, taken[stop] + 1))
            stops += further
    return {place: taken[place] for place in sorted(taken) if place in worlds or place == start}


def _search(ship: Ship, start: Hex, end: Hex) -> list[Hex]:
    """The stops, or none. This is A* from the end back, so each hex learns its best next stop."""
    onward: dict[Hex, Hex] = {}
    offers: dict[Hex, tuple[int, int, int, Hex]] = {end: (0, 0, 0, end)}
    queue = [(0, 0, 0, 0, end)]
    while queue and start not in onward:
        place = heappop(queue)[-1]
        if place in onward:
            continue
        jumps, parsecs, empties, onward[place] = offers[place]
        last = place.distance(start)
        in_range = {start: last} if last <= ship.jump else ship.in_range(place)
        for stop, length in in_range.items():
            if stop in onward or not (stop == start or ship.may_stop(stop)):
                continue
            offer = (jumps + 1, parsecs + length, empties + (stop not in ship.worlds), place)
            if stop not in offers or offer < offers[stop]:
                offers[stop] = offer
                left = stop.distance(start)
                fewest = -(-left // ship.jump)
                heappush(queue, (offer[0] + fewest, offer[1] + left, offer[2], offer[0], stop))
    if start not in onward:
        return []
    stops = [start]
    while stops[-1] != end:
        stops.append(onward[stops[-1]])
    return stops


def _no_route(ship: Ship, stretches: list[tuple[Hex, Hex]]) -> NoRoute:
    least, (start, end) = max((_least_jump(ship, *stretch), stretch) for stretch in stretches)
    carefree = replace(ship, refuel=False, avoid="")
    dry = "somewhere with no fuel"
    zone = "in a red zone" if ship.avoid == "red" else "in an amber or red zone"
    if not _search(carefree, start, end):
        gap = _least_jump(carefree, start, end) if ship.refuel or ship.avoid else least
        why = f"every way has a gap of {gap} parsecs or more"
        may_help = ship.deep_space is None and not ship.refuel
        otherwise = ", or try with stops in deep space" if may_help else ""
    elif ship.refuel and not _search(replace(ship, avoid=""), start, end):
        why, otherwise = f"every way stops {dry}", ", or do without refuel"
        if not _search(replace(ship, refuel=False), start, end):
            why, otherwise = f"{why}, and {zone}", f"{otherwise} and avoid"
    elif _search(replace(ship, refuel=False), start, end):
        why, otherwise = f"every way stops {dry} or {zone}", ", or do without refuel or avoid"
    else:
        why, otherwise = f"every way stops {zone}", ", or do without avoid"
    mend = "Use that" if least <= HIGHEST_RATING else "Put a world in the gap"
    return NoRoute(
        f"there is no jump-{ship.jump} route from {_title(ship.worlds, start)} "
        f"to {_title(ship.worlds, end)}: {why}",
        f"The least rating that has one is jump-{least}. {mend}{otherwise}",
        least,
    )


def _least_jump(ship: Ship, start: Hex, end: Hex) -> int:
    for jump in range(ship.jump + 1, BEST_DRIVE + 1):
        if _search(replace(ship, jump=jump), start, end):
            return jump
    places = ship.worlds if ship.deep_space is None else _hexes_about([start, end, *ship.worlds])
    return widest_gap(filter(ship.may_stop, places), start, end, BEST_DRIVE)


def _hexes_about(places: list[Hex]) -> Iterator[Hex]:
    """Every hex from a subsector before the first of the places to one after the last."""
    columns, rows = zip(*places, strict=True)
    for column in range(min(columns) - SUBSECTOR.columns, max(columns) + SUBSECTOR.columns + 1):
        for row in range(min(rows) - SUBSECTOR.rows, max(rows) + SUBSECTOR.rows + 1):
            yield Hex(column, row)


def _title(worlds: Worlds, place: Hex) -> str:
    return worlds[place].title if place in worlds else "an empty hex"
