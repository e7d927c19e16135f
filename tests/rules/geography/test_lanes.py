from dataclasses import replace
from itertools import pairwise, permutations

import pytest

from mkdocs_subsector.rules.geography.lanes import trade_lanes
from support.charts import at, awkward_chart, chart, far, moved
from support.worlds import world

COLORS = [None, "red", "yellow", "green"]


def peopled(label, population, tech, *tags, **fields):
    return world(label, f"C767{population}44-{tech}", tags=tags, **fields)


def drawn(*worlds):
    return {f"{leg.start}-{leg.end}": leg.strength for leg in trade_lanes(chart(*worlds)).legs}


BELLEROPHON = peopled("0101", "A", 9, name="Bellerophon")
SPUTNIK = peopled("0102", 2, 8, name="Sputnik")
VERBENA = peopled("0103", 4, "E", name="Verbena")


def tagged(it, *tags):
    return replace(it, tags=tags)


def slow_lanes(worlds):
    worlds = {
        place: it
        for place, it in sorted(worlds.items())
        if not (it.uncharted or it.zone == "R" or "restricted" in it.tags)
    }

    def digits(place):
        return worlds[place].profile.population or 0, worlds[place].profile.tech or 0

    def most_populous(places):
        return max(places, key=lambda place: worlds[place].people or 0)

    def controls(place, tag):
        return tag in worlds[place].tags and "major-trader" not in worlds[place].tags

    legs = {}
    for a, b in permutations(worlds, 2):
        (population, tech), hexes = digits(a), a.distance(b)
        good_tags = {"mining", "entertainment", "luxury", "tourism"} & set(worlds[b].tags)
        asset = digits(b)[0] >= 6 or digits(b)[1] >= 14 or good_tags
        if not (population and tech >= 9 and asset and hexes <= 3):
            continue
        rows = {
            "321": population >= 9 or tech >= 14,
            "221": population >= 6,
            "110": population >= 3,
        }
        if not (strength := max(int(row[hexes - 1]) * met for row, met in rows.items())):
            continue
        way = [a, b]
        between = [c for c in worlds if c not in way and a.distance(c) + c.distance(b) == hexes]
        if stops := [c for c in between if digits(c)[0]]:
            way.insert(1, most_populous(stops))
            strength += 1 - controls(way[1], "controlled-system")
        strength -= controls(a, "controlled-world") or controls(b, "controlled-world")
        for leg in map(frozenset, pairwise(way)):
            if strength > 0:
                legs[leg] = max(legs.get(leg, 0), strength)
    for a in set(worlds).difference(*legs):
        if others := [b for b in worlds if b != a]:
            least = min(map(a.distance, others))
            legs[frozenset((a, most_populous(b for b in others if a.distance(b) == least)))] = 1

    ways = {place: (0, 0, [place]) for place in worlds if "gate-hub" in worlds[place].tags}
    settled = None
    while ways != settled:
        settled = dict(ways)
        for a, b in [pair for leg in legs for pair in permutations(leg) if pair[1] in settled]:
            parsecs, count, way = settled[b]
            offer = (parsecs + a.distance(b), count + 1, [a, *way])
            ways[a] = min(ways.get(a, offer), offer)
    gates = [place for place in worlds if "gate" in worlds[place].tags]
    raised = {frozenset(leg) for gate in gates if gate in ways for leg in pairwise(ways[gate][2])}
    found = [(*sorted(leg), COLORS[min(legs[leg] + (leg in raised), 3)]) for leg in legs]
    return sorted(found), [gate for gate in gates if gate not in ways]


@pytest.mark.parametrize("seed", range(60))
def test_agrees_with_the_slow_way_wherever_the_chart_lies(seed):
    worlds = awkward_chart(seed)
    legs, stranded = slow_lanes(worlds)
    here, there = trade_lanes(worlds), trade_lanes(moved(worlds))
    assert [(leg.start, leg.end, leg.strength) for leg in here.legs] == legs
    assert [(leg.start, leg.end, leg.strength) for leg in there.legs] == [
        (far(a), far(b), strength) for a, b, strength in legs
    ]
    assert here.stranded_gates == stranded
    for place in list(worlds)[:8]:
        reasons = here.reasons(place)
        assert reasons == there.reasons(far(place))
        told = [word for reason in reasons if (word := reason.split()[0].lower()) in COLORS]
        assert told == [strength for *leg, strength in legs if place in leg]


def test_the_example_in_the_source():
    assert drawn(BELLEROPHON, VERBENA) == {"0101-0103": "yellow"}
    assert drawn(BELLEROPHON, SPUTNIK, VERBENA) == {"0101-0102": "green", "0102-0103": "green"}


@pytest.mark.parametrize(
    ("population", "tech", "expected"),
    [
        (9, 9, ["green", "yellow", "red", None]),
        (1, "E", ["green", "yellow", "red", None]),
        (6, 9, ["yellow", "yellow", "red", None]),
        (3, "D", ["red", "red", None, None]),
        (2, "D", [None] * 4),
        (9, 8, [None] * 4),
        (0, "F", [None] * 4),
    ],
)
def test_the_table(population, tech, expected):
    for row, strength in enumerate(expected, 4):
        trader = peopled("0103", population, tech)
        lanes = trade_lanes(chart(trader, peopled(f"01{row:02}", 0, 0, "mining")))
        assert [leg.strength for leg in lanes.legs] == [strength or "red"]
        assert ("would have no lane" in lanes.reasons(trader.hex)[0]) == (strength is None)


@pytest.mark.parametrize(
    ("start", "stop", "end", "expected"),
    [
        ("", "controlled-system", "", "yellow"),
        ("", "controlled-system major-trader", "", "green"),
        ("", "controlled-world", "", "green"),
        ("controlled-system", "", "", "green"),
        ("", "", "controlled-world", "yellow"),
        ("", "", "controlled-world major-trader", "green"),
        ("major-trader", "", "controlled-world", "yellow"),
        ("controlled-world", "", "controlled-world", "yellow"),
        ("controlled-world", "controlled-system", "", "red"),
    ],
)
def test_controls(start, stop, end, expected):
    worlds = zip((BELLEROPHON, SPUTNIK, VERBENA), (start, stop, end), strict=True)
    legs = drawn(*[tagged(it, *tags.split()) for it, tags in worlds])
    assert legs == {"0101-0102": expected, "0102-0103": expected}


@pytest.mark.parametrize(
    ("change", "why"),
    [({"tags": ("restricted",)}, "restricted"), ({"zone": "R"}, "a red zone")],
)
def test_a_restricted_world_takes_no_part(change, why):
    worlds = BELLEROPHON, replace(SPUTNIK, **change), VERBENA
    assert drawn(*worlds) == {"0101-0103": "yellow"}
    reasons = trade_lanes(chart(*worlds)).reasons(SPUTNIK.hex)
    assert reasons == [f"Sputnik is {why}, so it has no lanes."]


def test_a_lonely_world_gets_a_red_lane_however_far_it_is():
    assert drawn(SPUTNIK, peopled("3240", 0, 0)) == {"0102-3240": "red"}
    assert trade_lanes(chart(SPUTNIK)).reasons(SPUTNIK.hex) == [
        "Sputnik has no other world to trade with."
    ]


def test_the_way_from_gates_to_the_hub_gains_one_once():
    gates = peopled("0101", 1, 1, "gate"), peopled("0103", 1, 1, "gate")
    beyond = peopled("0110", 1, 1, "gate"), peopled("0111", 1, 1)
    worlds = *gates, peopled("0106", 1, 1, "gate-hub"), *beyond
    assert drawn(*worlds) == {"0101-0103": "yellow", "0103-0106": "yellow", "0110-0111": "red"}
    assert trade_lanes(chart(*worlds)).stranded_gates == [at("0110")]


def test_reasons_name_every_modifier():
    worlds = chart(
        tagged(BELLEROPHON, "gate"),
        tagged(SPUTNIK, "controlled-system"),
        tagged(VERBENA, "controlled-world", "gate-hub"),
        peopled("0107", 0, 0, name="Rock"),
    )
    assert trade_lanes(worlds).reasons(VERBENA.hex) == [
        "Yellow to Sputnik: Bellerophon has billions of people and Verbena is a trade asset "
        "2 hexes away, which gives yellow; the stop at Sputnik adds 1; Sputnik is a controlled "
        "system, which takes 1; Verbena is a controlled world, which takes 1; the way from the "
        "gate at Bellerophon to its hub adds 1.",
        "Red to Rock: Rock would have no lane, so it gets a red one to its nearest world.",
    ]


def test_reasons_tell_of_a_gain_past_green_and_of_a_closed_lane():
    closed = trade_lanes(
        chart(BELLEROPHON, peopled("0102", 0, 0), peopled("0104", 6, 5, "controlled-world"))
    )
    assert closed.reasons(BELLEROPHON.hex)[-1].startswith("No lane to World 0104: Bellerophon has")
    busy = trade_lanes(chart(tagged(BELLEROPHON, "gate"), SPUTNIK, tagged(VERBENA, "gate-hub")))
    assert busy.reasons(BELLEROPHON.hex)[0].endswith("adds 1, but no lane is better than green.")
