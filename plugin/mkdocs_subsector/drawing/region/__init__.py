"""The map of a surface region."""

from mkdocs_subsector.drawing.region.sheet import RegionDrawing, draw_region

__all__ = ["RegionDrawing", "draw_region"]
