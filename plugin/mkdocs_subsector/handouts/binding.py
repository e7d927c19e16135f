"""A long handout is set in several runs and then bound, since Typst keeps a whole run in memory.

A link that leaves its run is written as a web address, and so is a mark at the place that it
leads to. Binding joins the two.
"""

import io
import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from mkdocs_subsector.handouts.nodes import Node, nodes_in
from mkdocs_subsector.handouts.typesetting import forget

# In bytes of words and pictures. Typst needs about 600 times as much memory.
WHOLE_WEIGHT = 1_000_000  # the most that is set in one go
RUN_WEIGHT = 400_000  # less, to leave room for binding
_SVG_WEIGHT = 0.3  # against as many bytes of words
_LINK, _MARK = "subsector-link:", "subsector-mark:"
_MOST_PASSES = 4

Setter = Callable[[Node, dict[str, Any]], bytes]  # from a body, and what it must know of the rest


@dataclass
class _Run:
    body: list[Node] = field(default_factory=list)
    told: dict[str, Any] = field(default_factory=dict)
    pdf: bytes = b""
    pages: int = 0
    marks: dict[str, int] = field(default_factory=dict)  # the index of each one's page

    def names(self, key: str, *kinds: str) -> set[str]:
        return {each[key] for each in nodes_in(self.body) if each.get("kind") in kinds} - {""}


def set_in_runs(
    chapters: Sequence[Node],
    files: Mapping[str, bytes],
    set_run: Setter,
    progress: Callable[[str], None],
) -> bytes:
    weights = [_weight(chapter, files) for chapter in chapters]
    runs = list(_runs(chapters, weights))
    if len(runs) == 1 or sum(weights) <= WHOLE_WEIGHT:
        progress("Setting the pages")
        return set_run(chapters, {"before": 0, "away": {}, "marked": {}})
    here = [run.names("name", "anchor") for run in runs]
    away = [
        run.names("to", "link", "folio", "spot") - own for run, own in zip(runs, here, strict=True)
    ]
    wanted, numbers = set[str]().union(*away), dict[str, int]()
    # A run is set again when the page numbers that it prints have changed.
    for _ in range(_MOST_PASSES):
        before = 0
        for index, run in enumerate(runs):
            printed = run.names("to", "folio")
            told = {
                "before": before,
                "away": {at: numbers.get(at, 0) * (at in printed) for at in sorted(away[index])},
                "marked": dict.fromkeys(sorted(here[index] & wanted), True),
            }
            if told != run.told:
                progress(f"Setting part {index + 1} of {len(runs)}{' again' * bool(run.told)}")
                run.told, run.pdf = told, set_run(run.body, told)
                forget()
                _read_marks(run)
            numbers |= {name: before + page + 1 for name, page in run.marks.items()}
            before += run.pages
    progress(f"Binding {before} pages")
    return _bound(runs)


def _weight(chapter: Node, files: Mapping[str, bytes]) -> float:
    names = (each.get("file", "") for each in nodes_in(chapter))
    drawn = sum(len(files[name]) for name in names if name.endswith(".svg"))
    return len(json.dumps(chapter)) + drawn * _SVG_WEIGHT


def _runs(chapters: Sequence[Node], weights: list[float]) -> Iterator[_Run]:
    run, total = _Run(), 0.0
    for chapter, weight in zip(chapters, weights, strict=True):
        if run.body and total + weight > RUN_WEIGHT:
            yield run
            run, total = _Run(), 0
        run.body.append(chapter)
        total += weight
    yield run


def _addresses(page: Any) -> Iterator[tuple[Any, Any, str]]:
    for reference in page.get("/Annots", ()):
        annotation = reference.get_object()
        yield reference, annotation, str(annotation.get("/A", {}).get("/URI", ""))


def _read_marks(run: _Run) -> None:
    from pypdf import PdfReader  # slow to load, and most handouts are one run

    with PdfReader(io.BytesIO(run.pdf)) as part:
        run.pages = len(part.pages)
        run.marks = {
            address.removeprefix(_MARK): index
            for index, page in enumerate(part.pages)
            for _, _, address in _addresses(page)
            if address.startswith(_MARK)
        }


def _bound(runs: list[_Run]) -> bytes:
    from pypdf import PdfReader, PdfWriter
    from pypdf.generic import ArrayObject, Destination, Fit, NameObject

    book = PdfWriter()
    for run in runs:
        # The writer holds on to each reader, so closing one halves the memory that binding takes.
        with PdfReader(io.BytesIO(run.pdf)) as part:
            book.append(part)
            book.metadata = part.metadata
    places, links = {}, []
    for page in book.pages:
        kept = ArrayObject()
        for reference, annotation, address in _addresses(page):
            if address.startswith(_MARK) and page.indirect_reference:
                view = Fit.xyz(0, annotation["/Rect"][3] + 14)
                place = Destination("", page.indirect_reference, view).dest_array
                places[address.removeprefix(_MARK)] = place
                continue
            kept.append(reference)
            if address.startswith(_LINK):
                links.append((annotation, address.removeprefix(_LINK)))
        page[NameObject("/Annots")] = kept
    for annotation, name in links:
        del annotation["/A"]
        annotation[NameObject("/Dest")] = places[name]
    stream = io.BytesIO()
    book.write(stream)
    return stream.getvalue()
