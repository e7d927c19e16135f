import pytest

from support.in_memory import messages, written
from support.sites import small_map

SITE = {
    "index.md": small_map("polities: [{code: Im, name: The Realm, capital: Harrow}]"),
    "lore/faith.md": "# The Old *Faith*\n\n## Rites",
}


def linked(text, **more):
    return (
        written({**SITE, **more, "log/year1/arrival.md": text})["log/year1/arrival.md"]
        .split("\n\n\n<script")[0]
        .strip()
    )


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("[[Harrow]]", "[Harrow](../../worlds/0304.md)"),
        ("[[ hARROW ]]", "[hARROW](../../worlds/0304.md)"),
        ("[[0304]]", "[Harrow](../../worlds/0304.md)"),
        ("[[the verge/0305]]", "[Tern](../../worlds/0305.md)"),
        ("[[Harrow|the *capital*]]", "[the *capital*](../../worlds/0304.md)"),
        ("| [[Harrow\\|it]] |", "| [it](../../worlds/0304.md) |"),
        ("[[The\nRealm]]", "[The Realm](../../worlds/polities/im.md)"),
        ("[[the old faith]]", "[the old faith](../../lore/faith.md)"),
        ("[[faith#Rites|rites]]", "[rites](../../lore/faith.md#rites)"),
        ("[[The Verge]]", "[The Verge](../../index.md)"),
        ("- a\n\n    [[Tern]]", "- a\n\n    [Tern](../../worlds/0305.md)"),
    ],
)
def test_wikilinks(typed, expected):
    assert linked(typed) == expected


@pytest.mark.parametrize(
    "code",
    [
        "`[[Harrow]]`",
        "``a ` [[Harrow]]\nb``",
        "```\n[[Harrow]]\n```",
        "a\n\n    [[Harrow]]",
        "\\[[Harrow]]",
    ],
)
def test_never_inside_code(code):
    assert linked(code) == code


def test_an_unknown_link_is_one_warning_with_the_nearest_names():
    (message,) = messages({**SITE, "log.md": "---\na: b\n---\nWe came\nto [[Harow]]."})
    assert (
        message == "warning docs/log.md:5: the link 'Harow' leads nowhere. Did you mean 'Harrow'?"
    )


def test_an_ambiguous_link_says_how_to_settle_it():
    site = {**SITE, "rim.md": small_map(title="Rim") + "\n[[Tern]] [[0304]]"}
    (message,) = messages({**site, "log.md": "[[Tern]] [[Rim/0305]]"})
    assert message.startswith("warning docs/log.md:1:")
    assert "[[The Verge/0305]] or [[Rim/0305]]" in message
    assert "[Tern](rim/0305.md) [Harrow](rim/0304.md)" in written(site)["rim.md"]


def test_a_world_gathers_the_pages_that_mention_it_in_order():
    logs = {f"log/{n}.md": f"# Log {n}\n\n[[Tern]] and [[tern]]" for n in (10, 2)}
    other = {"a.md": "# Plain\n\n[it](worlds/0305.md)", "worlds/0304-harrow.md": "Near [[Tern]]."}
    page = written({**SITE, **logs, **other})["worlds/0305.md"]
    listed = [
        line for line in page.partition("## Mentioned in")[2].split("\n") if line.startswith("- ")
    ]
    assert listed == [
        "- [Plain](../a.md)",
        "- [Log 2](../log/2.md)",
        "- [Log 10](../log/10.md)",
        "- [Harrow](0304.md)",
    ]


def test_a_link_to_a_note_leads_to_its_world():
    found = linked("[it](../../worlds/0304-harrow.md#port)", **{"worlds/0304-harrow.md": "## Port"})
    assert found == "[it](../../worlds/0304.md#port)"
