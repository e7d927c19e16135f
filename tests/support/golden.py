"""Results as short text, and the files in tests/golden that hold them still.

Only named fields of the JSON are read, so a later release may add others.
"""

import json
import os
from hashlib import sha256
from pathlib import Path
from textwrap import wrap

GOLDEN = Path(__file__).parents[1] / "golden"


def hold(name, lines):
    """UPDATE_GOLDEN=1 rewrites the file. Read the diff: a changed line is a changed campaign."""
    file, actual = GOLDEN / name, [line.rstrip() for line in lines]
    if os.environ.get("UPDATE_GOLDEN"):
        file.write_text("\n".join(actual) + "\n", "utf-8", newline="\n")
    assert actual == file.read_text("utf-8").splitlines()


def answer(run, *arguments):
    result = run(*arguments, "--format", "json")
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def digest(value):
    return sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]


def abridged(lines, most=100, shown=12):
    """Of a long list, the beginning and a digest of the whole."""
    if len(lines) <= most:
        return lines
    return [*lines[:shown], f"({len(lines)} in all: {digest(lines)})"]


def flowed(heading, items):
    """Items run on, and no line breaks within one."""
    text = ", ".join(str(item).replace(" ", "\0") for item in items)
    lines = wrap(f"{heading}: {text}", 100, subsequent_indent="  ", break_on_hyphens=False)
    return [line.replace("\0", " ") for line in lines] if text else []


def fields(entry, keys):
    return [entry.get(key) for key in keys.split()]


def words(entry, keys):
    """The values of those keys that have one."""
    found = (value for value in fields(entry, keys) if value not in (None, "", [], False))
    return " ".join(" ".join(map(str, v)) if isinstance(v, list) else str(v) for v in found)


def worlds(star_map):
    line = "{hex} {name:<20} {uwp} {bases:1} {zone:1} {pbg} {allegiance} "
    return abridged(
        [
            line.format(**world) + words(world, "trade_codes remarks tags stars")
            for world in star_map["worlds"]
        ]
    ) + flowed("subsectors", map(" ".join, star_map.get("subsectors", {}).items()))


def routes(star_map):
    lines = []
    for kind in ("comms", "trade", "lanes"):
        legs = [
            f"{leg['from']}-" + words(leg, "to strength traffic") + " secret" * ("secret" in leg)
            for leg in star_map["routes"]
            if leg["kind"] == kind
        ]
        lines += flowed(kind, abridged(legs))
    return lines


def polities(owner, key="polities"):
    lines = []
    for polity in owner.get(key, []):
        lines += flowed(words(polity, "code name color capital"), abridged(polity["hexes"], 40, 4))
        lines += [f"  {line}" for line in polities(polity, "domains")]
    return lines


def region(found, shown=6):
    thrown = "id name dice extra_dice destiny hexes"
    land = [
        *fields(found, "columns rows fluid ocean starport"),
        *(fields(river, "id hexes mouth ends") for river in found["rivers"]),
        *(fields(area, f"type ground cover fate {thrown}") for area in found["areas"]),
        *(
            fields(feature, f"kind good people {thrown}")
            for area in found["areas"]
            for feature in area["features"]
        ),
    ]
    key = found["key"]
    return [
        words(found, "name uwp"),
        *flowed("areas", (f"{area['type']} {len(area['hexes'])}" for area in found["areas"])),
        *flowed("key", abridged([words(entry, "id name where") for entry in key], shown, shown)),
        f"land {digest(land)}, sentences {digest([entry['sentence'] for entry in key])}",
    ]


def fight(told, shown=8):
    story = [(0, line) for line in told["opening"]]
    story += [(turn["first"], line) for turn in told["turns"] for line in turn["lines"]]
    odds = told["odds"]
    return [
        f"{told['title']}: " + words(told["outcome"], "kind side winner"),
        *flowed("turns", (words(turn, "last range") for turn in told["turns"])),
        *abridged([f"{n} {line['text']} [{line['dice']}]" for n, line in story], shown, shown),
        *(f"{ship['name']}: {'; '.join(ship['losses'])}" for ship in told["ships"]),
        *flowed(
            f"of {odds['runs']} fights",
            (f"{words(each, 'side kind')} {each['chance']:.3f}" for each in odds["outcomes"]),
        ),
    ]
