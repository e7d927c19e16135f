"""A map's legend, set as type so that it stays readable beside a map of any size."""

from mkdocs_subsector.drawing.starmap import Scene
from mkdocs_subsector.drawing.starmap.ink import Ink
from mkdocs_subsector.drawing.starmap.sheet import compose
from mkdocs_subsector.handouts.document import Document
from mkdocs_subsector.handouts.nodes import Node, node

_SWATCH = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-13 -9 26 18">{}</svg>'


def legend(document: Document, scene: Scene, columns: int, *, airy: bool = False) -> Node:
    ink = Ink(document.style)
    entries = [
        node(
            "symbol",
            entry.label,
            file=document.file(_SWATCH.format(ink.group("sheet", [entry.swatch]))),
        )
        for entry in compose(scene, ink).entries
    ]
    return node("legend", entries, columns=columns, gap=0.6 if airy else 0.05) if entries else ""
