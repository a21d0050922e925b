"""Find the home in Home Assistant's registries, and apply the user's choices to it."""

from collections.abc import Callable, Container, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from homeassistant.config_entries import ConfigSubentry
from homeassistant.core import HomeAssistant
from homeassistant.helpers import area_registry as ar

from ..const import (
    CONF_ADDED,
    CONF_AREAS,
    CONF_ENTITIES,
    CONF_ENTITY,
    CONF_EXCLUDED_AREAS,
    CONF_PERSON,
    CONF_ROLES,
    SUBENTRY_LINK,
    SUBENTRY_RESIDENT,
)
from ..engine.limits import LIMITS, check_limit
from ..engine.meaning.roles import CARRIED, Role, role_of
from ..engine.meaning.rooms import is_vehicle
from ..engine.meaning.states import MISSING
from ..engine.meaning.vocabulary.integrations import COMPANION_APP
from ..engine.types.home import PEOPLE, Area, Entity, Home, Resident
from ..home.guests import GUESTS
from ..home.words import word
from .candidates import Candidate, chosen_candidates, room_of
from .entities import describe
from .ranking import within_limits


@dataclass(frozen=True, slots=True)
class Discovery:
    """The home, the entities that are `left_out` of it, and the keys of those `wanted` by name."""

    home: Home
    left_out: dict[str, Candidate]
    wanted: frozenset[str]

    @property
    def over_limit(self) -> int:
        """How many entities are left out only because the home is too large."""
        return sum(one.reason == "limit" for one in self.left_out.values())


def discover(
    hass: HomeAssistant,
    options: Mapping[str, Any],
    subentries: Mapping[str, ConfigSubentry] | None = None,
    known: Mapping[str, Entity] | None = None,
) -> Discovery:
    """Return the home as it is now, given the entities `known` from before."""
    known, roles = known or {}, options.get(CONF_ROLES, {})
    candidates = chosen_candidates(hass, options)
    places = {key: one.area for key, one in candidates.items() if one.reason is None}
    wanted = {key for key, area in places.items() if not area or key in roles}
    for choice in options.get(CONF_AREAS, {}).values():
        wanted.update(choice.get(CONF_ADDED, ()))
    people = []
    for subentry in (subentries or {}).values():
        data = subentry.data
        if subentry.subentry_type == SUBENTRY_LINK:
            places.setdefault(data[CONF_ENTITY], "")
            wanted.add(data[CONF_ENTITY])
        elif subentry.subentry_type == SUBENTRY_RESIDENT:
            people.append(subentry)
            places |= dict.fromkeys(data[CONF_ENTITIES], subentry.subentry_id)
            places.setdefault(data[CONF_PERSON], "")
            wanted.update(data[CONF_ENTITIES], [data[CONF_PERSON]])

    def described(key: str, area: str) -> Entity | None:
        entity = candidates[key].entity if key in candidates else None
        if entity and entity.area == area and known.get(key, entity) == entity:
            return entity
        return describe(hass, key, area, known.get(key), roles.get(key, ""))

    linked = {one.data[CONF_PERSON] for one in people}
    found = [
        replace(entity, area=PEOPLE)
        if not area and key not in linked and _is_tracked(hass, entity, known)
        else entity
        for key, area in places.items()
        if (entity := described(key, area))
    ]
    found.append(GUESTS)
    wanted.add(GUESTS.id)
    areas = _areas(hass, options, people)
    kept = {entity.id: entity for entity in within_limits(found, areas, wanted, known)}
    left_out = {key: one for key, one in candidates.items() if one.reason and key not in kept}
    left_out |= {one.id: Candidate(one.area, "limit") for one in found if one.id not in kept}
    turned_down = options.get(CONF_EXCLUDED_AREAS, ())
    rooms = {key: one.area for key, one in candidates.items() if one.area not in turned_down}
    owners = {one.subentry_id for one in people}
    own = [_standing(one, rooms.get(key, "")) for key, one in kept.items() if one.area in owners]
    areas = _in_use(areas, kept.values(), own, turned_down)
    ids = {area.id for area in areas}
    kept |= {entity.id: entity for entity in own if entity.room in ids}
    return Discovery(
        _home(hass, areas, kept, people),
        left_out,
        frozenset(wanted.intersection(entity.id for entity in found)),
    )


def check_fits(found: Discovery, before: Callable[[], Discovery]) -> None:
    """Refuse a change that picks more by name than fits. One that picks nothing new passes."""
    unmet = found.wanted & found.left_out.keys()
    if unmet and found.wanted - before().wanted:
        check_limit("entities", len(found.wanted))
        check_limit("areas", LIMITS["areas"] + len({found.left_out[key].area for key in unmet}))


def is_untracked(hass: HomeAssistant, entity: Entity) -> bool:
    """Say whether an entity is a person of whom it is not known if they are home."""
    state = hass.states.get(entity.entity_id)
    return entity.domain == "person" and (state is None or state.state in MISSING)


def _is_tracked(hass: HomeAssistant, entity: Entity, known: Mapping[str, Entity]) -> bool:
    """Say whether an entity is a person whose whereabouts have ever been known."""
    if entity.domain != "person":
        return False
    before = known.get(entity.id)
    return not is_untracked(hass, entity) or bool(before and before.area == PEOPLE)


def _areas(
    hass: HomeAssistant, options: Mapping[str, Any], people: list[ConfigSubentry]
) -> list[Area]:
    return [
        *(room_of(area, options) for _, area in sorted(ar.async_get(hass).areas.items())),
        *(Area(one.subentry_id, one.title, resident=one.subentry_id) for one in people),
        Area(PEOPLE, word(hass, "people")),
    ]


def _own_role(entity: Entity) -> Role | None:
    return role_of(entity, ("other",), own=True)


def _standing(entity: Entity, room: str) -> Entity:
    """Return a resident's own entity with its room. A phone has none, whatever its area."""
    carried = entity.integration == COMPANION_APP or _own_role(entity) in CARRIED
    return entity if carried else replace(entity, room=room)


def _in_use(
    areas: list[Area], entities: Iterable[Entity], own: list[Entity], turned_down: Container[str]
) -> list[Area]:
    """Return the areas that have an entity, and then as many as fit of those that need none.

    A resident's `own` entity may stand in such a room, and their room tracker can name any.
    """
    wanted = [*(entity.area for entity in entities), *(entity.room for entity in own)]
    if any(_own_role(entity) is Role.WHEREABOUTS for entity in own):
        rooms = (one for one in areas if not (one.resident or one.id == PEOPLE or is_vehicle(one)))
        wanted += [room.id for room in rooms if room.id not in turned_down]
    fitting = list(dict.fromkeys(filter(None, wanted)))[: LIMITS["areas"]]
    return [area for area in areas if area.id in fitting]


def _home(
    hass: HomeAssistant,
    areas: list[Area],
    entities: Mapping[str, Entity],
    people: list[ConfigSubentry],
) -> Home:
    return Home(
        entities=tuple(sorted(entities.values(), key=lambda entity: entity.entity_id)),
        areas=tuple(areas),
        residents=tuple(
            Resident(one.subentry_id, one.title, person if person in entities else "")
            for one in people
            for person in [one.data[CONF_PERSON]]
        ),
        time_zone=hass.config.time_zone,
    )
