"""Every rules table, in a form to print. Each is built from the data that the rules use."""

from mkdocs_subsector.rules.combat.lookup import find
from mkdocs_subsector.rules.reference import combat, equipment, geography, terrain, worlds
from mkdocs_subsector.rules.reference.table import Table

__all__ = ["GROUPS", "TABLES", "Table", "find_tables"]

_COMBAT = {
    "fighting": combat.FIGHTING,
    "damage": combat.DAMAGE,
    "hazards": combat.HAZARDS,
    "equipment": equipment.EQUIPMENT,
}
_OTHER_NAMES = {
    **dict.fromkeys(("space combat", "ships"), "combat"),
    **dict.fromkeys(("jump", "jump travel"), "travel"),
    "regions": "terrain",
    "routes": "geography",
}
_SYSTEMS = {
    "combat": tuple(table for group in _COMBAT.values() for table in group),
    "worlds": worlds.PROFILES + worlds.CREATION,
    "geography": geography.GEOGRAPHY,
    "travel": geography.TRAVEL,
    "terrain": terrain.TERRAIN,
}

TABLES: dict[str, Table] = {table.name: table for group in _SYSTEMS.values() for table in group}
GROUPS: dict[str, tuple[Table, ...]] = {
    **_SYSTEMS,
    **_COMBAT,
    "profiles": worlds.PROFILES,
    "world-creation": worlds.CREATION,
    "all": tuple(TABLES.values()),
}


def find_tables(name: str) -> list[Table]:
    """A group, or one table by its name or its title."""
    things = {**GROUPS, **{table.name: (table,) for table in TABLES.values()}}
    aliases = {table.title: table.name for table in TABLES.values()} | _OTHER_NAMES
    return list(find(name, "table or group of tables", things, aliases))
