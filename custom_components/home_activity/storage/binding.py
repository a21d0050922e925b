"""Fit a model from another computer to this home's ids."""

import math
from collections.abc import Iterable
from dataclasses import replace

from homeassistant.util import slugify

from ..common.errors import refusal
from ..engine.features.channels import Channel
from ..engine.model import Model
from ..engine.types.home import HOUSEHOLD, Area, Entity, Home, Resident
from ..formats.home_folder import unique_names
from ..formats.units import convert, convertible


def bound(model: Model, home: Home) -> Model:
    """Return the model for `home`, or refuse and name what it needs that is not here."""
    entities = _match_entities(model, home)
    residents = _match_names(model.home.residents, home.residents)
    names = {resident.id: resident.name for resident in model.home.residents}
    if absent := [key for key in model.residents if key != HOUSEHOLD and key not in residents]:
        raise refusal("import_missing_residents", names=_listed(names.get(x, x) for x in absent))
    areas = _match_names(model.home.areas, home.areas)
    for area in model.home.areas:
        # A room with another name here is the one that its entities are in.
        inside = (entities.get(each.id) for each in model.home.entities if each.area == area.id)
        free = [each.area for each in inside if each and each.area not in {"", *areas.values()}]
        if area.id not in areas and free:
            areas[area.id] = max(free, key=free.count)
    ids = {key: each.id for key, each in entities.items()}
    units = {each.id: each.unit for each in model.home.entities}
    channels = tuple(_in_unit(x, units[x.entity], entities[x.entity]) for x in model.channels)
    return replace(model, channels=channels).rebound(home, ids, areas, residents)


def _in_unit(channel: Channel, theirs: str, ours: Entity) -> Channel:
    """Return a channel that makes the same signal of readings in our unit."""
    if theirs == ours.unit:
        return channel
    power = 2 if channel.skewed else 1

    def converted(value: float) -> float:
        state = str(math.copysign(abs(value) ** power, value))
        reading = float(convert(state, theirs, ours.unit, ours.device_class))
        return math.copysign(abs(reading) ** (1 / power), reading)

    low = converted(channel.low)
    return replace(channel, low=low, span=converted(channel.low + channel.span) - low)


def _match_entities(model: Model, home: Home) -> dict[str, Entity]:
    here = {each.entity_id: each for each in home.entities} | {x.id: x for x in home.entities}
    found = {
        each.id: match
        for each in model.home.entities
        if (match := here.get(each.id) or here.get(each.entity_id))
    }
    inputs = set(model.inputs)
    used = [each for each in model.home.entities if each.id in inputs]
    if missing := [each.entity_id for each in used if each.id not in found]:
        raise refusal("import_missing_entities", names=_listed(missing))
    if unlike := [
        f"{each.entity_id} ({each.unit}, here {found[each.id].unit})"
        for each in used
        if not convertible(found[each.id].unit, each.unit)
    ]:
        raise refusal("import_units", names=_listed(unlike))
    return found


def _match_names[T: (Area, Resident)](theirs: Iterable[T], ours: tuple[T, ...]) -> dict[str, str]:
    """Pair by id, by the name that an export gives, or by that name spelt another way."""
    names = unique_names(ours)
    exact = {name: key for key, name in names.items()} | {key: key for key in names}
    loose = {slugify(name): key for key, name in names.items()}
    pairs: dict[str, str] = {}
    things = list(theirs)
    for thing in things:
        if key := exact.get(thing.id) or exact.get(thing.name):
            pairs[thing.id] = key
    for thing in things:
        key = loose.get(slugify(thing.name))
        if key and thing.id not in pairs and key not in pairs.values():
            pairs[thing.id] = key
    return pairs


def _listed(names: Iterable[str]) -> str:
    return ", ".join(sorted(names))
