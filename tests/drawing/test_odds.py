from xml.etree import ElementTree

import pytest

from mkdocs_subsector.drawing.odds import odds_chart
from mkdocs_subsector.rules.combat.fight import Outcome
from mkdocs_subsector.rules.combat.odds import Odds, Share

NASTY = '<b>"Us" & co\x00'
OUTCOMES = (
    (Outcome("boarded", NASTY, "Pirates"), Share(75, 100)),
    (Outcome("escaped", NASTY), Share(25, 100)),
)
ODDS = Odds(100, ("Pirates", NASTY), OUTCOMES, (Share(75, 100), Share(0, 100)), (), 5, (2, 9))


def test_the_chart_says_it_all_in_text():
    root = ElementTree.fromstring(odds_chart(ODDS))
    texts = set(root.itertext())
    assert {"Victory for Pirates", '<b>"Us" & co captured', "75% ±9", "0% ±4", "No victor"} <= texts
    assert '<b>"Us" & co escaped: 25% ±9' in root.get("aria-label")


def test_bars_and_whiskers_are_to_scale():
    root = ElementTree.fromstring(odds_chart(ODDS))
    track, first, _, second = (each for each in root if each.get("rx") == "2")
    left, full = float(track.get("x")), float(track.get("width"))
    assert [float(bar.get("width")) / full for bar in (first, second)] == [0.75, 0.25]
    whisker = root.find("{*}path").get("d").split("M")
    ends = [(float(move.split()[0]) - left) / full for move in whisker[1:3]]
    assert ends == pytest.approx([0.657, 0.825], abs=1e-3)
