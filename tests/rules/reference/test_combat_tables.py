"""Each table against the source, cell by cell. The resolver reads the same data."""

import pytest

from mkdocs_subsector.rules.reference import TABLES

# By table: the columns to compare, and their cells.
PRINTED = {
    "attack": (
        range(7),
        """
        Sandcaster|+2 (6+)|+0 (8+)|-2 (10+)|—|—|—
        Pulse Laser|+2 (6+)|+0 (8+)|-2 (10+)|—|—|—
        Beam Laser|+2 (6+)|+2 (6+)|+2 (6+)|+0 (8+)|-2 (10+)|—
        Particle Beam (turret)|+2 (6+)|+2 (6+)|+2 (6+)|+2 (6+)|+0 (8+)|-2 (10+)
        Particle Beam (bay)|+2 (6+)|+2 (6+)|+2 (6+)|+2 (6+)|+0 (8+)|-2 (10+)
        Fusion Gun|+2 (6+)|+2 (6+)|+2 (6+)|+0 (8+)|-2 (10+)|—
        Meson Gun|+2 (6+)|+2 (6+)|+2 (6+)|+2 (6+)|+0 (8+)|-2 (10+)
        """,
    ),
    "hit-location": (
        range(4),
        """
        2|Structure|Hull|Structure
        3|Power Plant|Power Plant|Power Plant
        4|J-Drive|Hold|J-Drive
        5|Bay|Fuel|Bay
        6|Structure|Hull|Structure
        7|Crew|Armor|Crew
        8|Structure|Hull|Structure
        9|Hold|Turret|Hold
        10|J-Drive|M-Drive|J-Drive
        11|Power Plant|Crew|Power Plant
        12|Bridge|Bridge|Bridge
        """,
    ),
    "hit-location-srd": (
        range(4),
        """
        2|Hull|Structure|Hull
        3|Sensors|Power Plant|Power Plant
        4|M-Drive|J-Drive|Hold
        5|Turret|Bay|Fuel
        6|Hull|Structure|Hull
        7|Armor|Crew|Armor
        8|Hull|Structure|Hull
        9|Fuel|Hold|Turret
        10|M-Drive|J-Drive|M-Drive
        11|Sensors|Power Plant|Crew
        12|Hull|Bridge|Bridge
        """,
    ),
    "mac": (
        range(3),
        """
        1|+0|+0
        2|+1|+1
        5|+1|+1D6
        10|+2|+2D6
        20|+3|+3D6
        50|+4|+4D6
        100|+5|+5D6
        200|+6|+6D6
        500|+7|+7D6
        """,
    ),
    "crew-damage": (
        range(3),
        """
        4 or less|Nobody is hurt|Nobody is hurt
        5–8|One at random: 2D6|One at random: 2D6×10 rads
        9–10|One at random: 4D6|One at random: 4D6×10 rads
        11|Everyone: 2D6|Everyone: 2D6×10 rads
        12 or more|Everyone: 4D6|Everyone: 4D6×10 rads
        """,
    ),
    "atmospheric-entry": (
        range(2),
        """
        Size 9 or more|-2 (10+)
        Size 4 or less|+2 (6+)
        Atmosphere 0 or 1|Always succeeds
        Atmosphere 2–5 or E|+2 (6+)
        Atmosphere 8, 9 or D|-2 (10+)
        """,
    ),
    "collision": (
        (1, 2),
        """
        Average|+0 (8+)
        Average|+0 (8+)
        Difficult|-2 (10+)
        Very Difficult|-4 (12+)
        Formidable|-6 (14+)
        """,
    ),
    "boarding": (
        range(2),
        """
        Numbers, 3 to 2|+1
        Numbers, 2 to 1|+2
        Numbers, 3 to 1|+3
        Numbers, 5 to 1|+4
        Numbers, 7 to 1|+5
        Numbers, 10 to 1|+6
        Equipment, for each TL ahead|+1
        Better troops|The difference in quality
        """,
    ),
    "morale": (
        (0, 1, 3, 4),
        """
        4 or less|Panicked|Strife|—
        5–6|Cowed|Poor|-1
        7–8|Indifferent|Stable|—
        9–10|Resolved|Good|+1
        11 or more|Committed|Great|+2
        """,
    ),
    "sensors": (
        (0, 1, 2, 3, 4),
        """
        Standard|+0|0.5 t, Cr 25,000|0.5 t, Cr 25,000|0.5 t, Cr 25,000
        Basic Civilian|+1|3 t, MCr 0.25|1 t, Cr 50,000|1 t, Cr 50,000
        Basic Military|+2|20 t, MCr 100|6 t, MCr 10|2 t, MCr 1
        Advanced|+3|—|30 t, MCr 200|10 t, MCr 20
        Very Advanced|+4|—|—|50 t, MCr 400
        """,
        (5, 6),
        """
        0.5 t, Cr 25,000|0.5 t, Cr 25,000
        1 t, Cr 50,000|1 t, Cr 50,000
        2 t, MCr 1|2 t, MCr 1
        3 t, MCr 2|3 t, MCr 2
        15 t, MCr 40|5 t, MCr 4
        """,
    ),
    "computer-software": (
        range(4),
        """
        Interface|7|1–5|Cr 200
        Intrusion|8|1+|Cr 1,000 and up
        Intelligent Interface|8|2+|Cr 1,000 and up
        Agent|8|3+|Cr 5,000 and up
        Expert|9|2+|Cr 1,000 and up
        Translator|8|1–2|Cr 200
        """,
    ),
    "terminals": ((0, 2), "7|Cr 50 \n 8|Cr 100 \n 9|Cr 150 \n 10|Cr 200"),
    "ship-software": (
        range(4),
        """
        Auto-Repair|9|10|MCr 0.5 each
        Evade|9|5+|MCr 0.1 per -1
        Fire Control|9|5|MCr 2 per weapon
        Jump Control|9|Jump number|MCr 0.1 per jump number
        Jump Course Tape|9|Jump number|Cr 1,000 per jump number
        """,
    ),
    "scaling-damage": (
        range(2),
        """
        Sandcaster|8D6
        Standard Missile|1D6×50
        Smart Missile|1D6×50
        Nuclear Missile|2D6×50 + 4D6×10 rads
        Pulse Laser|2D6×50
        Beam Laser|1D6×50
        Particle Beam (turret)|3D6×50 + 4D6×10 rads
        Particle Beam (bay)|6D6×50 + 4D6×10 rads
        Fusion Gun|5D6×50
        Meson Gun|5D6×50 + 4D6×10 rads
        """,
    ),
    "thrust": (
        range(3),
        """
        Adjacent and Close|0|0
        Close and Short|1|1
        Short and Medium|2|3
        Medium and Long|5|8
        Long and Very Long|10|18
        Very Long and Distant|20|38
        """,
    ),
    "weapons": (
        range(6),
        """
        Sandcaster|6|Close|1|MCr 0.25|Cr 10,000
        Missile Rack|6|Distant|1D6|MCr 0.75|—
        Missile Bank|6|Distant|1D6|MCr 12|—
        Standard Missile|6|Distant|1D6|Cr 1,250|Cr 15,000
        Smart Missile|8|Distant|1D6|Cr 2,500|Cr 30,000
        Nuclear Missile|6|Distant|2D6 + radiation|Cr 3,750|Cr 45,000
        Pulse Laser|7|Close|2D6|MCr 0.5|—
        Beam Laser|9|Medium|1D6|MCr 1|—
        Particle Beam (turret)|8|Long|3D6 + radiation|MCr 4|—
        Particle Beam (bay)|8|Long|6D6 + radiation|MCr 20|—
        Fusion Gun|12|Medium|5D6 + radiation|MCr 50|—
        Meson Gun|11|Long|5D6 + radiation|MCr 20|—
        """,
    ),
    "size-modifiers": (
        range(2),
        """
        Under 1|-4
        1|-2
        100|+0
        100,000|+2
        100,000,000|+4
        100,000,000,000|+6
        100,000,000,000,000|+8
        """,
    ),
    "initiative": ((1,), "As the referee judges \n Both together \n +1 \n -2 \n Its Effect"),
    "detection": (
        range(4),
        """
        Adjacent|under 1 km|—|+6
        Close|1–9.9 km|—|+4
        Short|10–999 km|1|+2
        Medium|1,000–9,999 km|2–9|+0
        Long|10,000–24,900 km|10–24|-2
        Very Long|25,000–49,900 km|25–49|-4
        Distant|50,000 km or more|50+|—
        """,
    ),
}


@pytest.mark.parametrize("name", PRINTED)
def test_cells(name):
    for columns, text in zip(PRINTED[name][::2], PRINTED[name][1::2], strict=True):
        expected = [line.strip().split("|") for line in text.strip().splitlines()]
        rows = TABLES[name].rows
        assert [[row[column].replace("−", "-") for column in columns] for row in rows] == expected


def test_where_excess_damage_goes():
    rows = TABLES["component-damage"].rows
    assert {row[0]: row[3].partition("excess goes to ")[2] for row in rows} == {
        **dict.fromkeys(("Hull", "J-Drive", "M-Drive", "Power Plant", "Bridge"), "Structure"),
        **dict.fromkeys(("Armor", "Turret", "Bay", "Sensors"), "Hull"),
        "Fuel": "Structure",
        "Structure": "",
        "Hold": "",
    }
