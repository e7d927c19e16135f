"""Star maps, world pages and handouts from a block of Markdown."""
