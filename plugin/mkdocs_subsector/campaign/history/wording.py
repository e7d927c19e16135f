"""A change to a campaign, and the words for it."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Literal, TypeVar

K = TypeVar("K")
V = TypeVar("V")

Status = Literal["added", "removed", "changed"]


@dataclass(frozen=True)
class Detail:
    topic: str
    words: str
    before: str | None = None
    after: str | None = None


@dataclass(frozen=True)
class Change:
    kind: str  # map, world, polity, event, ship or page
    subject: str
    status: Status
    details: tuple[Detail, ...]
    map: str = ""
    hex: str = ""

    @property
    def words(self) -> str:
        return "; ".join(detail.words for detail in self.details)

    @property
    def text(self) -> str:
        return f"{self.subject}: {self.words}"


def paired(old: Mapping[K, V], new: Mapping[K, V]) -> Iterator[tuple[V | None, V | None]]:
    """In the new order, and then those that are gone."""
    return ((old.get(key), new.get(key)) for key in {**new, **old})


def either(old: V | None, new: V | None) -> V:
    return next(each for each in (new, old) if each is not None)


def keyed(items: Iterable[V], key: Callable[[V], str]) -> dict[tuple[str, int], V]:
    """Several with one key are told apart by their order."""
    seen: Counter[str] = Counter()
    found = {}
    for item in items:
        seen[key(item)] += 1
        found[key(item), seen[key(item)]] = item
    return found


def status_of(old: object, new: object) -> Status:
    return "added" if old is None else "removed" if new is None else "changed"


def altered(old: Mapping[str, str], new: Mapping[str, str]) -> Iterator[Detail]:
    """Such as "starport B to A", for each fact that differs."""
    for topic in {**new, **old}:
        before, after = old.get(topic, ""), new.get(topic, "")
        if before != after:
            yield Detail(topic, f"{topic} {before or 'none'} to {after or 'none'}", before, after)


def exchanged(topic: str, old: Iterable[str], new: Iterable[str]) -> Iterator[Detail]:
    """Such as "gains Ri" and "loses Po"."""
    before, after = dict.fromkeys(old), dict.fromkeys(new)
    if gained := ", ".join(item for item in after if item not in before):
        yield Detail(topic, f"gains {gained}", None, gained)
    if lost := ", ".join(item for item in before if item not in after):
        yield Detail(topic, f"loses {lost}", lost, None)
