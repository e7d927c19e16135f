"""What `subsector check` mentions, though it never fails a build."""

import re

from mkdocs_subsector.campaign.campaign import Campaign
from mkdocs_subsector.campaign.chart import Entry
from mkdocs_subsector.campaign.markdown.links import links_in
from mkdocs_subsector.errors import Location, Problems, quoted
from mkdocs_subsector.rules.worlds.plausible import oddities


def advise(campaign: Campaign, problems: Problems) -> None:
    for entry in campaign.entry_by_page.values():
        if where := _written_at(entry):
            world = entry.world
            for oddity in oddities(world, uncapped=entry.star_map.spec.uncapped):
                problems.advise(
                    where, f"{world.name} {world.label}, {world.profile}: {oddity}".strip()
                )
    _advise_on_links(campaign, problems)
    if campaign.players:
        _advise_on_secret_names(campaign, campaign.players, problems)


def _written_at(entry: Entry) -> Location | None:
    """Where its profile was pinned or imported, unless an event has changed it since."""
    spec = entry.star_map.spec
    if any(change.profile for change in spec.changes.get(entry.hex, ())):
        return None
    if (pin := spec.pins.get(entry.hex)) and pin.profile:
        return pin.where
    return spec.data.lines.get(spec.grid.numbering.local(entry.hex)) if spec.data else None


def _advise_on_links(campaign: Campaign, problems: Problems) -> None:
    paths = campaign.paths
    for _, text in campaign.texts():
        for link in links_in(text):
            named = link.possible_paths(text.page)
            has_ending = bool(named) and "." in named[0].rpartition("/")[2].strip(".")
            if has_ending and paths.isdisjoint(named) and not campaign.atlas.note_hex(named[0]):
                problems.advise(
                    link.where, f"{quoted(link.target)} is not in the docs folder", "Check the link"
                )


def _advise_on_secret_names(truth: Campaign, players: Campaign, problems: Problems) -> None:
    secret = set(truth.atlas.world_names()) - set(players.atlas.world_names()) - {""}
    if not secret:
        return
    pattern = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, sorted(secret)))})(?!\w)")
    for _, text in players.texts():
        for line in text.lines:
            for match in pattern.finditer(line.text):
                problems.advise(
                    line.where.down(line.text.count("\n", 0, match.start())),
                    f"the players can read the name {quoted(match[0])}, which their map lacks",
                    "If they should not know it, move the sentence into a secret",
                )
