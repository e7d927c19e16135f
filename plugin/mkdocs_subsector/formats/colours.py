"""Colours as CSS writes them."""


def parse_colour(text: str) -> str | None:
    """`#rrggbb` for a CSS name, `#rgb`, `#rrggbb` or `rgb()`, and None for anything else."""
    from tinycss2.color3 import RGBA, parse_color  # type: ignore[import-untyped]

    colour = parse_color(text) if len(text) <= 40 else None
    if not isinstance(colour, RGBA) or not colour.alpha:
        return None
    return "#" + "".join(f"{round(255 * min(max(part, 0), 1)):02x}" for part in colour[:3])
