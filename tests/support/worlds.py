"""Worlds for tests that need no site."""

from dataclasses import replace

from mkdocs_subsector.dice import LabelledDice
from mkdocs_subsector.hexes import SECTOR, SUBSECTOR
from mkdocs_subsector.model import Profile, World
from mkdocs_subsector.rules.worlds.throws import holds_system, throw_world, with_profile


def world(label="0101", uwp="A767744-B", **fields):
    fields = {"name": f"World {label}", "pbg": "101", **fields}
    return with_profile(World(SECTOR.parse(label), label, **fields), Profile.read(uwp))


def thrown_worlds(seed, frame=SUBSECTOR, density="standard"):
    """By hex, with stand-in names."""
    dice = {place: LabelledDice(seed).of(str(place)) for place in frame}
    return {
        place: replace(throw_world(dice[place], place).world, name=f"World {place}")
        for place in frame
        if holds_system(dice[place], density)
    }
