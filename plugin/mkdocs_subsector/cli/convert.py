"""`subsector convert`: a data file in another format, with no site."""

from pathlib import Path

import click

from mkdocs_subsector.campaign.site import read_bytes
from mkdocs_subsector.cli.listing import deliver_sector
from mkdocs_subsector.cli.options import choice, format_option, needs_no_site, output_option
from mkdocs_subsector.formats import BASE_CODES, FORMATS, MOST_BYTES, read_metadata, read_sector

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command()
@click.argument("file", type=_FILE)
@click.option(
    "--metadata",
    type=_FILE,
    metavar="XML",
    help="Traveller Map's file of names, borders and routes.",
)
@click.option(
    "--base-codes", type=choice(*BASE_CODES), help="How to read the base letters G and P."
)
@format_option("text", *FORMATS)
@output_option
@needs_no_site
def convert(
    file: Path, metadata: Path | None, base_codes: str | None, form: str, output: Path | None
) -> None:
    """Write a sector file in another format. Its content tells which format it is in."""
    data = read_sector(read_bytes(file, MOST_BYTES), file.as_posix(), base_codes=base_codes or "")
    if metadata:
        data = read_metadata(read_bytes(metadata, MOST_BYTES), metadata.as_posix(), data)
    deliver_sector(data, form, output)
