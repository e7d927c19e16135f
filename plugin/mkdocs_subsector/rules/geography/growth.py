"""Territory that spreads from capitals over uneven ground, in whole numbers alone."""

from collections.abc import Mapping
from heapq import heappop, heappush

from mkdocs_subsector.hexes import Hex

Touching = Mapping[Hex, list[Hex]]  # the hexes that may be taken, and those that each touches

# Taken off a hex's cost for each neighbour already held, which fills bays before it grows arms.
SHELTER = 9


def spread(
    sizes: Mapping[Hex, int], costs: Mapping[Hex, int], touching: Touching, aloof: frozenset[Hex]
) -> dict[Hex, set[Hex]]:
    """The connected hexes that each capital takes, up to its size.

    They take a hex at a time, and the turn goes to the one that is least far along. Each takes
    its cheapest, then the lowest hex. An aloof power leaves a hex between itself and any other.
    """
    owners = {capital: capital for capital in sizes}
    held = {capital: {capital} for capital in sizes}
    reached = {capital: {capital: 0} for capital in sizes}
    offers: dict[Hex, list[tuple[int, Hex]]] = {capital: [] for capital in sizes}
    shelter: dict[Hex, dict[Hex, int]] = {capital: {} for capital in sizes}

    def look_out(capital: Hex, place: Hex) -> None:
        way, sides = reached[capital], shelter[capital]
        for other in touching[place]:
            if other not in owners:
                cost = way[place] + costs[other]
                way[other] = min(way.get(other, cost), cost)
                sides[other] = sides.get(other, 0) + 1
                heappush(offers[capital], (way[other] - SHELTER * sides[other], other))

    def barred(capital: Hex, place: Hex) -> bool:
        if place in owners:
            return True
        for other in touching[place] if aloof else ():
            owner = owners.get(other, capital)
            if owner != capital and (owner in aloof or capital in aloof):
                return True
        return False

    for capital in sizes:
        look_out(capital, capital)
    turns = sorted((0, capital) for capital in sizes)
    while turns:
        _, capital = heappop(turns)
        while offers[capital] and len(held[capital]) < sizes[capital]:
            _, place = heappop(offers[capital])
            if not barred(capital, place):
                owners[place] = capital
                held[capital].add(place)
                look_out(capital, place)
                heappush(turns, (10_000 * len(held[capital]) // sizes[capital], capital))
                break
    return held
