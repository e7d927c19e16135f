"""For a fight at the table: ships' record sheets, and the card of tables."""

from collections.abc import Sequence

from mkdocs_subsector.campaign.blocks.ship import ShipSpec
from mkdocs_subsector.handouts.blocks import prose
from mkdocs_subsector.handouts.document import Document
from mkdocs_subsector.handouts.nodes import Node, beside, chapter, fitted, rules_table, title
from mkdocs_subsector.handouts.records import record
from mkdocs_subsector.rules.reference import TABLES

# How far type may shrink to keep a record to a page.
_SMALLEST = 0.4
_SMALLEST_WITH_NOTES = 0.62

# Each side of the card, row by row. A row is one wide table, or columns of tables.
CARD: dict[str, tuple[tuple[tuple[str, ...], ...], ...]] = {
    "Space combat: the fight": (
        (("initiative", "thrust"), ("boarding", "collision")),
        (("detection",),),
        (("attack",),),
        (("mac",), ("size-modifiers", "atmospheric-entry")),
    ),
    "Space combat: the damage": (
        (("weapons",),),
        (("hit-location",), ("scaling-damage", "crew-damage")),
        (("component-damage",),),
        (("morale",),),
    ),
}


def ship_sheets(document: Document, specs: Sequence[ShipSpec]) -> bytes:
    pages = []
    for spec in specs:
        home = document.campaign.home(spec.page)
        heading = title(spec.name, spec.kind, document.anchor(f"{home}#{spec.anchor}"))
        body = record(spec, prose(document, spec.notes, home))
        pages.append(
            chapter(
                "Ship record",
                fitted(heading, body, least=_SMALLEST_WITH_NOTES if spec.notes else _SMALLEST),
            )
        )
    return document.pdf(", ".join(spec.name for spec in specs), pages)


def combat_card(document: Document) -> bytes:
    sides = [
        chapter("Reference card", fitted(title(side), *map(_row, rows)))
        for side, rows in CARD.items()
    ]
    return document.pdf("Space combat", sides)


def _row(columns: tuple[tuple[str, ...], ...]) -> Node:
    return beside(*([rules_table(TABLES[name], 0.3) for name in names] for names in columns))
