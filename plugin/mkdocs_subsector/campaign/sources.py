"""The first step: a site's pages, read into specs."""

from dataclasses import dataclass, replace
from importlib import import_module
from importlib.util import find_spec

from mkdocs_subsector.campaign import limits
from mkdocs_subsector.campaign.blocks.values import Value
from mkdocs_subsector.campaign.blocks.yaml_tree import parse
from mkdocs_subsector.campaign.markdown.front_matter import front_matter
from mkdocs_subsector.campaign.markdown.includes import Includer, in_secret_folder
from mkdocs_subsector.campaign.markdown.scan import split_lines
from mkdocs_subsector.campaign.reader import Reader
from mkdocs_subsector.campaign.site import Site, is_page, read_bytes
from mkdocs_subsector.campaign.spec import Block, Page, rewrite
from mkdocs_subsector.errors import Problems, SourceError, located
from mkdocs_subsector.formats.text import decode


@dataclass(frozen=True)
class Sources:
    pages: tuple[Page, ...]
    files: frozenset[str]  # all in the docs folder that is not a page
    data_files: frozenset[str]  # what blocks read, named from the site's folder
    whole: bool = True  # false if a page or a map could not be read at all


def read_sources(site: Site, problems: Problems) -> Sources:
    reading = _Reading(site, problems)
    if site.snippets:
        with problems.catching(), located(where := site.where_option("auto_append")):
            Includer(site, site.snippets, problems).refuse_appended_secrets(where)
    pages = []
    paths = sorted(filter(is_page, site.files))
    for path in paths:
        with problems.catching():
            pages.append(reading.page(path))
    files = frozenset(site.files).difference(paths)
    whole = reading.whole and len(pages) == len(paths)
    return Sources(tuple(pages), files, frozenset(reading.data_files), whole)


class _Reading:
    def __init__(self, site: Site, problems: Problems) -> None:
        self.site = site
        self.problems = problems
        self.data_files: set[str] = set()
        self.blocks = 0
        self.whole = True

    def page(self, path: str) -> Page:
        top, source = self.site.where(path), self.site.files[path]
        with located(top):
            text = (
                source
                if isinstance(source, str)
                else decode(read_bytes(source, limits.PAGE_BYTES), top.path)
            )
        meta, secret, front_lines = front_matter(text, top)
        reader = Reader(self.site, path, self.problems, self.data_files)
        errors = len(self.problems.errors)
        body = reader.text(split_lines(text, top)[front_lines:])
        self.whole &= errors == len(self.problems.errors)
        body = rewrite(body, Block, lambda block: self._block(block, reader))
        secret = secret or in_secret_folder(self.site.docs / path, self.site)
        return Page(path, top, body, meta, secret)

    def _block(self, block: Block, reader: Reader) -> Block | None:
        self.blocks += 1
        if self.blocks > limits.BLOCKS_PER_SITE:
            self.problems.error(
                block.where, f"the site has more than {limits.BLOCKS_PER_SITE:,} blocks", "Split it"
            )
            self.problems.stop_on_errors()
        # A file that is included inside a block holds pins, and maybe a seed.
        self.data_files.update({where.path for _, where in block.source} - {block.where.path})
        with self.problems.catching():
            module = f"mkdocs_subsector.campaign.blocks.{block.kind}"
            if find_spec(module) is None:
                raise SourceError(block.where, f"{block.kind} blocks do not work yet", "Remove it")
            value = Value(parse(block), block.kind, block.where, reader)
            return replace(block, source=(), spec=import_module(module).read(value))
        self.whole &= block.kind not in ("subsector", "sector")
        return None
