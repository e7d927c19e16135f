"""A sector's block is shown as any map's is."""

from mkdocs_subsector.pages.blocks.subsector import show

__all__ = ["show"]
