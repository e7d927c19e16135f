"""Valid pages with every kind of block, and ways to damage them."""

import re

from support.sites import block, small_map

MAP = small_map(
    """\
  0101: {name: Lair, hidden: true, secret: A den., tags: [gate], reroll: a}
  0202:
    uwp: A7?????-?
    bases: N
    zone: red
    allegiance: Im
    notes: |
      See [[Tern]]. <!-- Or not. -->
    public: {name: Mask, uwp: X??????-?}
  0203: empty
at: [0, 0]
uncharted: [0505]
routes: [comms, trade, lanes]
links: [{from: Harrow, to: Lair, kind: lanes, strength: red, secret: true}]
polities:
  - {code: Im, name: Empire, color: teal, capital: Harrow, reach: 2, hexes: [0203],
     domains: [{name: March, capital: Tern}], notes: Old.}
"""
)
SHIP = """
name: {}
tons: 200
tl: 12
thrust: 2
jump: 1
armor: 4
crew: 4
weapons: [{{type: beam laser, count: 2}}]
"""
PAGES = {
    "index.md": MAP,
    "far.md": block(
        "placement: none\nat: [1, 0]\nworlds: {0101: {name: Far}}\nsubsectors: {A: {name: Rim}}",
        "sector",
    ),
    "news.md": block(
        "title: War\nat: Harrow\ndate: 1105-001\ntext: At [[Tern]].\n"
        "changes: {Lair: {hidden: false}, Tern: {allegiance: Zz, public: {zone: red}},\n"
        "  The Verge/0808: {}}",
        "event",
    ),
    "trip.md": block("from: Harrow\nto: Lair\nvia: [Tern]\njump: 2\navoid: [red]", "route"),
    "land.md": block("world: Tern\nname: Downs\nseed: a", "region"),
    "ships.md": block(SHIP.format("Ant"), "ship")
    + block(SHIP.format("Bee"), "ship")
    + block("seed: a\nrange: long\nruns: 2\nsides: {Us: [Ant], Them: [Bee]}", "engagement")
    + block("starport", "tables"),
    "worlds/0304.md": """\
---
title: Harrow
tags: [a, b]
---
# Harrow

A [link](../index.md#a) and [[Lair|one]][^1] <!-- or
two --> `code`.

> !!! secret "Plot"
>     ![a][b]

- a

    ??? secret
        ~~~text
        x
        ~~~

[^1]: Note.
[b]: <a b.png> "c"
""",
}
WORDS = (
    *"[]{}:,-#\"'`*&!|>?\\/ \n\t\x00\xa0\u2028\x85²٣İ😀",
    *("", "", "\n\n", "    ", "```", "~~~", "<!--", "-->", "[[", "]]", "!!! secret\n", "---\n"),
    *("0", "-1", "0101", "0304", "0808", "0505", "9999", "1e9", "9" * 30, "1105-400", "[]", "{}"),
    *("true", "false", "none", "all", "auto", "empty", "Lair", "Far", "Tern", "Mask", "Ant", ".."),
    *('"\\ud800"', '"\\0"', '"\\x02"', '""', "????????", "ZZZZZZZ-Z", "!!int a", "[[a]]", "Na"),
    *("secret", "hidden", "public", "uncharted", "name", "folder", "file", "names", "cut", "at"),
    *("index", "timeline", "worlds", "regions", "stars", "placement", "scatter", "charted"),
)


def mutated(dice):
    """A page with a few slips, and those that go with it. `dice` is a `random.Random`."""
    path = dice.choice([*PAGES, "index.md"])
    text = PAGES[path]
    for _ in range(dice.choice([1, 1, 1, 2, 3])):
        pieces = re.findall(dice.choice([r"[\w?-]+|\W", r"[\w?-]+|\W", r".*\n|.+"]), text) or [""]
        words = [at for at, piece in enumerate(pieces) if piece.strip(" \n:")] or [0]
        at = dice.choice(words) if dice.random() < 0.8 else dice.randrange(len(pieces))
        word, other = dice.choice(WORDS), dice.choice(pieces)
        pieces[at] = dice.choice([word, word, other, "", pieces[at] + word, pieces[at] * 2])
        text = "".join(pieces)
    others = ("news.md", "trip.md", "worlds/0304.md") if path == "index.md" else ("index.md",)
    return {other: PAGES[other] for other in others} | {path: text}
