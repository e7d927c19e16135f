"""The site that a command works on."""

import logging
from dataclasses import dataclass
from pathlib import Path

import click
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException
from mkdocs.structure.files import get_files

from mkdocs_subsector.campaign.atlas import name_key
from mkdocs_subsector.campaign.campaign import Campaign
from mkdocs_subsector.campaign.loading import load
from mkdocs_subsector.campaign.site import Edition, Site, edition_from_environment, edition_named
from mkdocs_subsector.campaign.star_map import StarMap
from mkdocs_subsector.cli.output import say
from mkdocs_subsector.errors import Problems, UserError, in_order, quoted
from mkdocs_subsector.host.options import Options, read_options
from mkdocs_subsector.host.site import site_of


@dataclass(frozen=True)
class Project:
    config_file: Path
    config: MkDocsConfig
    options: Options
    site: Site
    has_plugin: bool

    def edition(self, *, referees_tool: bool = False) -> Edition:
        """The flag counts first, then the environment, then the plugin's option."""
        if flag := click.get_current_context().meta.get("subsector.edition"):
            return edition_named(flag)
        usual = "referee" if referees_tool else self.options.edition or "player"
        return edition_from_environment() or usual

    def campaign(self, *, referees_tool: bool = False) -> Campaign:
        problems = Problems()
        campaign = load(self.site, self.edition(referees_tool=referees_tool), problems)
        for warning in in_order(problems.warnings):
            say(f"Warning: {warning}")
        return campaign


def config_path() -> Path | None:
    given: Path | None = click.get_current_context().meta.get("subsector.config_file")
    if given and not given.is_dir():
        return given
    files = [(given or Path()) / name for name in ("mkdocs.yml", "mkdocs.yaml", "properdocs.yml")]
    return next((file for file in files if file.is_file()), None)


def open_project(config_file: Path | None = None) -> Project:
    file = config_file or config_path()
    if not file or not file.is_file():
        raise UserError(
            f"there is no {quoted(str(file)) if file else 'mkdocs.yml in this folder'}",
            "Go to your campaign's folder, name its mkdocs.yml with -f, or start one with "
            "'subsector new'",
        )
    file = file.absolute()
    config = _load_settings(file)
    plugin = config.plugins.get("subsector")
    options = read_options(getattr(plugin, "given", {}), file)
    return Project(
        file, config, options, site_of(config, get_files(config), options), plugin is not None
    )


def maps_on(campaign: Campaign, page: str | None) -> list[StarMap]:
    """The maps that PAGE means: a path from here or the docs folder, or a map's name."""
    if not campaign.maps:
        raise UserError("the site has no map", "Add a subsector block to a page")
    if page is None:
        return campaign.maps
    site, typed = campaign.site, page.replace("\\", "/")
    files = {(folder / typed).resolve() for folder in (Path(), site.root, site.docs)}
    found = [each for each in campaign.maps if (site.docs / each.page).resolve() in files]
    found = found or [
        each
        for each in campaign.maps
        if name_key(page) in (name_key(each.name), name_key(each.folder))
    ]
    if not found:
        raise UserError(f"{quoted(page)} has no map", f"Name one of: {_choices(campaign.maps)}")
    return found


def one_map(campaign: Campaign, page: str | None) -> StarMap:
    star_map, *others = maps = maps_on(campaign, page)
    if others:
        raise UserError(
            f"{quoted(page) if page else 'the site'} has several maps",
            f"Name one of: {_choices(maps)}",
        )
    return star_map


def _choices(maps: list[StarMap]) -> str:
    pages = [star_map.page for star_map in maps]
    return ", ".join(each.page if pages.count(each.page) == 1 else each.folder for each in maps)


def _load_settings(file: Path) -> MkDocsConfig:
    """MkDocs logs what is wrong with its settings, and raises only that something is."""
    messages: list[str] = []

    class Listener(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            messages.append(record.getMessage())

    logger, listener = logging.getLogger("mkdocs"), Listener(logging.ERROR)
    logger.addHandler(listener)
    try:
        return load_config(str(file), strict=False)
    except MkDocsException as error:
        raise UserError(f"{file.name}: {' '.join(messages) or error.message}") from error
    finally:
        logger.removeHandler(listener)
