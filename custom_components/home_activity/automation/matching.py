"""What the triggers and the condition share: whom they watch, for what, and how surely."""

from collections.abc import Mapping
from datetime import timedelta
from functools import partial
from typing import Any

import probatio
from homeassistant.const import CONF_FOR, CONF_OPTIONS, CONF_TARGET, Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.target import TargetSelection, async_extract_referenced_entity_ids
from homeassistant.helpers.typing import ConfigType

from ..const import CONF_ACTIVITY
from ..coordinator import Coordinator, find_coordinator
from ..engine.firings import Rule
from ..engine.subjects import NOBODY, Part, Subject, occupancy_answer, wanted_answer
from ..engine.types.answers import EMPTY, MODES, Answer, Snapshot
from ..home.layout import Layout, match
from ..home.subjects import floors, key_of, subjects_by_key

CONF_MIN_CONFIDENCE = "min_confidence"
CONF_LASTED = "lasted"

ACTIVITIES = probatio.All(probatio.EnsureList(), [cv.string])
_OPTIONS = {
    probatio.Optional(CONF_MIN_CONFIDENCE): cv.small_float,
    probatio.Optional(CONF_FOR): cv.positive_time_period,
}


def validate(hass: HomeAssistant, config: ConfigType, options: dict[Any, Any]) -> ConfigType:
    """Check a trigger's or a condition's settings, given the options that it adds."""
    schema = probatio.Schema(
        {
            probatio.Required(CONF_TARGET): cv.TARGET_FIELDS,
            probatio.Required(CONF_OPTIONS, default={}): _OPTIONS | options,
        }
    )
    valid: ConfigType = schema(config)
    # At start-up automations can load before the activities are known.
    if coordinator := find_coordinator(hass):
        for activity in valid[CONF_OPTIONS].get(CONF_ACTIVITY, ()):
            if _meaning(coordinator.layout, activity) is None:
                coordinator.layout.find_activity(activity)  # It refuses, and lists those there are.
    return valid


def _meaning(layout: Layout, name: str) -> str | None:
    """Return the state that a name stands for. A removed activity's is valid, and never occurs."""
    other_states = dict.fromkeys((EMPTY, *MODES), "")
    return (
        match(layout.activities, name) or layout.former_activity(name) or match(other_states, name)
    )


def _wants(hass: HomeAssistant, names: list[str], activity: str | None) -> bool:
    """Say if the activity is one of those named. To name none is to name all but `empty`."""
    if not names:
        return activity not in {None, EMPTY, NOBODY}
    coordinator = find_coordinator(hass)
    return bool(
        coordinator
        and activity
        and any(_meaning(coordinator.layout, name) == activity for name in names)
    )


class Matcher:
    """One trigger's or condition's settings.

    Names and targets are resolved when they are used, as both change without a reload.
    """

    def __init__(
        self,
        hass: HomeAssistant,
        target: ConfigType | None,
        options: ConfigType | None,
        *,
        starts: bool = True,
    ) -> None:
        options = options or {}
        self._hass, self._target = hass, TargetSelection(target or {})
        self._names_activities = bool(options.get(CONF_ACTIVITY))
        self.rule = Rule(
            starts,
            partial(_wants, hass, options.get(CONF_ACTIVITY, [])),
            options.get(CONF_MIN_CONFIDENCE, 0),
            options.get(CONF_FOR, timedelta()).total_seconds(),
            options.get(CONF_LASTED, timedelta()).total_seconds(),
        )

    def subjects(self, coordinator: Coordinator) -> dict[Subject, str]:
        """Return the targeted subjects, each with its entity. A floor stands for its rooms."""
        selected = async_extract_referenced_entity_ids(self._hass, self._target)
        own, known = coordinator.own, subjects_by_key(coordinator.layout)
        targeted = {
            f: areas
            for f, areas in floors(coordinator.layout).items()
            if f in self._target.floor_ids
        }
        found = {
            subject: own.find(Platform.BINARY_SENSOR, key_of(subject)) or ""
            for subject in (Subject(Part.FLOOR, floor) for floor in targeted)
        }
        covered = {area for areas in targeted.values() for area in areas} - self._target.area_ids
        # Of an area's two entities, the activity sensor comes last and is the one named.
        for entity_id in sorted(selected.referenced | selected.indirectly_referenced):
            if (subject := known.get(own.key_of(entity_id) or "")) is None:
                continue
            if (
                subject.part is not Part.AREA
                or subject.id not in covered
                or entity_id in selected.referenced
            ):
                found[subject] = entity_id
        return found

    def _follows_occupancy(self, subject: Subject, entity_id: str) -> bool:
        """Say whether a target is an `occupied` sensor or a floor, with no activity named."""
        return (
            not self._names_activities
            and subject.part in (Part.AREA, Part.FLOOR)
            and not entity_id.startswith(f"{Platform.SENSOR}.")
        )

    def answers(
        self, coordinator: Coordinator, snapshot: Snapshot, subjects: Mapping[Subject, str]
    ) -> dict[Subject, Answer]:
        """Return what a snapshot says of those subjects that it covers."""
        found, rooms_of = {}, floors(coordinator.layout)
        for subject, entity_id in subjects.items():
            rooms = rooms_of.get(subject.id, [])
            if answer := (
                occupancy_answer(snapshot, subject, rooms)
                if self._follows_occupancy(subject, entity_id)
                else wanted_answer(snapshot, subject, self.rule.wants, rooms)
            ):
                found[subject] = answer
        return found
