"""For `python -m mkdocs_subsector.cli`, where the command is not on the path."""

from mkdocs_subsector.cli import main

main()
