"""DMs, prices and shares as they are written in a sentence or a cell."""

from collections.abc import Mapping


def signed(dm: int) -> str:
    return f"{dm:+}".replace("-", "−")


def amount(value: float) -> str:
    return f"{value:,.2f}".rstrip("0").rstrip(".")


def price(credits: int) -> str:
    return f"MCr {amount(credits / 1_000_000)}" if credits >= 100_000 else f"Cr {credits:,}"


def percent(share: float) -> str:
    """Never 0% or 100% for what is neither impossible nor certain."""
    if 0 < share < 0.01:
        return "<1%"
    return ">99%" if 0.99 < share < 1 else f"{share:.0%}"


def each_modifier(modifiers: Mapping[str, int]) -> list[str]:
    return [f"{reason} {signed(dm)}" for reason, dm in modifiers.items() if dm]
