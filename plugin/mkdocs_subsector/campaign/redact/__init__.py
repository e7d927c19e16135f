"""From the whole truth to what the players may know. No later step ever sees a secret."""

from dataclasses import replace

from mkdocs_subsector.campaign.campaign import Campaign
from mkdocs_subsector.campaign.redact.files import published_files, without_secret_includes
from mkdocs_subsector.campaign.redact.links import without_secret_links
from mkdocs_subsector.campaign.redact.news import as_heard
from mkdocs_subsector.campaign.redact.text import without_secret_text
from mkdocs_subsector.campaign.spec import Page


def for_players(truth: Campaign, written: tuple[Page, ...]) -> Campaign:
    """`written` holds the pages as they are before any event changes a map."""
    pages = without_secret_includes(written, without_secret_text(written))
    players = without_secret_links(as_heard(truth, pages), truth)
    players = replace(players, files=published_files(truth, players))
    return replace(players, withheld=frozenset(truth.paths - players.paths))
