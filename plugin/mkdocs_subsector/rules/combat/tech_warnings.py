"""What a ship carries that its tech level could not build."""

from typing import NamedTuple

from mkdocs_subsector.rules.combat.ship import Ship


class ShipWarning(NamedTuple):
    key: str  # of the block: weapons, sensors or software
    item: str
    needs: int
    problem: str
    hint: str


def tech_warnings(ship: Ship) -> list[ShipWarning]:
    """One for each weapon, set of sensors or program above the ship's tech level."""
    items = [("weapons", each.weapon.name, each.weapon.tl) for each in ship.weapons]
    if ship.sensors:
        items.append(("sensors", f"{ship.sensors.name} sensor suite", ship.sensors.tl))
    items += [("software", str(each), each.program.tl_at(each.level)) for each in ship.software]
    return [
        ShipWarning(
            key,
            item,
            needs,
            f"{item} needs TL {needs}, but {ship.name} is TL {ship.tl}",
            f"Raise tl to {needs}, or fit something older",
        )
        for key, item, needs in items
        if needs > ship.tl
    ]
