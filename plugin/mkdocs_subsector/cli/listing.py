"""A map's worlds as text for people, or in a data format."""

from pathlib import Path

from mkdocs_subsector.cli.output import columns, deliver, say
from mkdocs_subsector.formats import SectorData, write_sector


def deliver_sector(data: SectorData, form: str, output: Path | None = None) -> None:
    if form == "text":
        deliver(_as_text(data), output)
        return
    written = write_sector(data, form)
    deliver(written.text, output)
    for notice in written.notices:
        say(notice)


def _as_text(data: SectorData) -> str:
    rows = [
        (
            world.label,
            "(uncharted)" if world.uncharted else world.name,
            world.profile.text,
            world.base_code,
            " ".join(world.codes),
            world.zone,
            world.pbg,
            world.allegiance,
        )
        for world in data.worlds
    ]
    headings = ("Hex", "Name", "Profile", "Bases", "Trade codes", "Zone", "PBG", "Allegiance")
    title = f"{data.name}\n\n" if data.name else ""
    return f"{title}{columns([headings, *rows])}\n"
