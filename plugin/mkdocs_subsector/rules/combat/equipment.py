"""What ships carry: weapons, sensors, programs and terminals. Costs are in credits."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from mkdocs_subsector.rules.combat.lookup import find
from mkdocs_subsector.rules.combat.parts import BAY, TURRET
from mkdocs_subsector.rules.combat.tables import RANGE_DMS, Range, difficulty, lower_row

MCR = 1_000_000

MISSILES_PER_TON = 12
SMART_MISSILE_DM = 1
PERSONAL_SCALE = 50
PERSONAL_DM = -4
PERSONAL_RADS = "4D6×10 rads"
SAND_DICE = 1  # off beam damage
SAND_POINTS = 1  # in place of dice, when it attacks
SAND_PERSONAL_DICE = 8


@dataclass(frozen=True, slots=True)
class Weapon:
    name: str
    tl: int
    range: Range
    dice: int
    cost: int
    kind: Literal["sand", "missile", "beam", "fusion", "meson"]
    mount: str = TURRET
    radiation: bool = False
    ammunition: int = 0  # the cost of a ton
    shots: int = 1  # attacks that one of them makes
    smart: bool = False

    def range_dm(self, band: Range) -> int | None:
        """None where it cannot reach."""
        if self.kind == "missile":
            return 0
        return RANGE_DMS.get(max(band - self.range, -1))

    def to_hit(self, band: Range) -> str:
        dm = self.range_dm(band)
        return "—" if dm is None else difficulty(dm)

    @property
    def damage(self) -> str:
        if self.kind == "sand":
            return str(SAND_POINTS)
        return f"{self.dice}D6{' + radiation' if self.radiation else ''}"

    @property
    def against_people(self) -> str:
        if self.kind == "sand":
            return f"{SAND_PERSONAL_DICE}D6"
        # The scaling table gives a fusion gun no rads, though it irradiates a ship's crew.
        rads = f" + {PERSONAL_RADS}" if self.radiation and self.kind != "fusion" else ""
        return f"{self.dice}D6×{PERSONAL_SCALE}{rads}"

    @property
    def note(self) -> str:
        if self.kind == "sand":
            return f"Takes {SAND_DICE}D6 and MAC's extra off beam damage"
        if self.kind == "meson":
            return "Ignores armor, and hits inside"
        if self.smart:
            return f"+{SMART_MISSILE_DM} unless the target's TL is higher"
        return f"Fires {self.shots} missiles at once" if self.shots > 1 else ""


_CLOSE, _MEDIUM, _LONG, _DISTANT = Range.CLOSE, Range.MEDIUM, Range.LONG, Range.DISTANT

WEAPONS = (
    Weapon("Sandcaster", 6, _CLOSE, 0, 250_000, "sand", ammunition=10_000),
    Weapon("Missile Rack", 6, _DISTANT, 1, 750_000, "missile"),
    Weapon("Missile Bank", 6, _DISTANT, 1, 12 * MCR, "missile", BAY, shots=12),
    Weapon("Standard Missile", 6, _DISTANT, 1, 1_250, "missile", ammunition=15_000),
    Weapon("Smart Missile", 8, _DISTANT, 1, 2_500, "missile", ammunition=30_000, smart=True),
    Weapon("Nuclear Missile", 6, _DISTANT, 2, 3_750, "missile", radiation=True, ammunition=45_000),
    Weapon("Pulse Laser", 7, _CLOSE, 2, 500_000, "beam"),
    Weapon("Beam Laser", 9, _MEDIUM, 1, 1 * MCR, "beam"),
    Weapon("Particle Beam (turret)", 8, _LONG, 3, 4 * MCR, "beam", radiation=True),
    Weapon("Particle Beam (bay)", 8, _LONG, 6, 20 * MCR, "beam", BAY, radiation=True),
    Weapon("Fusion Gun", 12, _MEDIUM, 5, 50 * MCR, "fusion", BAY, radiation=True),
    Weapon("Meson Gun", 11, _LONG, 5, 20 * MCR, "meson", BAY, radiation=True),
)


def find_weapon(typed: str) -> Weapon:
    aliases = {
        "particle beam": "Particle Beam (turret)",
        "particle beam (T)": "Particle Beam (turret)",
        "pulse laser (T)": "Pulse Laser",
        "beam laser (T)": "Beam Laser",
        "fusion gun (bay)": "Fusion Gun",
        "meson gun (bay)": "Meson Gun",
        "missile": "Standard Missile",
        "sand": "Sandcaster",
    }
    return find(typed, "weapon", {weapon.name: weapon for weapon in WEAPONS}, aliases)


class Build(NamedTuple):
    """A set of sensors as it is made from one tech level up."""

    tl: int
    tons: float
    cost: int


@dataclass(frozen=True, slots=True)
class Sensor:
    name: str
    dm: int
    builds: tuple[Build, ...]

    @property
    def tl(self) -> int:
        return self.builds[0].tl

    def at(self, tl: int) -> Build:
        """Below its own tech level, the earliest build."""
        return lower_row(self.builds, tl)


def _sensor(name: str, dm: int, *builds: tuple[int, float, int]) -> Sensor:
    return Sensor(name, dm, tuple(Build(*build) for build in builds))


STANDARD_SENSORS = _sensor("Standard", 0, (8, 0.5, 25_000))
SENSOR_GRADES = (
    STANDARD_SENSORS,
    _sensor("Basic Civilian", 1, (8, 3, 250_000), (9, 1, 50_000)),
    _sensor("Basic Military", 2, (8, 20, 100 * MCR), (9, 6, 10 * MCR), (10, 2, 1 * MCR)),
    _sensor("Advanced", 3, (9, 30, 200 * MCR), (10, 10, 20 * MCR), (11, 3, 2 * MCR)),
    _sensor("Very Advanced", 4, (10, 50, 400 * MCR), (11, 15, 40 * MCR), (12, 5, 4 * MCR)),
)


def find_sensor(typed: str) -> Sensor:
    grades = {sensor.name: sensor for sensor in SENSOR_GRADES}
    aliases = {f"{name} sensors": name for name in grades}
    aliases |= {"civilian": "Basic Civilian", "military": "Basic Military"}
    return find(typed, "grade of sensors", grades, aliases)


@dataclass(frozen=True, slots=True)
class Program:
    name: str
    tl: int
    rating: str
    cost: int
    priced: str  # how the cost grows, in words that follow it
    does: str
    least: int = 1  # of the number after its name
    most: int = 9

    def tl_at(self, level: int) -> int:
        return self.tl + level - 1 if self == FIRE_CONTROL else self.tl

    def cost_at(self, level: int) -> int:
        if self == INTRUSION and level > 1:
            return INTRUSION_SECOND_COST << (level - 2)
        return self.cost * level if self in SHIP_PROGRAMS else self.cost


REPAIRS_PER_PROGRAM = 10
DRONE_PERCENT = 1  # of the ship's tons, for each Auto-Repair program
INTRUSION_SECOND_COST = 5_000
BY_JUMP = "Jump number"  # in place of a rating

AUTO_REPAIR = Program("Auto-Repair", 9, "10", 500_000, "each", "Ten repairs a turn", most=5)
EVADE = Program("Evade", 9, "5+", 100_000, "per −1", "Dodges as a pilot would", most=3)
FIRE_CONTROL = Program(
    "Fire Control", 9, "5", 2 * MCR, "per weapon", "Fires a weapon, or aims one at +1", most=5
)
SHIP_PROGRAMS = (
    AUTO_REPAIR,
    EVADE,
    FIRE_CONTROL,
    Program("Jump Control", 9, BY_JUMP, 100_000, "per jump number", "Runs the jump drive"),
    Program("Jump Course Tape", 9, BY_JUMP, 1_000, "per jump number", "Plots one route"),
)

INTRUSION = Program("Intrusion", 8, "1+", 1_000, "and up", "Finds a system's weak points")
COMPUTER_PROGRAMS = (
    Program("Interface", 7, "1–5", 200, "", "Comes with the computer", most=5),
    INTRUSION,
    Program("Intelligent Interface", 8, "2+", 1_000, "and up", "Converses with its user", least=2),
    Program("Agent", 8, "3+", 5_000, "and up", "Carries out tasks by itself", least=3),
    Program("Expert", 9, "2+", 1_000, "and up", "Stands in for a skill", least=2),
    Program("Translator", 8, "1–2", 200, "", "Turns one language into another", most=2),
)


def find_program(typed: str) -> Program:
    programs = {program.name: program for program in (*SHIP_PROGRAMS, *COMPUTER_PROGRAMS)}
    return find(typed, "program", programs, {f"{name} program": name for name in programs})


class Terminal(NamedTuple):
    tl: int
    display: str
    cost: int


TERMINALS = (
    Terminal(7, "A plain tube or flat screen", 50),
    Terminal(8, "A touch screen", 100),
    Terminal(9, "A 3D screen with augmented reality", 150),
    Terminal(10, "Holograms worked by touch or gesture", 200),
)
