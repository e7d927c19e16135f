"""What generator 1 gives, through blocks and commands. Other tests show that it is right.

To add a case, add a block to a page in seeds/. Its result goes in the text file of that name.
"""

import re

import pytest

from mkdocs_subsector.rules.names import STYLES
from mkdocs_subsector.rules.worlds.tables import DENSITY_DMS
from support import golden
from support.golden import GOLDEN, abridged, answer, flowed, hold, words
from support.regions import PROFILES
from support.sites import block, run

SEEDS = GOLDEN / "seeds"
SHOWN = {
    "worlds": [golden.worlds],
    "pins": [golden.worlds],
    "sectors": [golden.worlds, golden.routes],
    "polities": [golden.polities],
    "routes": [golden.routes],
}
WORD_LIST = "[Harrow, Tern, Low Water, Заря]"


@pytest.mark.parametrize("name", SHOWN)
def test_maps(make_site, name):
    lines = []
    page = (SEEDS / f"{name}.md").read_text("utf-8")
    for title, text in re.findall(r"^## ([^\n]*)\n(.*?^```$)", page, re.S | re.M):
        star_map = answer(make_site({"index.md": text}).run, "export", "--edition", "referee")
        lines += [f"== {title}", *(line for show in SHOWN[name] for line in show(star_map))]
    hold(f"seeds/{name}.txt", lines)


def test_rolls():
    """Enough worlds to meet the rare rows of the tables."""
    lines = []
    for density in DENSITY_DMS:
        for seed in ("7", "007", "Verge", "verge", "Заря 🚀"):
            star_map = answer(run, "roll", "--seed", seed, "--density", density)
            lines += [f"== {seed}, {density}", *abridged(golden.worlds(star_map), 1, 1)]
    hold("seeds/rolls.txt", lines)


def test_names(make_site):
    """Those of a sector's worlds and polities, and of a region's places."""
    lines = []
    for style in (*STYLES, WORD_LIST):
        keys = f"seed: names\nnames: {style}\nroutes: []\n"
        site = make_site({"index.md": block(keys + "density: dense\npolities: auto", "sector")})
        sector = answer(site.run, "export")
        site.write("index.md", block(keys + "placement: none\nworlds: {0101: {uwp: A867844-B}}"))
        lines.append(f"== {style}")
        for kind, named, shown in (
            ("worlds", sector["worlds"], 30),
            ("polities", sector["polities"], 3),
            ("places", answer(site.run, "region", "0101")["key"], 5),
        ):
            lines += flowed(kind, abridged([each["name"] for each in named], shown, shown))
    hold("seeds/names.txt", lines)


def test_descriptions_and_hooks(make_site):
    template = "{{ description }}{% for hook in hooks %} / {{ hook }}{% endfor %}"
    site = make_site(
        {
            "index.md": block("seed: core\ndensity: dense\npolities: auto"),
            "../subsector_templates/world.md.jinja": f"BEGIN {template} END",
        }
    )
    built = site.build("referee")
    lines = [
        world["hex"] + re.search("BEGIN(.*)END", built.text(world["url"]))[1]
        for world in answer(site.run, "export")["worlds"]
    ]
    hold("seeds/descriptions.txt", abridged(lines, 8, 8))


def test_regions():
    lines = []
    for number, profile in enumerate(PROFILES * 2):
        found = answer(run, "region", "--uwp", profile, "--seed", number)
        lines += [f"== {number}", *golden.region(found)]
    hold("seeds/regions.txt", lines)


def test_plots(make_site):
    site = make_site(
        {"index.md": block("seed: plots\ndensity: rift\nworlds: {0404: {}, 0405: {}}")}
    )
    lines = []
    for edge in ([], ["--advantage"], ["--disadvantage"]):
        for seed in "abcdefgh":
            plot = answer(site.run, "plot", "0404", "0405", "--dm", -1, "--seed", seed, *edge)
            dice = words(plot["dice"], "plot save days_late distance direction")
            result = words(plot, "outcome days arrival parsecs_astray direction nearest")
            lines.append(f"{' '.join([seed, *edge])}: {result} [{dice}]")
    hold("seeds/plots.txt", lines)


def test_fights(make_site):
    site = make_site({"index.md": (SEEDS / "fights.md").read_text("utf-8")})
    lines = []
    for seed, shown in (("a", 30), ("b", 0), ("c", 0)):
        for told in answer(site.run, "fight", "--seed", seed, "--runs", 20)["engagements"]:
            lines += [f"== {seed}", *golden.fight(told, shown)]
    hold("seeds/fights.txt", lines)
