"""A `Site` from MkDocs' settings and files."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File

from mkdocs_subsector.campaign.site import Site, Snippets
from mkdocs_subsector.host.options import Options


def config_file(config: MkDocsConfig) -> Path:
    return Path(config.config_file_path or "mkdocs.yml").absolute()


def site_of(
    config: MkDocsConfig, files: Iterable[File], options: Options, *, drafts: bool = False
) -> Site:
    """Of `files`, those of the theme and those that the settings exclude are left out."""
    root = config_file(config).parent
    sources: dict[str, Path | str] = {}
    for file in files:
        if not (file.inclusion.is_in_serve() if drafts else file.inclusion.is_included()):
            continue
        if file.src_dir == config.docs_dir and file.abs_src_path:
            sources[file.src_uri] = Path(file.abs_src_path)
        elif file.is_documentation_page():
            sources[file.src_uri] = file.content_string
    settings = (
        config.extra_css,
        config.extra_javascript,
        config.nav,
        config.extra,
        dict(config.theme),
    )
    return Site(
        root=root,
        docs=Path(config.docs_dir),
        files=sources,
        name=config.site_name,
        directory_urls=config.use_directory_urls,
        snippets=_snippets(config, root),
        templates=Path(os.path.normpath(root / options.templates)),
        configured_files=frozenset(_strings(settings)),
        today=options.today,
        party=options.party,
        paper=options.paper,
        handouts=options.handouts,
        option_lines=options.lines,
    )


def _snippets(config: MkDocsConfig, root: Path) -> Snippets | None:
    name = next(
        (each for each in config.markdown_extensions if "pymdownx.snippets" in str(each)), None
    )
    if name is None:
        return None
    settings = config.mdx_configs.get(name) or {}
    return Snippets(
        folders=tuple(root / os.fspath(base) for base in _listed(settings.get("base_path", "."))),
        must_exist=bool(settings.get("check_paths")),
        dedent=bool(settings.get("dedent_subsections")),
        appended=tuple(_listed(settings.get("auto_append", []))),
    )


def _listed(setting: Any) -> list[Any]:
    return setting if isinstance(setting, list) else [setting]


def _strings(setting: object) -> Iterator[str]:
    if isinstance(setting, dict):
        setting = list(setting.values())
    if isinstance(setting, list | tuple):
        for part in setting:
            yield from _strings(part)
    elif setting:
        yield str(setting)
