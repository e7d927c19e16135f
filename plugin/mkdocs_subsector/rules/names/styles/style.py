"""What a style is made of."""

from typing import NamedTuple


class Style(NamedTuple):
    """A form names its parts, with `+` inside a word and a space between words."""

    share: int  # its weight in the mix
    forms: dict[str, int]  # each with its weight
    parts: dict[str, str]  # each with its choices; one that is written twice is twice as likely
