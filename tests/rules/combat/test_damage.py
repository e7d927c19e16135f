"""Every threshold and overflow, with scripted dice. Each part here has 10 hit points."""

import pytest

from mkdocs_subsector.rules.combat.crews import repair
from mkdocs_subsector.rules.combat.damage import crew_hit, harm, take_hit, worsen
from mkdocs_subsector.rules.combat.flying import avoid_collisions, detect
from mkdocs_subsector.rules.combat.gunnery import exchange_fire
from mkdocs_subsector.rules.combat.tables import Range, find_terrain
from support.combat import Scripted, damage_to, duel, ship

KINDS = ["Armor", "Turret", "Bay", "J-Drive", "M-Drive", "Power Plant", "Sensors", "Bridge"]
KINDS += ["Fuel", "Hold"]


def rig(weapons=("pulse laser", "fusion gun"), tons=100, us=(), **keys):
    components = dict.fromkeys(KINDS, 10 if tons >= 100 else 1)
    ours = ship("Ours", tons, dict.fromkeys(weapons, 1), components=components, thrust=5, armor=6)
    return Scripted(duel(ours, ship("Theirs"), us=us, **keys))


def hurt(table, kind, points, pips=""):
    table.play(harm, pips, table.ours, table.ours.by_kind[kind][0], points, "struck")
    return table.ours


@pytest.mark.parametrize("kind", ["Hull", "Structure", *KINDS])
def test_thresholds_are_half_all_and_more(kind):
    table = rig()
    at_half = {"Power Plant": "11", "Bridge": "11", "Fuel": "1", "Hold": "1"}.get(kind, "")
    at_all = "1" if kind in ("Fuel", "Hold") else ""
    steps = [(4, ""), (1, at_half), (4, ""), (1, at_all), (1, "")]
    assert [hurt(table, kind, *step).level(kind) for step in steps] == [0, 1, 1, 2, 3]


@pytest.mark.parametrize(
    ("kind", "pips", "goes_to"),
    [
        *((kind, "", "Hull") for kind in ("Armor", "Turret", "Bay", "Sensors")),
        *((kind, "", "Structure") for kind in ("Hull", "J-Drive", "M-Drive", "Fuel")),
        ("Power Plant", "11", "Structure"),
        ("Bridge", "11", "Structure"),
        ("Hold", "", None),
    ],
)
def test_overflow(kind, pips, goes_to):
    vessel = hurt(rig(), kind, 13, pips)
    expected = {vessel.by_kind[kind][0].part.name: 10} | ({goes_to: 3} if goes_to else {})
    assert damage_to(vessel) == expected


@pytest.mark.parametrize(("points", "fate"), [(30, ""), (31, "destroyed")])
def test_overflow_runs_on_until_the_ship_is_lost(points, fate):
    assert hurt(rig(), "Turret", points).fate == fate


def test_printed_locations_change_when_the_hull_is_breached():
    table = rig()
    for pips, points in (("33", 4), ("22", 1), ("14", 2), ("44", 1), ("22", 3), ("34", 1)):
        table.play(take_hit, pips, table.ours, points)
    expected = {"Hull": 5, "J-Drive": 1, "Bay: Fusion Gun": 2, "Hold": 3, "Armor": 1}
    assert damage_to(table.ours) == expected


@pytest.mark.parametrize(
    ("which", "tons", "breached", "part"),
    [
        ("printed", 90, False, "Hull"),
        ("printed", 90, True, "Structure"),
        ("printed", 100, True, "Hull"),
        ("srd", 100, False, "Hull"),
        ("srd", 100, True, "Structure"),
        ("srd", 90, True, "Hull"),
    ],
)
def test_where_an_eight_lands(which, tons, breached, part):
    table = rig(tons=tons, hit_locations=which)
    before = damage_to(hurt(table, "Hull", 5 * breached)).get(part, 0)
    table.play(take_hit, "44", table.ours, 1)
    assert damage_to(table.ours)[part] == before + 1


def test_hits_on_missing_or_wrecked_parts_pass_on():
    table = rig(weapons=[])
    table.play(take_hit, "14", table.ours, 2)  # no bay
    hurt(table, "J-Drive", 11)
    table.play(take_hit, "22", table.ours, 2)
    assert damage_to(table.ours) == {"Hull": 2, "Structure": 3, "J-Drive": 10}


def test_a_breach_leaks_air():
    table = rig()
    hurt(table, "Hull", 6)
    table.play(worsen)
    table.play(worsen)
    assert table.ours.air_lost == 12


def test_damaged_structure_spoils_piloting():
    table = rig(terrain=find_terrain("debris"))
    hurt(table, "Structure", 5)
    table.play(avoid_collisions, "45 1 44")  # 9 - 2 fails, and the armor takes the hit
    assert "structure −2 = 7" in table.log.turns()[0].lines[1].dice


def test_disabled_structure_breaks_up_next_turn_unless_mended():
    table = rig()
    hurt(table, "Structure", 10)
    table.play(worsen, "3")
    assert (table.ours.fate, table.ours.hull.damage) == ("destroyed", 3)
    table = rig()
    hurt(table, "Structure", 10)
    table.play(repair, "44")
    table.play(worsen)
    assert (table.ours.fate, table.ours.structure.damage) == ("", 9)


@pytest.mark.parametrize(("points", "armor"), [(4, 6), (5, 3), (8, 1), (10, 0), (11, 0)])
def test_armor_wears_away(points, armor):
    assert hurt(rig(), "Armor", points).armor == armor


@pytest.mark.parametrize(("points", "thrust"), [(4, 5), (5, 4), (10, 2), (11, 0)])
def test_thrust_falls(points, thrust):
    assert hurt(rig(), "M-Drive", points).thrust == thrust


@pytest.mark.parametrize(("kind", "weapon"), [("Turret", "beam laser"), ("Bay", "fusion gun")])
def test_mounts_lose_their_aim_and_then_fall_silent(kind, weapon):
    table = rig([weapon])
    hurt(table, kind, 5)
    table.play(exchange_fire, "34")
    assert table.last.dice == "attack 3+4, range +2, damaged mount −2 = 7, under 8"
    hurt(table, kind, 5)
    table.play(exchange_fire)


def test_power_plant():
    table = rig()
    assert hurt(table, "Power Plant", 5, "66 1234").crew.groups[0].rads == 100
    hurt(table, "Power Plant", 5)
    for _ in range(10):
        table.play(worsen)
    assert table.ours.fate == ""
    table.play(worsen)
    assert table.ours.fate == hurt(rig(), "Power Plant", 11, "11").fate == "disabled"


def test_a_mended_plant_does_not_irradiate_the_crew_twice():
    table = rig()
    hurt(table, "Power Plant", 5, "11")
    table.play(repair, "55")
    assert table.ours.level("Power Plant") == 0
    assert hurt(table, "Power Plant", 2).level("Power Plant") == 1


def test_sensors():
    table = rig(["beam laser"], us={"detected": False})
    hurt(table, "Sensors", 5)
    table.play(detect, "44")
    assert table.last.dice == "sensors 4+4, grade −2, range +2 = 8, Effect 1"
    hurt(table, "Sensors", 5)
    table.play(exchange_fire)
    table.battle.range = Range.ADJACENT
    table.play(exchange_fire, "11")
    hurt(table, "Sensors", 1)
    table.play(exchange_fire)


def test_the_bridge_sensors_stand_in_for_a_better_set():
    table = Scripted(duel(ship(sensors="advanced"), ship("B"), hit_locations="srd"))
    assert table.ours.sensor_dm() == 3
    table.play(take_hit, "12 3", table.ours, 3)  # counting 3 down a list of two
    assert damage_to(table.ours) == {"Sensors: Advanced": 3}
    assert (table.ours.sensor_dm(), table.ours.can_see(Range.LONG)) == (0, True)


def test_bridge():
    table = rig(["beam laser"])
    assert hurt(table, "Bridge", 5, "56 34").crew.groups[0].wounds == 7
    assert hurt(table, "Bridge", 5).thrust == 0
    table.play(exchange_fire, "34")
    assert "no bridge −2" in table.last.dice
    table.blue.detected = False
    table.play(detect)


def test_fuel():
    table = rig()
    hurt(table, "Fuel", 5, "3")
    table.play(worsen)
    assert table.ours.fuel == pytest.approx(10 - 3 / 3.6)
    assert hurt(table, "Fuel", 5, "4").fuel == pytest.approx(5.5)
    table.play(worsen, "5")
    assert table.ours.emergency_turns == 10
    table.play(worsen, "1")
    assert (table.ours.fuel, table.ours.emergency_turns) == (0, 9)


def test_cargo():
    table = rig()
    steps = [(5, "2"), (5, "3"), (1, "")]
    assert [hurt(table, "Hold", *step).cargo_lost for step in steps] == [20, 50, 100]


@pytest.mark.parametrize(
    ("radiation", "hits", "standing"),
    [
        (False, ["22"], 4),
        (False, ["45 2 1156"], 4),
        (False, ["45 2 1166"], 3),
        (False, ["23 1 34", "44 1 34"], 3),
        (False, ["23 1 34", "44 2 34"], 4),
        (False, ["23 1 66", "56 11"], 3),
        (False, ["66 2345"], 0),
        (True, ["66 6666", "56 23"], 4),
        (True, ["66 6666", "56 33"], 0),
    ],
)
def test_crew_are_out_at_14_damage_or_300_rads(radiation, hits, standing):
    table = rig()
    for pips in hits:
        table.play(crew_hit, pips, table.ours, radiation)
    assert table.ours.crew.standing == standing
    assert table.blue.shaken == (standing < 4)
    assert table.ours.fate == ("" if standing else "disabled")


def test_a_ship_that_can_neither_move_nor_shoot_is_disabled():
    assert hurt(rig([]), "M-Drive", 11).fate == "disabled"
    assert hurt(rig(), "M-Drive", 11).fate == ""
