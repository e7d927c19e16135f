"""What each digit of a profile means (Cepheus Engine SRD, chapter 12). Rows count from 0."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Port(NamedTuple):
    quality: str
    fuel: str  # the best on sale, or empty
    maintenance: bool
    yard: str  # or empty


class Air(NamedTuple):
    name: str
    pressure: str  # in atmospheres, or empty where it varies
    gear: str  # or empty
    harm: str  # or empty


STARPORTS = {
    "A": Port("excellent", "refined", True, "builds starships and non-starships"),
    "B": Port("good", "refined", True, "builds non-starships"),
    "C": Port("routine", "unrefined", False, "makes repairs"),
    "D": Port("poor", "unrefined", False, ""),
    "E": Port("frontier", "", False, ""),
    "X": Port("none", "", False, ""),
}

KM_PER_SIZE = 1600
SMALLEST_KM = 800
GRAVITIES = (0.0, 0.05, 0.15, 0.25, 0.35, 0.45, 0.7, 0.9, 1.0, 1.25, 1.4)  # 0.0 is negligible
LOW_GRAVITY = 0.75  # or less
HIGH_GRAVITY = 1.25  # or more

_TAINT = "Unfiltered, the taint does 1D6 damage every few minutes to hours."
_BURN = "The air does 1D6 damage a round to the unprotected."
ATMOSPHERES = (
    Air("none", "0", "a vacc suit", "There is no air."),
    Air("trace", "0.001–0.09", "a vacc suit", "There is next to no air."),
    Air("very thin, tainted", "0.1–0.42", "a respirator and a filter", _TAINT),
    Air("very thin", "0.1–0.42", "a respirator", "The air is too thin to breathe unaided."),
    Air("thin, tainted", "0.43–0.7", "a filter", _TAINT),
    Air("thin", "0.43–0.7", "", ""),
    Air("standard", "0.71–1.49", "", ""),
    Air("standard, tainted", "0.71–1.49", "a filter", _TAINT),
    Air("dense", "1.5–2.49", "", ""),
    Air("dense, tainted", "1.5–2.49", "a filter", _TAINT),
    Air("exotic", "", "an air supply", "The air cannot be breathed."),
    Air("corrosive", "", "a vacc suit", _BURN),
    Air("insidious", "", "a vacc suit", f"{_BURN} It gets through seals in 2D6 hours."),
    Air("dense, high", "2.5 or more", "", "The air can be breathed only on the heights."),
    Air("thin, low", "0.5 or less", "", "The air can be breathed only in the lowlands."),
    Air("unusual", "", "", "The gear needed varies: find out before opening the lock."),
)

# Percent of the surface.
HYDROGRAPHICS = tuple((max(10 * digit - 4, 0), min(10 * digit + 5, 100)) for digit in range(11))

# The name, and what it comes to.
GOVERNMENTS = (
    ("none", "no authority above the family or the crew"),
    ("company", "a business rules, and most people work for it"),
    ("participating democracy", "citizens vote on the questions themselves"),
    ("self-perpetuating oligarchy", "a small class rules and picks its own successors"),
    ("representative democracy", "elected members govern"),
    ("feudal technocracy", "rank goes with control of vital technology"),
    ("captive government", "the rulers answer to an outside power"),
    ("balkanized", "rival states, each with its own laws"),
    ("civil service bureaucracy", "departments of career experts govern"),
    ("impersonal bureaucracy", "agencies govern, out of the public's reach"),
    ("charismatic dictator", "one ruler, with the people's devotion"),
    ("non-charismatic leader", "one ruler, who holds the office without the devotion"),
    ("charismatic oligarchy", "a popular party or circle rules"),
    ("religious dictatorship", "a priesthood rules"),
    ("religious autocracy", "one religious leader holds all power"),
    ("totalitarian oligarchy", "a small group controls every part of life"),
)

# What each level bans besides all that the levels below it ban. The last row is A and up.
LAW_BANS: tuple[tuple[str, ...], ...] = (
    (),
    ("poison gas", "explosives", "undetectable weapons", "weapons of mass destruction"),
    ("portable energy weapons",),
    ("heavy weapons",),
    ("light assault weapons", "submachine guns"),
    ("concealable weapons",),
    ("firearms other than shotguns and stunners",),
    ("shotguns",),
    ("blades", "stunners"),
    ("any weapon outside the home",),
    ("any weapon at all",),
)

# The lowest level of each band.
LAW_BANDS = ((0, "no law"), (1, "low law"), (4, "medium law"), (7, "high law"), (10, "extreme law"))

# The era, and what marks it.
TECH_LEVELS = (
    ("primitive", "stone tools and fire"),
    ("primitive", "bronze, iron and the wheel"),
    ("primitive", "printing and gunpowder"),
    ("primitive", "workshops and the first steam engines"),
    ("industrial", "factories, railways and the telegraph"),
    ("industrial", "electric light, radio and motor cars"),
    ("industrial", "fission power and early computers"),
    ("pre-stellar", "satellites and rockets to orbit"),
    ("pre-stellar", "data networks and interplanetary flight"),
    ("pre-stellar", "gravity control and the first jump drives"),
    ("early stellar", "regular travel between the stars"),
    ("early stellar", "thinking machines and longer jumps"),
    ("average stellar", "weather control and plasma weapons"),
    ("average stellar", "powered armor and cloned organs"),
    ("average stellar", "portable fusion weapons and flying cities"),
    ("high stellar", "drugs that hold off old age"),
)


def row(table: Sequence[T], digit: int | None) -> T | None:
    """None for an unknown digit, and for one past the end of the table."""
    return table[digit] if digit is not None and digit < len(table) else None


def diameter(size: int) -> int:
    return size * KM_PER_SIZE or SMALLEST_KM


def law_bans(law: int) -> list[str]:
    return [ban for bans in LAW_BANS[: law + 1] for ban in bans]


def law_band(law: int) -> str:
    return next(band for lowest, band in reversed(LAW_BANDS) if law >= lowest)
