"""The opening of a fight and of each turn: initiative, detection, thrust and collisions."""

from mkdocs_subsector.rules.combat import tables
from mkdocs_subsector.rules.combat.battle import Battle, Force
from mkdocs_subsector.rules.combat.damage import take_hit
from mkdocs_subsector.rules.combat.parts import IMPAIRED_DM
from mkdocs_subsector.rules.combat.tables import BANDS, THRUST_COSTS, Range, size_dm
from mkdocs_subsector.rules.combat.vessel import Vessel

CLOSING_ORDERS = ("close", "board")
OPENING_ORDERS = ("flee", "open")


def throw_initiative(battle: Battle) -> None:
    """Ties go to the higher thrust, then to a roll-off: never to the order of listing."""
    ranks: dict[Vessel, list[int]] = {}
    for force in battle.forces:
        side = force.side
        modifiers = {
            "confidence": side.confidence,
            "leadership": side.leadership if side.leader else 0,
            "no leader": 0 if side.leader else tables.NO_LEADER_DM,
            "faster side": tables.FASTER_SIDE_DM if force.thrust > force.enemy.thrust else 0,
            "surprise": side.surprise,
        }
        for vessel in force.vessels:
            total = battle.roll(vessel, f"{vessel.name}: initiative", 2, modifiers)
            ranks[vessel] = [total, vessel.thrust]
    while tied := [vessel for vessel in ranks if [*ranks.values()].count(ranks[vessel]) > 1]:
        for vessel in tied:
            ranks[vessel].append(battle.roll(vessel, f"{vessel.name}: roll-off", 1))
    battle.order.sort(key=ranks.__getitem__, reverse=True)
    for force in battle.forces:
        force.active.sort(key=ranks.__getitem__, reverse=True)
    battle.tell("initiative", order=", then ".join([vessel.name for vessel in battle.order]))


def detect(battle: Battle) -> None:
    """A side's best sensors look for the enemy's largest ship."""
    range_dm = BANDS[battle.range].sensor_dm
    for force in battle.forces:
        if force.detected or range_dm is None:
            continue
        lookouts = [each for each in force.active if each.piloted and each.can_see(battle.range)]
        if not lookouts:
            continue
        lookout = max(lookouts, key=Vessel.sensor_dm)
        largest = max(force.enemy.active, key=lambda vessel: vessel.ship.tons)
        modifiers = {
            "grade": lookout.sensor_dm(),
            "size": size_dm(largest.ship.tons),
            "range": range_dm,
            "skill": force.side.skill,
        }
        force.detected = bool(battle.check(force, "sensors", modifiers))
        battle.tell(
            "found" if force.detected else "searching", ship=lookout.name, target=largest.name
        )


def _farthest(force: Force) -> Range:
    """How far out a side wants to be. One that opens the range keeps its weapons in reach."""
    reaches = [
        battery.weapon.range + 1
        for vessel in force.active
        for _, battery in vessel.guns
        if battery.weapon.kind != "sand"
    ]
    if force.orders == "flee" or not reaches:
        return Range.DISTANT
    return Range(min(max(reaches), Range.VERY_LONG))


def manoeuvre(battle: Battle) -> None:
    for force in battle.forces:
        force.burn = 0
    battle.closing = 0
    if battle.boarding:  # the ships are grappled
        return
    closers = [force for force in battle.forces if force.orders in CLOSING_ORDERS]
    wants = {force: _farthest(force) for force in battle.forces if force.orders in OPENING_ORDERS}
    openers = [force for force in wants if wants[force] >= battle.range]
    nearest = Range.ADJACENT
    # A side that is beyond its own reach lets the enemy come, or else goes in just far enough.
    if not closers:
        closers = [force for force in wants if force not in openers]
        nearest = min([wants[force] for force in closers], default=nearest)
    closing = sum([force.thrust for force in closers])
    farthest = battle.range
    for force in openers:
        farthest = max(farthest, wants[force])
        # Once it is far enough out, it only matches the enemy's closing.
        force.burn = force.thrust if wants[force] > battle.range else min(force.thrust, closing)
    opening = sum([force.burn for force in openers])
    for force in closers:
        force.burn = force.thrust if battle.range else min(force.thrust, opening)
    battle.closing = sum([force.burn for force in closers]) - opening
    if battle.closing:
        movers, goal = (closers, nearest) if battle.closing > 0 else (openers, farthest)
        _change_range(battle, goal, [force.name for force in movers if force.burn])


def _change_range(battle: Battle, goal: Range, movers: list[str]) -> None:
    battle.work += 1
    battle.banked += battle.closing
    band = int(battle.range)
    if battle.closing > 0:
        while band > goal and battle.banked >= THRUST_COSTS[band - 1]:
            band -= 1
            battle.banked -= THRUST_COSTS[band]
    else:
        while band < goal and -battle.banked >= THRUST_COSTS[band]:
            battle.banked += THRUST_COSTS[band]
            band += 1
    if band == goal:
        battle.banked = 0
    events = ("closed", "closing") if battle.closing > 0 else ("opened", "opening")
    event, battle.range = events[band == battle.range], Range(band)
    if battle.log:
        battle.log.note(f"net thrust {abs(battle.closing)}, {abs(battle.banked)} carried over")
        side = movers[0] if len(movers) == 1 else "both sides"
        battle.tell(event, side=side, range=battle.range.label)


def avoid_collisions(battle: Battle) -> None:
    if not (hazard := battle.engagement.terrain):
        return
    for vessel in battle.order:
        force = battle.force_of[vessel]
        modifiers = {
            hazard.name: hazard.dm,
            "speed": tables.HIGH_SPEED_DM if battle.engagement.high_speed else 0,
            "skill": force.side.skill,
            "structure": IMPAIRED_DM if vessel.structure.level else 0,
        }
        if vessel.piloted and battle.check(vessel, "piloting", modifiers):
            battle.tell("dodged", ship=vessel.name, obstacle=hazard.obstacle)
            continue
        points = battle.roll(vessel, "damage", max(force.burn, 1), {"armor": -vessel.armor})
        battle.tell(
            "collided" if points > 0 else "scraped", ship=vessel.name, obstacle=hazard.obstacle
        )
        if points > 0:
            take_hit(battle, vessel, points)
