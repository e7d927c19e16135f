"""Counts and lists as a person would write them."""

from collections.abc import Sequence

_SMALL = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_LARGE = (
    "million",
    "billion",
    "trillion",
    "quadrillion",
    "quintillion",
    "sextillion",
    "septillion",
    "octillion",
    "nonillion",
    "decillion",
)


def people_words(count: int | None) -> str:
    """Exact below a million, and to three figures from there."""
    if not count:
        return "unknown" if count is None else "none"
    if count < 10**6:
        return f"{count:,}"
    rounded = round(count, 3 - len(str(count)))
    step = min((len(str(rounded)) - 7) // 3, len(_LARGE) - 1)
    return f"{rounded / 1000 ** (step + 2):,g} {_LARGE[step]}"


def counted(count: int, thing: str) -> str:
    """Such as "one belt" or "12 belts"."""
    return f"{_SMALL[count] if count < len(_SMALL) else count} {thing}{'s' * (count != 1)}"


def listed(items: Sequence[str]) -> str:
    return " and ".join([", ".join(items[:-1]), items[-1]]) if len(items) > 1 else "".join(items)


def capital(text: str) -> str:
    """Unlike `str.capitalize`, this leaves the rest alone."""
    return text[:1].upper() + text[1:]
