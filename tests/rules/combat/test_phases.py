"""Each phase of a turn, with scripted dice."""

import pytest

from mkdocs_subsector.rules.combat.crews import board, repair, throw_morale
from mkdocs_subsector.rules.combat.engagement import Engagement, Side
from mkdocs_subsector.rules.combat.fight import Outcome, play_turn
from mkdocs_subsector.rules.combat.flying import (
    avoid_collisions,
    detect,
    manoeuvre,
    throw_initiative,
)
from mkdocs_subsector.rules.combat.gunnery import exchange_fire
from mkdocs_subsector.rules.combat.tables import Range, find_terrain
from support.combat import Scripted, damage_to, duel, ship

HULK = ship("Hulk", 1000)


@pytest.mark.parametrize(
    ("thrust", "us", "pips", "first"),
    [
        (1, {}, "34 44", "Hulk"),
        (2, {}, "34 44", "Tern"),  # +1 ties it, and thrust breaks the tie
        (1, {"leader": False, "leadership": 5}, "45 44", "Hulk"),
        (1, {"leadership": 1, "confidence": 1, "surprise": 2}, "14 44", "Tern"),
        (1, {}, "44 44 33 12", "Hulk"),
        (1, {}, "44 44 21", "Tern"),
    ],
)
def test_initiative(thrust, us, pips, first):
    table = Scripted(duel(ship(thrust=thrust), HULK, us=us))
    table.play(throw_initiative, pips)
    assert table.battle.order[0].name == first


def test_no_attack_before_detection():
    ours = ship(weapons={"missile": 1}, sensors="military")
    table = Scripted(duel(ours, ship("Gig", 20), Range.LONG, us={"detected": False}))
    table.play(detect, "45")  # grade +2, size -2, range -2
    table.play(exchange_fire)
    table.play(detect, "55")
    table.play(detect)
    table.play(exchange_fire, "11")


@pytest.mark.parametrize(
    ("ours", "theirs", "start", "ranges"),
    [
        (("close", 2), ("hold", 6), 4, [4, 4, 3, 0, 0]),
        (("close", 3), ("flee", 2), 3, [3, 2, 0]),
        (("close", 2), ("flee", 2), 1, [1, 1]),
        (("board", 2), ("close", 3), 5, [5, 4, 3, 0]),
        (("hold", 1), ("flee", 6), 0, [3, 4, 5, 5, 5, 5, 6]),
        (("open", 6), ("close", 1), 0, [3, 4, 4, 4, 4, 4]),  # as far as a beam laser reaches
    ],
)
def test_thrust_adds_up_and_offsets(ours, theirs, start, ranges):
    ships = ship(thrust=ours[1], weapons={"beam laser": 1}), ship("B", thrust=theirs[1])
    table = Scripted(duel(*ships, Range(start), {"orders": ours[0]}, {"orders": theirs[0]}))
    assert [table.play(manoeuvre) or table.battle.range for _ in ranges] == ranges


@pytest.mark.parametrize(
    ("theirs", "ranges"),
    [("hold", "VERY_LONG LONG LONG LONG"), ("close", "VERY_LONG VERY_LONG VERY_LONG LONG LONG")],
)
def test_a_side_that_fights_from_a_distance_does_not_stay_out_of_its_own_reach(theirs, ranges):
    """Beam lasers reach Long, which is 10 points of thrust from Very Long."""
    sniper = ship(weapons={"beam laser": 1}, thrust=8)
    orders = {"orders": "open"}, {"orders": theirs}
    table = Scripted(duel(sniper, ship("B", thrust=3), Range.VERY_LONG, *orders))
    for band in ranges.split():
        table.play(manoeuvre)
        assert table.battle.range.name == band


def test_a_side_that_flees_escapes_from_one_that_stands_off():
    armed = ship("B", weapons={"beam laser": 1})
    table = Scripted(duel(ship(), armed, Range.DISTANT, {"orders": "flee"}, {"orders": "open"}))
    assert table.play(play_turn) == Outcome("escaped", "Blue")


def test_a_collision_does_a_die_for_each_point_of_thrust_spent():
    keys = {"terrain": find_terrain("light asteroid field"), "high_speed": True}
    table = Scripted(duel(ship(thrust=3, armor=1), HULK, Range.LONG, {"orders": "close"}, **keys))
    table.play(manoeuvre)
    table.play(avoid_collisions, "56 123 44   56 4 44")
    table.play(avoid_collisions, "66 66")
    assert (damage_to(table.ours), damage_to(table.theirs)) == ({"Hull": 5}, {"Hull": 4})


@pytest.mark.parametrize(
    ("weapons", "target", "pips", "damage"),
    [
        ({"beam laser": 1}, {}, "33 4 44", {"Hull": 5}),
        ({"beam laser": 1}, {}, "66 4 44", {"Hull": 16}),
        ({"beam laser": 5}, {"armor": 3}, "44 42 44", {"Hull": 6}),
        ({"beam laser": 1}, {"armor": 5}, "33 4", {}),
        ({"beam laser": 1}, {"weapons": {"sand": 2}}, "33 2 4 44", {"Hull": 2}),
        ({"beam laser": 1}, {"weapons": {"sand": 5}}, "33 23 4", {}),
        ({"beam laser": 1}, {"software": ["evade 2"]}, "34", {}),
        ({"missile": 1}, {"weapons": {"sand": 1}}, "44 4 44   11", {"Hull": 5}),
        ({"smart missile": 1}, {"tl": 12}, "34 4 44", {"Hull": 5}),
        ({"smart missile": 1}, {"tl": 13}, "34", {}),
        ({"meson gun": 1}, {"armor": 20}, "33 11111 34 22", {"Armor": 6}),
        ({"nuclear missile": 1}, {"armor": 8}, "44 11 66", {}),  # radiation: 12 - 8
        ({"sand": 1}, {}, "55 44", {"Hull": 2}),
    ],
)
def test_attacks(weapons, target, pips, damage):
    table = Scripted(duel(ship(weapons=weapons), ship("Hulk", 1000, **target)))
    table.play(exchange_fire, pips)
    assert damage_to(table.theirs) == damage


def test_missiles_run_out():
    table = Scripted(duel(ship(weapons={"missile rack": 2}), HULK))
    for pips in ["11"] * 12 + [""]:
        table.play(exchange_fire, pips)
    assert (table.ours.guns, table.ours.fate) == ([], "")


def test_a_platform_with_no_missiles_left_is_out_of_the_fight():
    table = Scripted(duel(ship(weapons={"missile rack": 1}, thrust=0), HULK))
    for _ in range(12):
        table.play(exchange_fire, "11")
    assert table.ours.fate == "disabled"


@pytest.mark.parametrize(
    ("software", "attacks", "aimed"),
    [([], 1, 0), (["fire control"], 2, 0), (["fire control 2"], 2, 1)],
)
def test_fire_control_stands_in_for_gunners_or_aims(software, attacks, aimed):
    ours = ship(weapons={"beam laser": 1, "missile": 1}, software=software, crew=1)
    table = Scripted(duel(ours, HULK))
    table.play(exchange_fire, "11" * attacks)
    assert table.last.dice.count("fire control +1") == aimed


@pytest.mark.parametrize(("target", "hit"), [("", "Hulk"), ("gig", "Gig")])
def test_the_named_target_or_else_the_largest(target, hit):
    ours = Side("Blue", (ship(weapons={"beam laser": 1}),), target=target, detected=True)
    table = Scripted(Engagement((ours, Side("Red", (ship("Gig", 100), HULK))), Range.SHORT))
    table.play(exchange_fire, "33 1 44")
    assert [vessel.name for vessel in table.red.vessels if damage_to(vessel)] == [hit]


@pytest.mark.parametrize(
    ("keys", "pips", "left"),
    [
        ({}, "34", 15),
        ({}, "56", 12),
        ({"software": ["auto-repair"]}, "33 45", 5),
        ({"software": ["auto-repair"], "components": {"repair drones": 1.9}}, "33", 15),
    ],
)
def test_repairs(keys, pips, left):
    table = Scripted(duel(ship(**keys), HULK))
    table.ours.hull.mark(15)
    table.ours.take_stock()
    table.play(repair, pips)
    assert table.ours.hull.damage == left


def test_morale_is_thrown_after_a_loss_and_bears_on_one_attack():
    table = Scripted(duel(ship(weapons={"beam laser": 1, "missile": 1}), HULK))
    table.play(throw_morale)
    table.blue.shaken = True
    table.play(throw_morale, "56")
    assert table.play(play_turn, "11 11") is None
    assert table.last.dice.count("morale +2") == 1
    table.blue.shaken = True
    assert table.play(play_turn, "11 11 22") == Outcome("panicked", "Blue", "Red")


def boarding(**us):
    return Scripted(duel(ship(), HULK, Range.ADJACENT, {"orders": "board", **us}))


def test_the_first_to_win_three_turns_takes_the_ship():
    table = boarding()
    for pips in ("44 11", "11 44", "33 33", "44 11", "11 44"):
        assert table.play(play_turn, pips) is None
    assert table.play(play_turn, "44 11") == Outcome("boarded", "Red", "Blue")


def test_beaten_boarders_do_not_try_again():
    table = boarding()
    for pips in ("11 44", "11 44", "11 44", ""):
        table.play(board, pips)
    assert (table.ours.fate, table.theirs.fate, table.blue.shaken) == ("", "", True)


@pytest.mark.parametrize(
    ("us", "dice"),
    [
        ({"troops": 5}, "Blue: boarding 1+1 = 2; Red: boarding 1+1 = 2"),
        ({"troops": 6}, "Blue: boarding 1+1, numbers +1 = 3;"),
        ({"troops": 39}, "Blue: boarding 1+1, numbers +5 = 7;"),
        ({"troops": 2}, "Red: boarding 1+1, numbers +2 = 4"),
        ({"troop_tl": 15, "troop_quality": -1}, "equipment +3 = 5; Red: boarding 1+1, quality +1"),
    ],
)
def test_boarding_modifiers(us, dice):
    table = boarding(**us)
    table.play(board, "11 11")
    assert dice in table.last.dice
