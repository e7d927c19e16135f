"""The type size at which a world takes half a page of a booklet.

Typst can measure an entry, but that more than doubles a booklet's time and memory. So a plain
entry's lines are counted here, erring on the long side. Lengths are in points, as worlds.typ sets
them at full size.
"""

from math import ceil
from typing import NamedTuple

from mkdocs_subsector.handouts.nodes import Node, nodes_in, words_of
from mkdocs_subsector.handouts.paper import Paper

_POINTS_PER_MM = 72 / 25.4
_MARGINS_AND_GAP = 46  # millimetres
_MASTHEAD = 43
_PORTRAIT = 122  # which does not shrink
_ONE_LINE_MASTHEAD = {"name": 26, "place": 62, "codes": 52}  # characters
_MORE_MASTHEAD = 10  # for each further line


class _Style(NamedTuple):
    letters: int  # in a line
    line: float
    around: float


_SIDE = _Style(29, 8.8, 0.5)
_STORY = _Style(80, 12.1, 3.5)
_HOOK = _Style(77, 11.5, 0)
_FACT = _Style(71, 9.1, 1.6)
_SECTION = 19
_ASIDE = 29


def half_page_size(paper: Paper, head: Node, side: Node, body: Node) -> float:
    """As a share of the full size, or 0 where only measuring will do."""
    if len(head["name"]) > _ONE_LINE_MASTHEAD["name"]:
        return 0
    more = max(len(words_of(head[key])) // most for key, most in _ONE_LINE_MASTHEAD.items())
    room = (paper.height - _MARGINS_AND_GAP) / 2 * _POINTS_PER_MM
    for percent in range(100, 60, -2):
        size = percent / 100
        columns = _PORTRAIT + _depth(side, _SIDE, size), _depth(body, _STORY, size)
        if (_MASTHEAD + more * _MORE_MASTHEAD) * size + max(columns) <= room:
            return size
    return 0


def _depth(column: Node, style: _Style, size: float) -> float:
    def lines(words: Node, style: _Style) -> float:
        return ceil(len(words_of(words)) * size / style.letters) * style.line + style.around

    total = 0.0
    for each in nodes_in(column):
        match each.get("kind"):
            case "section":
                total += _SECTION
            case "paragraph":
                total += lines(each, style)
            case "fine" if style is _STORY:
                total += lines(each, _FACT) + _SECTION / 2
            case "list":
                total += _ASIDE + sum(lines(item, _HOOK) for item in each["items"])
            case "facts":
                total += sum(lines(row["words"], _FACT) for row in each["rows"])
    return total * size
