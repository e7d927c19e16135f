"""The tables of world creation (Cepheus Engine SRD, chapter 12), and our rulings on them."""

HIGHEST = 33  # Z, the top of the digit ladder


def span(lowest: int, highest: int = HIGHEST) -> range:
    return range(lowest, highest + 1)


# A hex holds a system on 1D6 + DM of at least this.
SYSTEM_TARGET = 4
DENSITY_DMS = {"rift": -2, "sparse": -1, "standard": 0, "dense": 1}

# Added to 2D6, whatever the world.
HYDROGRAPHICS_BASE_DM = -7
POPULATION_BASE_DM = -2
STARPORT_BASE_DM = -7

WATERLESS_SIZES = (0, 1)
HIGHEST_POPULATION = 10
HYDROGRAPHICS_DMS = {0: -4, 1: -4, 10: -4, 11: -4, 12: -4, 14: -2}  # by atmosphere
POPULATION_DMS = {5: 1, 6: 3, 8: 1, **dict.fromkeys(span(10), -2)}  # by atmosphere

# The highest total that gives each class. Above them all is the best.
STARPORTS = ((2, "X"), (4, "E"), (6, "D"), (8, "C"), (10, "B"))
BEST_PORT = "A"

TECH_PORT_DMS = {"A": 6, "B": 4, "C": 2, "X": -4}
TECH_DMS = {
    "size": {0: 2, 1: 2, 2: 1, 3: 1, 4: 1},
    "atmosphere": dict.fromkeys([*span(0, 3), *span(10, 15)], 1),
    "hydrographics": {0: 1, 9: 1, 10: 2},
    "population": {**dict.fromkeys(span(1, 5), 1), 9: 1, 10: 2, 11: 3, 12: 4},
    "government": {0: 1, 5: 1, 7: 2, 13: -2, 14: -2},
}

Needs = dict[str, range | tuple[int, ...]]

# The least tech level that keeps people alive, and where it applies.
TECH_FLOORS: tuple[tuple[int, Needs], ...] = (
    (4, {"hydrographics": (0, 10), "population": span(6)}),
    (5, {"atmosphere": (4, 7, 9)}),
    (7, {"atmosphere": (0, 1, 2, 3, 10, 11, 12)}),
    (7, {"atmosphere": (13, 14), "hydrographics": (10,)}),
)

SMALL_SIZES = span(0, 2)
SMALL_WORLD_DM = -1  # on population
AIRLESS = span(0, 2)  # atmospheres
DRY_AND_AIRLESS_DM = -2  # on population, if its hydrographics is also 0

# What 2D6 must reach for there to be any, and the DM on the 1D6 that then counts them.
BELTS = (4, -3)
GAS_GIANTS = (5, -2)

BASE_TARGETS = {"naval base": 8, "scout base": 7, "pirate base": 12}
NAVAL_PORTS = ("A", "B")
SCOUT_DMS = {"A": -3, "B": -2, "C": -1, "D": 0}

TRADE_CODES: dict[str, tuple[str, Needs]] = {
    "Ag": (
        "Agricultural",
        {"atmosphere": span(4, 9), "hydrographics": span(4, 8), "population": span(5, 7)},
    ),
    "As": ("Asteroid", {"size": (0,), "atmosphere": (0,), "hydrographics": (0,)}),
    "Ba": ("Barren", {"population": (0,), "government": (0,), "law": (0,)}),
    "De": ("Desert", {"atmosphere": span(2), "hydrographics": (0,)}),
    "Fl": ("Fluid oceans", {"atmosphere": span(10), "hydrographics": span(1)}),
    "Ga": (
        "Garden",
        {"atmosphere": (5, 6, 8), "hydrographics": span(4, 9), "population": span(4, 8)},
    ),
    "Hi": ("High population", {"population": span(9)}),
    "Ht": ("High technology", {"tech": span(12)}),
    "Ic": ("Ice-capped", {"atmosphere": (0, 1), "hydrographics": span(1)}),
    "In": ("Industrial", {"atmosphere": (0, 1, 2, 4, 7, 9), "population": span(9)}),
    "Lo": ("Low population", {"population": span(1, 3)}),
    "Lt": ("Low technology", {"tech": span(0, 5)}),
    "Na": (
        "Non-agricultural",
        {"atmosphere": span(0, 3), "hydrographics": span(0, 3), "population": span(6)},
    ),
    "Ni": ("Non-industrial", {"population": span(4, 6)}),
    "Po": ("Poor", {"atmosphere": span(2, 5), "hydrographics": span(0, 3)}),
    "Ri": ("Rich", {"atmosphere": (6, 8), "population": span(6, 8)}),
    "Va": ("Vacuum", {"atmosphere": (0,)}),
    "Wa": ("Water world", {"hydrographics": (10,)}),
}

# What makes a world a candidate for an amber zone.
AMBER_SIGNS: dict[str, Needs] = {
    "hostile air": {"atmosphere": span(10)},
    "unstable government": {"government": (0, 7, 10)},
    "no law or harsh law": {"law": (0, *span(9))},
}
ZONE_POLICIES = ("likely", "all", "none")
