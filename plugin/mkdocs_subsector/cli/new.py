"""`subsector new`: a starter campaign."""

import json
from importlib.resources import files
from pathlib import Path

import click

from mkdocs_subsector.cli.output import write_whole
from mkdocs_subsector.errors import UserError

STARTER = Path(str(files("mkdocs_subsector_templates"))) / "starter"
STARTER_SEED = "verge-7"


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--seed", default=STARTER_SEED, show_default=True, help="Any text.")
def new(folder: Path, seed: str) -> None:
    """Write a starter campaign that builds as it is."""
    # Build tools drop or obey files whose names begin with a dot, so ours begin with "dot-".
    targets = {
        folder.joinpath(
            *(part.replace("dot-", ".") for part in file.relative_to(STARTER).parts)
        ): file
        for file in sorted(STARTER.rglob("*"))
        if file.is_file()
    }
    if taken := [target for target in targets if target.exists()]:
        raise UserError(
            f"'{taken[0]}' is already there, so nothing was written", "Choose a new folder"
        )
    for target, file in targets.items():
        text = file.read_text("utf-8").replace("REQUIREMENT", requirement())
        if seed != STARTER_SEED:
            text = text.replace(STARTER_SEED, json.dumps(seed, ensure_ascii=False))
        write_whole(target, text)
    click.echo(f'Your campaign is in {folder}. To see it:\n\n  cd "{folder}"\n  mkdocs serve')


def requirement() -> str:
    """How a workflow can install this same release: from the public git address it came from."""
    from importlib.metadata import distribution
    from urllib.parse import urlsplit

    installed = distribution("mkdocs-subsector")
    origin = json.loads(installed.read_text("direct_url.json") or "{}")
    address = urlsplit(origin.get("url", ""))
    if "vcs_info" in origin and address.scheme == "https" and not address.username:
        return f"mkdocs-subsector @ git+{address.geturl()}@{origin['vcs_info']['commit_id']}"
    return f"mkdocs-subsector>={installed.version}"
