"""Small pieces of English."""

from collections.abc import Sequence

_NUMBERS = (
    *("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen"),
    "nineteen",
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")


def in_words(count: int) -> str:
    """Below a hundred."""
    if count < len(_NUMBERS):
        return _NUMBERS[count]
    return f"{_TENS[count // 10 - 2]}-{_NUMBERS[count % 10]}".removesuffix("-no")


def listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(items[:-1]), items[-1])))


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def two_figures(count: int) -> int:
    """Rounded down."""
    return count - count % int(10 ** max(len(str(count)) - 2, 0))
