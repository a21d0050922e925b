"""Which automations a user can try, and turning their request into a recipe."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import timedelta
from typing import Any, Final

import probatio
from homeassistant.auth.models import User
from homeassistant.auth.permissions.const import POLICY_READ
from homeassistant.const import CONF_FOR
from homeassistant.exceptions import Unauthorized
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.typing import VolDictType

from ..common.errors import refusal
from ..const import CONF_ACTIVITY, CONF_AREA, CONF_RESIDENT
from ..coordinator import Coordinator
from ..engine.decoder.caution import STEPS
from ..engine.preview.lights import WAIT
from ..engine.preview.recipes import ACTIVITY_DURATION, Kind, Recipe
from ..engine.preview.week import motion_sensors, step_of
from ..engine.subjects import Part, Subject
from ..engine.types.home import OTHER
from ..home.caution import CONF_CAUTION
from ..home.layout import match

CONF_RECIPE: Final = "recipe"
CONF_MIN_CONFIDENCE: Final = "min_confidence"
CONF_TIMER: Final = "timer"

_DURATION = probatio.All(cv.positive_time_period, probatio.Range(max=timedelta(days=1)))
FIELDS: VolDictType = {
    probatio.Required(CONF_RECIPE): probatio.In([kind.value for kind in Kind]),
    probatio.Optional(CONF_AREA): cv.string,
    probatio.Optional(CONF_RESIDENT): cv.string,
    probatio.Optional(CONF_ACTIVITY): cv.string,
    probatio.Optional(CONF_CAUTION): probatio.In(STEPS),
    probatio.Optional(CONF_FOR): _DURATION,
    probatio.Optional(CONF_MIN_CONFIDENCE): cv.small_float,
    probatio.Optional(CONF_TIMER): _DURATION,
}

_NEEDS = {Kind.LIGHTS: CONF_AREA, Kind.ACTIVITY: CONF_ACTIVITY}
_TAKES = {
    Kind.LIGHTS: {CONF_AREA, CONF_FOR, CONF_TIMER},
    Kind.ACTIVITY: {CONF_AREA, CONF_RESIDENT, CONF_ACTIVITY, CONF_FOR, CONF_MIN_CONFIDENCE},
}


def rooms_to_try(coordinator: Coordinator, user: User | None) -> dict[str, tuple[str, ...]]:
    """Return the rooms that have an answer for a user, each with the motion sensors they may read."""
    model, layout = coordinator.live.model, coordinator.layout
    motion = motion_sensors(model.home) if model else {}

    def may_read(key: str) -> bool:
        entity = layout.entities.get(key)
        return entity is not None and (
            user is None or user.permissions.check_entity(entity.entity_id, POLICY_READ)
        )

    return {
        area: tuple(filter(may_read, motion.get(area, ())))
        for area in layout.area_names
        if area in coordinator.pipeline.snapshot.areas
        and coordinator.permissions.can_read_room(user, area)
    }


def recipe_from(coordinator: Coordinator, user: User | None, fields: Mapping[str, Any]) -> Recipe:
    """Return the recipe that some `FIELDS` ask for, or refuse."""
    coordinator.permissions.ensure_can_read(user)
    kind, layout = Kind(fields[CONF_RECIPE]), coordinator.layout
    if (needed := _NEEDS.get(kind)) and not fields.get(needed):
        raise refusal("preview_needs", recipe=kind, field=needed)
    idle = set().union(*_TAKES.values()).intersection(fields) - _TAKES.get(kind, set())
    if fields.get(CONF_AREA) and fields.get(CONF_RESIDENT):
        idle.add(CONF_RESIDENT)
    recipe = Recipe(kind)
    if kind in _NEEDS and not idle:
        usual = timedelta(seconds=WAIT if kind is Kind.LIGHTS else ACTIVITY_DURATION)
        recipe = replace(
            _with_subject(coordinator, user, recipe, fields),
            activity=layout.find_activity(fields[CONF_ACTIVITY]) if kind is Kind.ACTIVITY else "",
            duration=fields.get(CONF_FOR, usual).total_seconds(),
            min_confidence=fields.get(CONF_MIN_CONFIDENCE, 0.0),
        )
    if recipe.activity == OTHER and recipe.min_confidence:
        idle.add(CONF_MIN_CONFIDENCE)  # The replay does not keep how sure `other` was.
    if recipe.setting is None and CONF_CAUTION in fields:
        idle.add(CONF_CAUTION)
    if idle:
        raise refusal("preview_does_not_take", fields=", ".join(sorted(idle)))
    saved = recipe.setting and step_of(layout.caution, recipe.setting, recipe.area)
    return replace(recipe, step=fields.get(CONF_CAUTION, saved))


def _with_subject(
    coordinator: Coordinator, user: User | None, recipe: Recipe, fields: Mapping[str, Any]
) -> Recipe:
    if not (text := fields.get(CONF_AREA)):
        resident = coordinator.own.find_resident(fields.get(CONF_RESIDENT))
        coordinator.permissions.ensure_can_read(user, resident)
        return replace(recipe, subject=Subject(Part.PERSON, resident))
    area = match(coordinator.permissions.readable_areas(user), text)
    if user and area and not coordinator.permissions.can_read_room(user, area):
        raise Unauthorized(user_id=user.id, permission=POLICY_READ)
    if area is None or (motion := rooms_to_try(coordinator, user).get(area)) is None:
        raise refusal("unknown_area", area=text)
    if recipe.kind is Kind.LIGHTS and not motion:
        raise refusal("preview_no_motion", area=coordinator.layout.area_names[area])
    return replace(
        recipe, subject=Subject(Part.AREA, area), motion=motion * (recipe.kind is Kind.LIGHTS)
    )
