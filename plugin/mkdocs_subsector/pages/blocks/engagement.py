"""An engagement's block becomes the story of one fight, beside the odds over many."""

from collections import Counter
from typing import NamedTuple

from markupsafe import Markup

from mkdocs_subsector.campaign.atlas import name_key
from mkdocs_subsector.campaign.blocks.engagement import EngagementSpec
from mkdocs_subsector.campaign.blocks.ship import ShipSpec
from mkdocs_subsector.campaign.fleet import (
    Fleet,
    engagement_of,
    fleet_in,
    fought,
    title_of,
)
from mkdocs_subsector.drawing.odds import odds_chart
from mkdocs_subsector.pages.sheet import Sheet
from mkdocs_subsector.rules.combat.engagement import Side


class Listing(NamedTuple):
    """A side's ships of one design."""

    spec: ShipSpec
    ships: int
    href: str


def show(sheet: Sheet, spec: EngagementSpec) -> str:
    memo = sheet.press.memo
    if "fleet" not in memo:
        memo["fleet"] = fleet_in(sheet.campaign)
    engagement = engagement_of(spec, memo["fleet"])
    fight, odds = fought(spec, engagement)
    return sheet.render(
        "engagement.md.jinja",
        spec=spec,
        title=title_of(spec),
        sides=[(side, _listings(sheet, side, memo["fleet"])) for side in engagement.sides],
        fight=fight,
        odds=odds,
        chart=Markup(odds_chart(odds)),
    )


def _listings(sheet: Sheet, side: Side, fleet: Fleet) -> list[Listing]:
    listings = []
    for name, count in Counter(ship.name for ship in side.ships).items():
        spec = fleet[name_key(name)]
        home = sheet.campaign.home(spec.page)
        address = "" if home == sheet.path else sheet.href(home)
        listings.append(Listing(spec, count, f"{address}#{spec.anchor}"))
    return listings
