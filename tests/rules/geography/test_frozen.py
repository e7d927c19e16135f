"""What a seed gives never changes. The other tests show that these results are right."""

import os
from hashlib import sha256
from pathlib import Path

from mkdocs_subsector.dice import LabelledDice
from mkdocs_subsector.hexes import SECTOR, SUBSECTOR
from mkdocs_subsector.rules.geography.comms import comms_legs
from mkdocs_subsector.rules.geography.lanes import trade_lanes
from mkdocs_subsector.rules.geography.polities import auto_polities
from mkdocs_subsector.rules.geography.scatter import scatter
from mkdocs_subsector.rules.geography.trade import trade_routes
from support.worlds import thrown_worlds


def results(seed, frame):
    dice, worlds = LabelledDice(seed), thrown_worlds(seed, frame)
    powers = auto_polities(dice, frame, worlds, worlds, lambda own: own.pick("name", "ABCDEFGH"))
    return {
        "scatter": sorted(scatter(dice, None)),
        "polities": [
            (each.code, each.name, each.color, each.capital, sorted(each.hexes))
            for power in powers
            for each in (power, *power.domains)
        ],
        "comms": [(leg.start, leg.end) for leg in comms_legs(worlds, [])],
        "trade": [(route.stops, route.outbound, route.inbound) for route in trade_routes(worlds)],
        "lanes": [(leg.start, leg.end, leg.strength) for leg in trade_lanes(worlds).legs],
    }


def test_a_seed_gives_the_same_geography_for_ever():
    actual = "".join(
        f"{seed} {kind} {len(found)} {sha256(repr(found).encode()).hexdigest()[:16]}\n"
        for seed, frame in (("verge", SUBSECTOR), ("reach", SUBSECTOR), ("expanse", SECTOR))
        for kind, found in results(seed, frame).items()
    )
    golden = Path(__file__).with_name("frozen.txt")
    if os.environ.get("UPDATE_GOLDEN"):
        golden.write_text(actual, "utf-8", newline="\n")
    assert actual == golden.read_text("utf-8")
