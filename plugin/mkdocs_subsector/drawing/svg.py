"""What all drawings share: text that stays text, short numbers, and the styles."""

from functools import lru_cache
from typing import Literal

from mkdocs_subsector.formats.text import NOT_IN_XML

# `site` follows the page's light or dark scheme through CSS. The others carry literal colours,
# because PDF and PNG renderers draw `var()` as black.
Style = Literal["site", "light", "dark", "print", "mono"]

PRINT_FONT = "Open Sans"

_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})


@lru_cache(maxsize=8192)
def escape(text: str) -> str:
    """Safe as an element's text, and inside a double-quoted attribute."""
    return NOT_IN_XML.sub("", text).translate(_ENTITIES)


@lru_cache(maxsize=8192)
def number(value: float) -> str:
    text = f"{value:.1f}".removesuffix(".0")
    return "0" if text == "-0" else text
