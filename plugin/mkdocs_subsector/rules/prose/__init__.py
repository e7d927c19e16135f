"""Descriptions and adventure hooks, as plain text that follows from a world's profile."""

from mkdocs_subsector.rules.prose.adventures import hooks
from mkdocs_subsector.rules.prose.description import describe

__all__ = ["describe", "hooks"]
