"""Star maps on paper."""

from mkdocs_subsector.campaign.chart import Chart
from mkdocs_subsector.drawing.starmap import Scene, draw_map
from mkdocs_subsector.handouts.document import Document
from mkdocs_subsector.handouts.legend import legend
from mkdocs_subsector.handouts.nodes import Node, node

_SMALL_MAP = 61  # hexes: four parsecs round a world
_NARROW_MAP = 11  # columns of hexes


def star_chart(document: Document, chart: Chart, scene: Scene, tall: float = 99) -> Node:
    drawn = draw_map(scene, document.style, legend=False)
    spots = [(chart.entries[place].page, box) for place, box in drawn.boxes.items()]
    return document.drawing(drawn, f"Map: {scene.title}", spots, tall)


def chart_with_legend(document: Document, chart: Chart, scene: Scene) -> Node:
    """It fills the rest of the page. The legend stands beside a map that can spare the width."""
    if is_wide(scene):
        return [node("stretched", star_chart(document, chart, scene)), legend(document, scene, 5)]
    key = legend(document, scene, 1, airy=len(scene.hexes) > _SMALL_MAP)
    return node("charted", star_chart(document, chart, scene), legend=key)


def is_wide(scene: Scene) -> bool:
    return len({place.column for place in scene.hexes}) > _NARROW_MAP
