"""Which events the players have heard of. The others, and their changes, do not exist for them."""

from dataclasses import replace

from mkdocs_subsector.campaign.blocks.event import Event
from mkdocs_subsector.campaign.campaign import Campaign
from mkdocs_subsector.campaign.events import in_order, with_changes
from mkdocs_subsector.campaign.redact.worlds import as_players_see, with_pages
from mkdocs_subsector.campaign.references import Arrival
from mkdocs_subsector.campaign.spec import Page, find, rewrite
from mkdocs_subsector.campaign.spread import Spread


def as_heard(truth: Campaign, pages: tuple[Page, ...]) -> Campaign:
    before = as_players_see(truth, pages)
    spread = Spread(before, truth.journey)
    events = list(find(pages, Event))
    reports = {event.key: spread.of(event) for event in events}
    heard = [event for event in events if reports[event.key].known]

    # An event may stand in the note of a world that only another event reveals, or reveal its own
    # place. So take all that news allows, and give up those that the players then cannot see.
    players = before
    while heard:
        players = as_players_see(truth, with_changes(pages, heard))
        visible = {event.key for event in players.specs(Event)}
        if all(event.key in visible for event in heard):
            break
        heard, players = [event for event in heard if event.key in visible], before

    known = {event.key for event in heard}
    if events:
        kept = rewrite(players.pages, Event, lambda event: event if event.key in known else None)
        players = with_pages(players, kept)
    news = [replace(reports[event.key], event=event) for event in in_order(players.specs(Event))]
    return replace(players, news=tuple(news), journey=_so_far(truth, players), before=before)


def _so_far(truth: Campaign, players: Campaign) -> tuple[Arrival, ...]:
    past = truth.journey_so_far
    if past and not players.entry(past[-1].at):
        return ()
    return tuple(stop for stop in past if players.entry(stop.at))
