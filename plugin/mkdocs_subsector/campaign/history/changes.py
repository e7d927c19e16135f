"""How two versions of one edition differ. Given the players' editions, it knows no secret."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from mkdocs_subsector.campaign.blocks.event import Event
from mkdocs_subsector.campaign.blocks.ship import ShipSpec
from mkdocs_subsector.campaign.borders import Power
from mkdocs_subsector.campaign.campaign import Campaign, News
from mkdocs_subsector.campaign.history.wording import (
    Change,
    Detail,
    altered,
    exchanged,
    paired,
    status_of,
)
from mkdocs_subsector.campaign.history.worlds import Version, world_changes
from mkdocs_subsector.campaign.history.writings import essence, opening, reworded
from mkdocs_subsector.campaign.map_spec import MapSpec
from mkdocs_subsector.campaign.markdown.titles import page_title
from mkdocs_subsector.campaign.spec import Page, Text
from mkdocs_subsector.campaign.star_map import StarMap
from mkdocs_subsector.rules.worlds.wording import counted

T = TypeVar("T")

_MOST_HEXES = 6  # that are listed, and not counted


def compare(old: Campaign | None, new: Campaign) -> list[Change]:
    """`old` is None for a time before the site."""
    before, after = Version(old, _moved_maps(old, new)), Version(new, {})
    changes = [
        *_campaign_changes(old, new),
        *(_map_change(*pair, new) for pair in paired(before.maps, after.maps)),
        *world_changes(before, after),
        *(_polity_change(*pair, before, after) for pair in paired(_powers(before), _powers(after))),
        *(_event_change(*pair, new) for pair in paired(_news(old), _news(new))),
        *(_ship_change(*pair) for pair in paired(_ships(old), _ships(new))),
        *(_page_change(*pair, new) for pair in paired(_pages(old), _pages(new))),
    ]
    return [change for change in changes if change.details]


def _moved_maps(old: Campaign | None, new: Campaign) -> dict[str, str]:
    """The new folder of each map that kept its name, and no more."""
    folders = old.atlas.maps if old else {}
    arrived = {each.name: each.folder for each in new.maps if each.folder not in folders}
    return {
        folder: arrived.pop(each.name)
        for folder, each in folders.items()
        if folder not in new.atlas.maps and each.name in arrived
    }


def _either(old: T | None, new: T | None) -> T:
    return next(each for each in (new, old) if each is not None)


def _keyed(items: Iterable[T], key: Callable[[T], str]) -> dict[tuple[str, int], T]:
    """Several with one key are told apart by their order."""
    seen: Counter[str] = Counter()
    keyed = {}
    for item in items:
        seen[key(item)] += 1
        keyed[key(item), seen[key(item)]] = item
    return keyed


def _texts(text: Text | None) -> list[Text]:
    return [text] if text else []


def _campaign_changes(old: Campaign | None, new: Campaign) -> Iterator[Change]:
    def facts(campaign: Campaign) -> dict[str, str]:
        party = campaign.party.world.title if campaign.party else ""
        return {"today": str(campaign.today or ""), "the party": party}

    details = []
    for each in altered(facts(old) if old else {}, facts(new)):
        now = f"is now {'at ' * (each.topic != 'today')}{each.after}"
        words = f"{each.topic} {now if each.after else 'is no longer given'}"
        details.append(Detail(each.topic, words, each.before, each.after))
    yield Change("campaign", new.site.name, "changed", tuple(details))


def _map_change(old: StarMap | None, new: StarMap | None, campaign: Campaign) -> Change:
    def facts(star_map: StarMap) -> dict[str, str]:
        frame, spec = star_map.frame, star_map.spec
        return {
            "name": star_map.name,
            "folder": star_map.folder,
            "place on the chart": f"[{frame.left // 8}, {frame.top // 10}]" * spec.on_chart,
            "seed": (spec.seed or "") * (campaign.edition == "referee"),
            **{f"subsector {letter}": name for letter, name in star_map.subsectors.items()},
        }

    if old and new:
        details = list(altered(facts(old), facts(new)))
    elif new:
        details = [Detail("map", f"new map, with {counted(len(new.worlds), 'system')}")]
    else:
        details = [Detail("map", "the map is gone")]
    name = _either(old, new).name
    return Change("map", name, status_of(old, new), tuple(details), name)


def _powers(version: Version) -> dict[tuple[str, int], Power]:
    powers = version.campaign.powers if version.campaign else []
    # Maps that stand alone may each have a polity with one code.
    keys = {each: key for key, each in version.maps.items() if not each.spec.on_chart}
    return _keyed(powers, lambda power: f"{keys.get(power.star_map, '')}/{power.polity.code}")


def _polity_change(old: Power | None, new: Power | None, before: Version, after: Version) -> Change:
    if old and new:
        was, now = _territory(old, before), _territory(new, after)
        details = [
            *altered(_polity_facts(old, before), _polity_facts(new, after)),
            *_hexes("gains", [label for key, label in now.items() if key not in was]),
            *_hexes("loses", [label for key, label in was.items() if key not in now]),
            *exchanged("domains", *map(_domains, (old, new))),
        ]
        if not details and _domain_hexes(old) != _domain_hexes(new):
            details.append(Detail("domains", "the borders of its domains have moved"))
    elif new:
        facts = _polity_facts(new, after)
        seat = f", ruled from {facts['capital']}" * bool(facts["capital"])
        details = [Detail("polity", f"new polity{seat}")]
    else:
        details = [Detail("polity", "is gone")]
    if new:
        notes = [*old.notes, *before.notes(old.page)] if old else []
        details += reworded("notes", notes, [*new.notes, *after.notes(new.page)])
    power = _either(old, new)
    name = power.star_map.name
    return Change("polity", power.polity.name, status_of(old, new), tuple(details), name)


def _polity_facts(power: Power, version: Version) -> dict[str, str]:
    polity, campaign = power.polity, version.campaign
    seat = campaign and polity.capital and campaign.entry_at(power.star_map.folder, polity.capital)
    return {
        "name": polity.name,
        "capital": seat.world.title if seat else "",
        "colour": polity.color,
    }


def _territory(power: Power, version: Version) -> dict[object, str]:
    chart = version.campaign.chart_of(power.star_map) if version.campaign else None
    return {
        version.address(star_map, place): star_map.grid.label(place)
        for place in sorted(power.polity.hexes)
        if chart and (star_map := chart.map_at(place))
    }


def _hexes(verb: str, labels: list[str]) -> Iterator[Detail]:
    if labels:
        every = ", ".join(labels)
        words = f"hex{'es' * (len(labels) > 1)} {every}"
        words = words if len(labels) <= _MOST_HEXES else f"{len(labels)} hexes"
        values = (None, every) if verb == "gains" else (every, None)
        yield Detail("border", f"{verb} {words}", *values)


def _domains(power: Power) -> list[str]:
    return [f"the domain {domain.name}" for domain in power.polity.domains]


def _domain_hexes(power: Power) -> list[object]:
    return [set(map(power.star_map.frame.local, each.hexes)) for each in power.polity.domains]


def _news(campaign: Campaign | None) -> dict[tuple[str, int], tuple[News, str]]:
    """Each event, and the name of its place."""
    placed = [
        (
            news,
            entry.world.title if (entry := campaign.entry(news.event.at)) else news.event.at.typed,
        )
        for campaign in filter(None, [campaign])
        for news in campaign.news
    ]
    return _keyed(placed, lambda pair: pair[0].event.title)


def _event_change(
    old: tuple[News, str] | None, new: tuple[News, str] | None, campaign: Campaign
) -> Change:
    news, place = _either(old, new)
    event = news.event
    if old and new:
        was = old[0].event
        details = list(altered({"date": str(was.date)}, {"date": str(event.date)}))
        if was.at.typed != event.at.typed:
            details += altered({"place": old[1]}, {"place": place})
        details += reworded("text", _texts(was.text), _texts(event.text))
        if campaign.edition == "referee" and essence(was.changes) != essence(event.changes):
            details.append(Detail("changes", "its changes to the map are different"))
        if old[0].known != news.known:
            words = "have now heard of it" if news.known else "no longer know of it"
            details.append(Detail("secrecy", f"the players {words}"))
    elif new:
        story = f": “{opening(event.text)}”" * bool(opening(event.text))
        details = [Detail("event", f"new event at {place}, {event.date}{story}")]
    else:
        details = [Detail("event", "the event is gone")]
    return Change("event", event.title, status_of(old, new), tuple(details))


def _ships(campaign: Campaign | None) -> dict[tuple[str, int], ShipSpec]:
    return _keyed(campaign.specs(ShipSpec) if campaign else (), lambda spec: spec.name)


def _ship_change(old: ShipSpec | None, new: ShipSpec | None) -> Change:
    if old and new:
        details = [
            *altered(_ship_facts(old), _ship_facts(new)),
            *exchanged("fittings", _fittings(old), _fittings(new)),
            *exchanged("crew", map(str, old.people), map(str, new.people)),
            *reworded("notes", _texts(old.notes), _texts(new.notes)),
        ]
    else:
        details = [Detail("ship", f"new ship of {new.ship.tons:,g} tons" if new else "is gone")]
    return Change("ship", _either(old, new).name, status_of(old, new), tuple(details))


def _ship_facts(spec: ShipSpec) -> dict[str, str]:
    ship = spec.ship
    numbers = {
        "tons": ship.tons,
        "tech level": ship.tl,
        "thrust": ship.thrust,
        "jump": ship.jump,
        "armour": ship.armor,
        "crew": ship.crew,
        **{f"tons of {part}": tons for part, tons in ship.components},
    }
    return {
        "class": spec.kind,
        "sensors": ship.sensors.name if ship.sensors else "",
        **{topic: f"{number:,g}" for topic, number in numbers.items()},
    }


def _fittings(spec: ShipSpec) -> list[str]:
    return [*map(str, spec.ship.weapons), *map(str, spec.ship.software)]


def _pages(campaign: Campaign | None) -> dict[str, tuple[Page, bool]]:
    """Each page, and whether it is a note, whose words are told with its world or polity."""
    if not campaign:
        return {}
    owners = {*campaign.entry_by_page, *(power.page for power in campaign.powers)}
    return {page.path: (page, campaign.homes.get(page.path) in owners) for page in campaign.pages}


def _page_change(
    old: tuple[Page, bool] | None, new: tuple[Page, bool] | None, campaign: Campaign
) -> Change:
    page, is_note = _either(old, new)
    title = page_title(page, campaign.site.name)
    details: list[Detail] = []
    if old and new:
        if not is_note:
            details += altered({"title": page_title(old[0], campaign.site.name)}, {"title": title})
            details += reworded("text", [old[0].body], [page.body])
        if old[0].secret != page.secret:
            details.append(Detail("secrecy", "now secret" if page.secret else "no longer secret"))
    elif not is_note:
        words = f"new {'secret ' * page.secret}page" if new else "the page is gone"
        details.append(Detail("page", words))
    if new and (old or is_note):
        details += _block_details(old[0] if old else None, page)
    if is_note:
        home = campaign.generated.get(campaign.home(page.path), title)
        title = f"The note on {home}"
    return Change("page", title, status_of(old, new), tuple(details))


def _block_details(old: Page | None, new: Page) -> Iterator[Detail]:
    """Of the kinds that are not told on their own."""

    def blocks(page: Page | None) -> dict[str, list[object]]:
        found: dict[str, list[object]] = {}
        for block in page.body.blocks if page else ():
            if not isinstance(block.spec, MapSpec | Event | ShipSpec):
                found.setdefault(block.kind, []).append(essence(block.spec))
        return found

    before, after = blocks(old), blocks(new)
    for kind in {**after, **before}:
        was, now = before.get(kind, []), after.get(kind, [])
        if was != now:
            verb = (
                "changed" if len(was) == len(now) else "added" if len(was) < len(now) else "removed"
            )
            yield Detail(kind, f"{kind} {verb}")
