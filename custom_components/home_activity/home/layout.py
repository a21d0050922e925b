"""The home as it is set up now: what is watched, who lives here, and what they can be doing."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from homeassistant.util import slugify

from ..common.errors import refusal
from ..engine.decoder.caution import Caution
from ..engine.model import Model
from ..engine.supervision.links import Link
from ..engine.types.home import HOUSEHOLD, Entity, Home
from ..formats.labels import StoredLabel


@dataclass(frozen=True)
class Layout:
    """`activities` has a name for every id, and `renamed` the ids that the user named.

    `former_names` has the id of each name that is no longer in use, also of removed activities.
    `absent` are entities that lately dropped out of the home, and are recorded in case they return.
    """

    home: Home
    links: tuple[Link, ...]
    activities: dict[str, str]
    renamed: frozenset[str]
    former_names: dict[str, str] = field(default_factory=dict)
    absent: tuple[Entity, ...] = ()
    floor_names: dict[str, str] = field(default_factory=dict)
    caution: Caution = field(default_factory=Caution)

    @cached_property
    def entities(self) -> dict[str, Entity]:
        """The watched entities, by the id that survives a rename."""
        return {entity.id: entity for entity in self.home.entities}

    @cached_property
    def recorded(self) -> dict[str, Entity]:
        """The watched entities and the absent ones, by id."""
        return self.entities | {entity.id: entity for entity in self.absent}

    @cached_property
    def linked(self) -> frozenset[str]:
        """The entities that a link makes labels from."""
        return frozenset(link.entity for link in self.links)

    @cached_property
    def area_names(self) -> dict[str, str]:
        """The name of every cluster head."""
        return {area.id: area.name for area in self.home.areas}

    @cached_property
    def residents(self) -> dict[str, str]:
        """The name of every resident."""
        return {resident.id: resident.name for resident in self.home.residents}

    @cached_property
    def everyone(self) -> tuple[str, ...]:
        """The household, then each resident."""
        return (HOUSEHOLD, *self.residents)

    def knows(self, label: StoredLabel) -> bool:
        """Say whether a label's resident and activity are still there, without which it is idle."""
        return label.activity in self.activities and label.resident in self.everyone

    def find_activity(self, text: str) -> str:
        """Return the id of the activity that a user named, by its name now or an earlier one."""
        found = match(self.activities, text) or self.former_activity(text)
        if found is None or found not in self.activities:
            known = ", ".join(self.activities.values())
            raise refusal("unknown_activity", activity=text, known=known)
        return found

    def former_activity(self, text: str) -> str | None:
        """Return the id of the renamed or removed activity that a text once stood for."""
        named = self.former_names.items()
        return next((key for name, key in named if match({key: name}, text)), None)

    def find_resident(self, text: str | None) -> str:
        """Return the id of the resident whom a user named, or whose person they gave."""
        if not text:
            return HOUSEHOLD
        for resident in self.home.residents:
            if resident.person and self.entities[resident.person].entity_id == text:
                return resident.id
        if (found := match(self.residents, text)) is None:
            # The caller may not be allowed to know who lives here.
            raise refusal("unknown_resident", resident=text)
        return found

    def with_current_names(self, home: Home) -> Home:
        """Return a model's home under today's names, floors and time zone, which need no retraining."""
        entities = (
            replace(old, entity_id=new.entity_id, name=new.name)
            for old in home.entities
            for new in [self.entities.get(old.id, old)]
        )
        floors = {area.id: area.floor for area in self.home.areas}
        areas = (replace(area, floor=floors.get(area.id, "")) for area in home.areas)
        return replace(
            home, entities=tuple(entities), areas=tuple(areas), time_zone=self.home.time_zone
        )

    def fits(self, model: Model, *, may_lack: float = 0) -> bool:
        """Say whether a model can still do its job, so that a new one has to be as good.

        It `may_lack` that share of its inputs.
        """
        places, theirs, inputs = _places(self.home), _places(model.home), set(model.inputs)
        return (
            _people(model.home) == _people(self.home)
            and self.activities.keys() >= set(model.activities)
            and _agree(_corrections(model.home), _corrections(self.home))
            and len(inputs - places.keys()) <= may_lack * len(inputs)
            and all(places[key] == theirs[key] for key in inputs & places.keys())
        )

    def learns_like(self, other: Layout) -> bool:
        """Say whether training would see no difference but names."""
        return (_places(self.home), _people(self.home), self.links) == (
            _places(other.home),
            _people(other.home),
            other.links,
        )


type GetLayout = Callable[[], Layout]
"""How a part reads the layout, which is replaced whenever the home changes."""


def match(names: Mapping[str, str], text: str) -> str | None:
    """Return the id that a text is, or is the name of, however it is spelled."""
    if text in names:
        return text
    for spell in (str.casefold, slug):
        if wanted := spell(text.strip()):
            for key, name in names.items():
                if wanted == spell(name):
                    return key
            if wanted in names:
                return wanted
    return None


def slug(text: str) -> str:
    """Return a text as an id, which is empty for one without letters or digits."""
    found = slugify(text)  # It gives "unknown" for such a text.
    return "" if found == "unknown" and found not in text.casefold() else found


def _people(home: Home) -> set[tuple[str, str]]:
    return {(resident.id, resident.person) for resident in home.residents}


def _corrections(home: Home) -> dict[str, str]:
    """Return each area's kind and each entity's role, which are empty unless the user chose."""
    return {area.id: area.kind for area in home.areas} | {e.id: e.role for e in home.entities}


def _agree(one: Mapping[str, str], other: Mapping[str, str]) -> bool:
    return all(one[key] == other[key] for key in one.keys() & other.keys())


def _places(home: Home) -> dict[str, tuple[str, ...]]:
    kinds = {area.id: area.kind for area in home.areas}
    return {
        e.id: (e.area, e.room, kinds.get(e.place, ""), e.device_class, e.unit, e.role)
        for e in home.entities
    }
