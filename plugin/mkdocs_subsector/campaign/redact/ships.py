"""An engagement is as secret as the most secret of its ships."""

from mkdocs_subsector.campaign.atlas import name_key
from mkdocs_subsector.campaign.blocks.engagement import EngagementSpec, ShipRef
from mkdocs_subsector.campaign.blocks.ship import ShipSpec
from mkdocs_subsector.campaign.fleet import fleet_of
from mkdocs_subsector.campaign.spec import Page, find, rewrite


def without_unknown_ships(pages: tuple[Page, ...]) -> tuple[Page, ...]:
    """From pages that have already lost every ship which the players may not know."""
    fleet = fleet_of(find(pages, ShipSpec))

    def if_known(spec: EngagementSpec) -> EngagementSpec | None:
        return spec if all(name_key(ref.name) in fleet for ref in find(spec, ShipRef)) else None

    return rewrite(pages, EngagementSpec, if_known) if any(find(pages, EngagementSpec)) else pages
