"""The site's own `nav`, for one edition."""

import posixpath
from typing import Any
from urllib.parse import unquote

from mkdocs_subsector.campaign.campaign import Campaign


def nav_for(nav: Any, campaign: Campaign) -> Any:
    """Without entries for secrets, whose titles would give them away, or emptied sections."""
    site = campaign.site
    withheld = campaign.withheld | {
        unquote(site.url(path)).rstrip("/") for path in campaign.withheld
    }

    def kept(item: Any) -> Any:
        if isinstance(item, str):
            path = posixpath.normpath(item.partition("#")[0].replace("\\", "/")).lstrip("/")
            return None if path in withheld else campaign.homes.get(path, item)
        if isinstance(item, list) and item:
            return [new for old in item if (new := kept(old)) is not None] or None
        if isinstance(item, dict) and item:
            return {
                title: new for title, old in item.items() if (new := kept(old)) is not None
            } or None
        return item

    return kept(nav)
