"""Which files the players' site may hold."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import replace

from mkdocs_subsector.campaign.blocks.data_files import is_frozen_file
from mkdocs_subsector.campaign.campaign import Campaign
from mkdocs_subsector.campaign.markdown.includes import in_secret_folder
from mkdocs_subsector.campaign.markdown.links import links_in
from mkdocs_subsector.campaign.site import PAGE_ENDINGS
from mkdocs_subsector.campaign.spec import COMMENT_END, COMMENT_START, Page, Text, find

_ENDINGS = "|".join(re.escape(ending) for ending in PAGE_ENDINGS)
# MkDocs copies these as they are: verge.md~, verge.md.orig, verge.bak, #verge.md#, VERGE.MD.
_BACKUP = re.compile(
    rf"(?:{_ENDINGS})(?![a-z0-9])|~$|^[#~]|\.(?:bak|backup|bk|old|orig|rej|save|sw[nop]|te?mp)\d*$",
    re.IGNORECASE,
)
_OTHER_WAYS_TO_LINK = re.compile(r"\[\[([^\[\]|#]{1,300})|url\(['\"]?([^()'\"]{1,300})")
_NO_COMMENT_MARKS = str.maketrans({COMMENT_START: "\n", COMMENT_END: "\n"})


def always_secret(truth: Campaign) -> set[str]:
    """The files that no public link makes public."""
    site = truth.site
    data_files = {(site.root / path).resolve() for path in truth.data_files}
    data_names = tuple(file.name.casefold() for file in data_files)
    return {
        path
        for path in truth.files
        if _BACKUP.search(name := posixpath.basename(path))
        or is_frozen_file(site.files[path])
        or in_secret_folder(site.docs / path, site)
        or (site.docs / path).resolve() in data_files
        or any(name.casefold().startswith(f"{data}.") for data in data_names)
    }


def published_files(truth: Campaign, players: Campaign) -> frozenset[str]:
    used = _used(truth)
    public = _used(players) | {path.casefold() for path in truth.site.configured_files}

    def is_about_a_lost_world(path: str) -> bool:
        star_map, place = truth.atlas.note_hex(path) or (None, None)
        return bool(star_map and place and star_map.world_page(place) not in players.generated)

    return frozenset(
        path
        for path in truth.files - always_secret(truth)
        if path.casefold() in public or not (path.casefold() in used or is_about_a_lost_world(path))
    )


def without_secret_includes(whole: tuple[Page, ...], public: tuple[Page, ...]) -> tuple[Page, ...]:
    """Without the pages that are only there to be included in secret text."""
    while secret := {page.where.path for page in public} & (_included(whole) - _included(public)):
        public = tuple(page for page in public if page.where.path not in secret)
    return public


def _included(pages: tuple[Page, ...]) -> set[str]:
    return {
        line.where.path
        for page in pages
        for text in find(page, Text)
        for line in text.lines
        if line.where.path != page.where.path
    }


def _used(campaign: Campaign) -> set[str]:
    """All that its pages link to or include. Letter case is folded, as some systems fold it."""
    site = campaign.site
    included = _included(campaign.pages)
    used = {path for path in site.files if included and site.where(path).path in included}
    for page in campaign.pages:
        for setting in page.meta.values():
            if isinstance(setting, str):
                used |= {setting, _from(page.path, setting)}
        for text in find(page, Text):
            used.update(_linked(text))
    return {path.casefold() for path in used}


def _linked(text: Text) -> Iterator[str]:
    lines = tuple(
        replace(line, text=line.text.translate(_NO_COMMENT_MARKS))
        if COMMENT_START in line.text
        else line
        for line in text.lines
    )
    for link in links_in(Text(lines, text.page)):
        yield from link.possible_paths(text.page)
    for line in lines:
        for match in () if line.code else _OTHER_WAYS_TO_LINK.finditer(line.text):
            yield _from(text.page, match[1] or match[2])


def _from(page: str, path: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(page), path.strip()))
