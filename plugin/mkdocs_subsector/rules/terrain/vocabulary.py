"""What each kind of ground and feature is called. `{}` is a name in the world's style."""

from typing import NamedTuple

from mkdocs_subsector.rules.terrain.model import Fluid


class Term(NamedTuple):
    one: str
    many: str
    verb: str  # as said of several
    names: tuple[str, ...]
    group_names: tuple[str, ...] = ()  # where several need another name than one


_TOWN_NAMES = ("{}", "{}", "{}", "{}", "{} Cross", "New {}", "{} Rest")
FEATURE_TERMS = {
    "sea": Term("sea", "seas", "lie", ("{} Sea", "Sea of {}")),
    "lake": Term("lake", "lakes", "lie", ("Lake {}", "{} Mere"), ("{} Lakes",)),
    "river": Term("river", "rivers", "rise", ("{} River", "River {}"), ("{} Rivers",)),
    "rapids": Term("stretch of rapids", "stretches of rapids", "churn", ("{} Rapids", "{} Race")),
    "falls": Term("waterfall", "waterfalls", "drop", ("{} Falls", "{} Leap"), ("{} Falls",)),
    "canyon": Term("canyon", "canyons", "open", ("{} Canyon", "{} Chasm"), ("{} Canyons",)),
    "volcano": Term("volcano", "volcanoes", "stand", ("Mount {}", "{} Cone"), ("{} Cones",)),
    "vent field": Term("vent field", "vent fields", "lie", ("{} Vents", "{} Fumaroles")),
    "geyser field": Term("geyser field", "geyser fields", "lie", ("{} Geysers", "{} Spouts")),
    "hot spring": Term("hot spring", "hot springs", "rise", ("{} Springs", "{} Wells")),
    "cave": Term("cave system", "cave systems", "open", ("{} Caves", "{} Caverns")),
    "outpost": Term("outpost", "outposts", "stand", ("{} Station", "Camp {}", "{} Post")),
    "town": Term("town", "towns", "stand", _TOWN_NAMES),
    "city": Term("city", "cities", "stand", _TOWN_NAMES),
    "metropolis": Term("metropolis", "metropolises", "sprawl", ("{}", "{} City", "Great {}")),
    "ruins": Term("ruin", "ruins", "stand", ("Old {}", "Ruins of {}", "Lost {}", "{} Stones")),
    "darklands": Term(
        "tract of Darklands", "tracts of Darklands", "lie", ("{} Deeps", "Under {}", "{} Warrens")
    ),
}
FROZEN_TERMS = {
    "sea": Term("ice sheet", "ice sheets", "lie", ("{} Ice", "{} Ice Sheet")),
    "lake": Term("frozen lake", "frozen lakes", "lie", ("{} Icefield",), ("{} Icefields",)),
    "river": Term("glacier", "glaciers", "begin", ("{} Glacier",), ("{} Glaciers",)),
    "rapids": Term("crevasse field", "crevasse fields", "gape", ("{} Crevasses",)),
    "falls": Term("icefall", "icefalls", "hang", ("{} Icefall",), ("{} Icefalls",)),
    "geyser field": Term("ice geyser field", "ice geyser fields", "lie", ("{} Plumes",)),
    "hot spring": Term("warm seep", "warm seeps", "rise", ("{} Seeps",)),
}
DRY_CANYON = FEATURE_TERMS["canyon"]._replace(one="dry canyon", many="dry canyons")

_MOUNTAINS = ("{} Range", "{} Mountains", "{} Massif")
_HILLS = ("{} Hills", "{} Uplands", "{} Heights")
AREA_NAMES = {
    "high mountains": ("{} Peaks", *_MOUNTAINS),
    "mountains": _MOUNTAINS,
    "low mountains": ("{} Fells", *_MOUNTAINS),
    "plateaus": ("{} Plateau", "{} Shelf"),
    "basins": ("{} Basin", "{} Sink"),
    "tablelands": ("{} Mesas", "{} Tables"),
    "broken lands": ("{} Breaks", "{} Chaos"),
    "cliffs": ("{} Scarps", "{} Wall"),
    "gorges": ("{} Gorges", "{} Rifts"),
    "rugged hills": ("{} Crags", *_HILLS),
    "hills": _HILLS,
    "rolling hills": ("{} Downs", *_HILLS),
    "desert": ("{} Desert", "{} Sands", "{} Dunes", "{} Erg"),
    "shrubland": ("{} Scrub", "{} Brush", "{} Badlands"),
    "tundra": ("{} Tundra", "{} Barrens"),
    "stony plain": ("{} Barrens", "{} Flats", "{} Pan", "{} Plain"),
    "cold waste": ("{} Waste", "{} Desolation", "{} Reach"),
    "savanna": ("{} Savanna", "{} Veldt"),
    "prairie": ("{} Prairie", "{} Plains", "{} Meadows"),
    "steppe": ("{} Steppe", "{} Plains"),
    "jungle": ("{} Jungle", "{} Tangle"),
    "forest": ("{} Forest", "{} Woods", "{} Weald"),
    "taiga": ("{} Taiga", "{} Forest", "{} Wilds"),
    "swamp": ("{} Swamp", "{} Bayou"),
    "marsh": ("{} Marsh", "{} Fens", "{} Levels"),
    "moor": ("{} Moor", "{} Mire"),
}
REGION_NAMES = ("{} Country", "{} March", "{} Territory", "{} Quarter", "Land of {}")

# What the green pool says of lowlands: dense (+1) or sparse (-1).
DENSITY = {
    ("badlands", 1): (
        "crowded with boulders and outcrops",
        "bristling with spires of rock",
        "cut up by gullies and ridges",
        "heaped with rubble",
        "studded with knolls that block every view",
    ),
    ("badlands", -1): (
        "bare from horizon to horizon",
        "with hardly a rock to hide behind",
        "flat and all but empty",
        "with a day's march between landmarks",
        "worn smooth",
    ),
    ("grasslands", 1): ("with growth above head height", "in one unbroken sward", "lush and deep"),
    ("grasslands", -1): ("worn to thin tufts", "patched with bare earth", "cropped short"),
    ("woodlands", 1): ("too thick for any vehicle", "dark under its canopy", "knotted with vines"),
    ("woodlands", -1): ("open and full of glades", "in scattered stands", "thin and stunted"),
    ("wetlands", 1): ("choked with reeds and roots", "under a mat of growth", "rank and tangled"),
    ("wetlands", -1): ("with wide, bare flats", "with only a fringe of reeds", "open to the sky"),
}
# Humid ground, where the water is not liquid or is not water.
DAMP = {"water": "humid", "ice": "frost-rimed", "other": "fume-damp"}
WARMTH = {1: "warm", -1: "cold"}
AREA_VERBS = ("stretch", "spread", "run", "extend", "sprawl")
RIVER_ENDS = {
    "ocean": "to the ocean",
    "sea": "to a sea",
    "lake": "to a lake",
    "river": "to join another",
    "edge": "off the map",
}
FROZEN_ENDS = {"ocean": "to the ice cap", "sea": "to an ice sheet", "lake": "to a frozen lake"}
STARPORTS = {
    "A": "An excellent starport",
    "B": "A good starport",
    "C": "A routine starport",
    "D": "A poor starport",
    "E": "A frontier landing ground",
}


def term_for(kind: str, fluid: Fluid) -> Term:
    if fluid == "none" and kind == "canyon":
        return DRY_CANYON
    return (FROZEN_TERMS if fluid == "ice" else {}).get(kind, FEATURE_TERMS[kind])
