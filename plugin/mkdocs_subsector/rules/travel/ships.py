"""Where a ship can jump to, and where it may stop on its way."""

from collections.abc import Container
from dataclasses import dataclass, field

from mkdocs_subsector.errors import UserError, did_you_mean, quoted
from mkdocs_subsector.hexes import Hex
from mkdocs_subsector.model import World
from mkdocs_subsector.rules.geography.nearby import Nearby, Worlds, steps

HIGHEST_RATING = 20  # far past any drive; the work of a search grows with its square
FUEL_PORTS = ("A", "B", "C", "D")
AVOIDED_ZONES = {"": (), "red": ("R",), "amber": ("A", "R")}


def has_fuel(world: World) -> bool:
    """A ship cannot count on a port or a gas giant that is not known."""
    return world.profile.port in FUEL_PORTS or bool(world.giants)


@dataclass(frozen=True, slots=True)
class Ship:
    """A jump rating and a captain's rules, on one chart."""

    worlds: Worlds
    jump: int
    refuel: bool
    avoid: str
    deep_space: Container[Hex] | None
    _systems: Nearby = field(init=False)
    _usable: dict[tuple[int, int], Hex | None] = field(init=False, default_factory=dict)

    def __post_init__(self) -> None:
        if not 1 <= self.jump <= HIGHEST_RATING:
            raise UserError(
                f"no ship has a jump rating of {self.jump}",
                f"Give a rating from 1 to {HIGHEST_RATING}, such as 2",
            )
        if self.avoid not in AVOIDED_ZONES:
            raise UserError(
                f"{quoted(self.avoid)} is not a zone to avoid",
                did_you_mean(self.avoid, filter(None, AVOIDED_ZONES)),
            )
        object.__setattr__(self, "_systems", Nearby(self.worlds))

    def may_stop(self, place: Hex) -> bool:
        world = self.worlds.get(place)
        if world is None:
            return not self.refuel and self.deep_space is not None and place in self.deep_space
        return world.zone not in AVOIDED_ZONES[self.avoid] and (not self.refuel or has_fuel(world))

    def in_range(self, place: Hex) -> dict[Hex, int]:
        """The parsecs to each system, and to each empty hex that it may use, one jump away."""
        if self.deep_space is None or self.refuel:
            return self._systems.within(place, self.jump)
        column, row = place
        found = {}
        for across, down, parsecs in steps(column % 2, self.jump):
            key = (column + across, row + down)
            if key not in self._usable:
                other = Hex(*key)
                self._usable[key] = other if other in self.worlds or self.may_stop(other) else None
            if usable := self._usable[key]:
                found[usable] = parsecs
        return found
