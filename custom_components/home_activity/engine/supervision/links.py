"""Labels that follow from an entity's state: this bed sensor on means sleeping."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from ..meaning.states import matches
from ..types.home import HOUSEHOLD, Entity, History, Home, Label


@dataclass(frozen=True, slots=True)
class Link:
    """While `entity` has `state`, or is on if none is given, `resident` is doing `activity`."""

    entity: str
    activity: str
    resident: str = HOUSEHOLD
    state: str = ""

    def holds(self, entity: Entity, state: str) -> bool:
        """Say whether a state of the linked entity means the activity."""
        return matches(entity, state, self.state)


def linked_labels(home: Home, links: Sequence[Link], history: History, until: float) -> list[Label]:
    """Return a label for each stretch that a link held. Of two that overlap, the newer wins."""
    entities = {entity.id: entity for entity in home.entities}
    by_entity: defaultdict[str, list[Link]] = defaultdict(list)
    for link in links:
        if link.entity in entities:
            by_entity[link.entity].append(link)
    if not by_entity:
        return []

    since: dict[Link, float] = {}
    spans: list[tuple[float, float, Link]] = []
    for time, key, state in history:
        if time >= until:
            break
        for link in by_entity.get(key, ()):
            if link.holds(entities[key], state):
                since.setdefault(link, time)
            elif link in since:
                spans.append((since.pop(link), time, link))
    spans += [(start, until, link) for link, start in since.items()]
    return [
        Label(start, end, link.activity, link.resident, link.entity)
        for start, end, link in sorted(spans, key=lambda span: span[0])
        if end > start
    ]
