"""A surface region: its map on one page, and its key on the next."""

from collections.abc import Sequence

from mkdocs_subsector.campaign.regions import Survey
from mkdocs_subsector.drawing.region import draw_region
from mkdocs_subsector.handouts.blocks import prose, region_place, secret
from mkdocs_subsector.handouts.document import Document
from mkdocs_subsector.handouts.nodes import Node, chapter, fine, node, sized, title
from mkdocs_subsector.rules.terrain.model import STARPORT_ID, Entry


def region_sheets(document: Document, surveys: Sequence[Survey]) -> bytes:
    pages = [region_pages(document, survey, 1) for survey in surveys]
    return document.pdf(", ".join(survey.name for survey in surveys), pages)


def region_pages(document: Document, survey: Survey, level: int, above: Node = "") -> Node:
    region, place = survey.region, region_place(survey)
    drawn = draw_region(region, document.style)
    spots = [(f"{place}-{key}", box) for key, boxes in drawn.links.items() for box in boxes]
    where: Node = ["On ", document.world_link(survey.entry)] if survey.entry else "On a world"
    under = [where, f", {region.profile}", " · Secret" * bool(survey.spec and survey.spec.secret)]
    key = [_line(document, survey, entry) for entry in region.entries]
    # The map has its own heading, so this one is only a bookmark.
    anchor = document.listed(survey.name, level, place)
    bookmark = node("bookmark", survey.name, level=level, anchor=anchor)
    return [
        chapter(
            survey.name,
            above,
            bookmark,
            node("stretched", document.drawing(drawn, f"Map of {survey.name}", spots)),
        ),
        chapter(
            survey.name,
            title(f"Key to {survey.name}", under, level=0),
            sized(0.86, node("columns", key, count=3)),
        ),
    ]


def _line(document: Document, survey: Survey, entry: Entry) -> Node:
    place, told = region_place(survey), survey.places.get(entry.id)
    return node(
        "keyed",
        entry.sentence,
        anchor=document.anchor(f"{place}-{entry.id}"),
        number="★" if entry.id == STARPORT_ID else entry.id,
        name=document.link(entry.name, place),
        remark=" · ".join(filter(None, (entry.what, entry.where))),
        area=entry.id == str(entry.area),
        more=[
            prose(document, told.notes, survey.page) if told is not None else "",
            secret(document, told.secret, survey.page) if told is not None else "",
            fine(node("muted", entry.dice), size=0.76) if document.referee and entry.dice else "",
        ],
    )
