"""The built-in styles. Campaigns depend on every word and weight here, and on their order."""

from typing import NamedTuple


class Style(NamedTuple):
    """A form names its parts, with `+` inside a word and a space between words."""

    share: int  # its weight in the mix
    forms: dict[str, int]  # with their weights
    parts: dict[str, str]  # with their choices


BUILT_IN = {
    "frontier": Style(1, {"head+tail": 1}, {"head": """Har Tor Mal Ken Wen Ash Bel Cor Dun Fal Gar
        Hal Kel Lan Mor Nor Pen Ral Sel Tal Var Wil Bran Cal Dar Fen Gal Hol Jar Kin Lor Mer Nel Os
        Per Ros Sal Ter Ul Ven""", "tail": """row ton by wick ford ley mont gate well den more field
        stead hurst worth dale combe ridge mark ward holt croft bury cott don land low man ney sey
        shaw stow thorn vane way wyn lock mere rick son"""}),
}  # fmt: skip
