"""Worlds that only a pin or an imported file could give."""

from mkdocs_subsector.dice import LabelledDice
from mkdocs_subsector.hexes import SECTOR
from support.worlds import world

HOSTILE_NAME = 'de <b> | *x* {{ y }} {name} [a|b] & "q" \\1'


def odd_worlds(count):
    """Each digit is drawn alone, and may be unknown or past the end of its table."""
    labels = [str(place) for place in SECTOR]
    for index in range(count):
        dice = LabelledDice("odd").of(index)
        digits = "".join(dice.pick(str(n), "000123456789ABCDEFGZ??") for n in range(7))
        yield world(
            dice.pick("hex", labels),
            f"{dice.pick('port', 'ABCDEX?F')}{digits[:6]}-{digits[6]}",
            name=dice.pick("name", ("", "Tavi")),
            pbg="".join(dice.pick(f"pbg {n}", "0013AZ?") for n in range(3)),
            bases=dice.pick("bases", ("", "", "", "NS", "P", "KMW", "Q")),
            zone=dice.pick("zone", ("", "", "", "", "A", "R")),
        )
