"""The activity sensors, and diagnostic sensors about the model."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from homeassistant.components.sensor import SensorDeviceClass, SensorEntity, SensorEntityDescription
from homeassistant.const import PERCENTAGE, EntityCategory, Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.util import dt as dt_util

from .common.clock import local_time
from .const import DOMAIN, LOGGER, SIGNAL_ANSWERS, SIGNAL_MODEL, Update
from .coordinator import Coordinator, HomeActivityConfigEntry
from .engine.rate_limit import TokenBucket
from .entity import HomeActivityEntity, follow_layout
from .home.summary_keys import rooms
from .inference.write_budget import ATTRIBUTE_ROWS, BURST
from .sensors.areas import AreaSensor
from .sensors.routine import routine_sensors
from .storage import StoredModel

PARALLEL_UPDATES = 0

_CONFIDENCE_STEP = 0.1


@dataclass(frozen=True, kw_only=True)
class ModelSensorDescription(SensorEntityDescription):
    """A fact about the model."""

    value_fn: Callable[[StoredModel], float | datetime | None]


def _percent(share: float | None) -> float | None:
    return None if share is None else round(100 * share, 1)


MODEL_SENSORS = (
    ModelSensorDescription(
        key="held_back",
        native_unit_of_measurement=PERCENTAGE,
        suggested_display_precision=0,
        value_fn=lambda stored: _percent(stored.model.report.reduction),
    ),
    ModelSensorDescription(
        key="score",
        native_unit_of_measurement=PERCENTAGE,
        suggested_display_precision=0,
        value_fn=lambda stored: _percent(stored.model.report.macro_f1),
    ),
    ModelSensorDescription(
        key="trained",
        device_class=SensorDeviceClass.TIMESTAMP,
        value_fn=lambda stored: dt_util.utc_from_timestamp(stored.saved),
    ),
)


async def async_setup_entry(
    hass: HomeAssistant,
    entry: HomeActivityConfigEntry,
    add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the sensors."""
    coordinator = entry.runtime_data
    follow_layout(
        coordinator,
        add_entities,
        Platform.SENSOR,
        lambda: [
            *(ActivitySensor(coordinator, resident) for resident in coordinator.layout.everyone),
            *(ModelSensor(coordinator, description) for description in MODEL_SENSORS),
            *routine_sensors(coordinator),
            *(AreaSensor(coordinator, area) for area in rooms(coordinator.layout)),
        ],
    )


class ActivitySensor(HomeActivityEntity, SensorEntity):
    """What the household or a resident is doing."""

    _attr_device_class = SensorDeviceClass.ENUM
    _unrecorded_attributes = frozenset({"confidence", "forwarding", "since", "usual_wake_time"})

    def __init__(self, coordinator: Coordinator, resident: str) -> None:
        super().__init__(coordinator, Platform.SENSOR, "activity", resident)
        if not resident:
            self._attr_name = None
            self.entity_id = f"{Platform.SENSOR}.{DOMAIN}"
        self._budget = TokenBucket(BURST)
        self._essentials: tuple[object, ...] = ()

    async def async_added_to_hass(self) -> None:
        """Follow the answers."""
        self._refresh()
        self.async_on_remove(async_dispatcher_connect(self.hass, SIGNAL_ANSWERS, self._answered))

    @callback
    def _answered(self, update: Update) -> None:
        before = self._attr_native_value
        if self._refresh():
            self.publish(None if self._attr_native_value == before else update.context)

    def _refresh(self) -> bool:
        """Take over the answer if it is worth a row in the recorder, and say whether it was."""
        pipeline, layout = self.coordinator.pipeline, self.coordinator.layout
        answer = pipeline.answers.get(self.resident)
        activity = answer.activity if answer else None
        available = bool(activity) or (answer is None and bool(layout.home.areas))
        stored = self.coordinator.storage.models.current
        attributes: dict[str, Any] = {
            "activity_name": layout.activities.get(activity or ""),
            "resident_id": self.resident,
            "usual_wake_time": self.coordinator.replay.wake_times.get(self.resident),
            "model": stored and ("taught" if stored.model.taught else "starter"),
            "source": "user" if self.resident in pipeline.told else "model",
            "since": answer and local_time(answer.since),
        }
        essentials = (activity, available, *attributes.values(), *layout.activities)
        attributes["confidence"] = answer and round(answer.confidence, 2)
        # Whoever may read this sensor may not be allowed to know about another resident.
        attributes["forwarding"] = [
            layout.area_names[area]
            for area in pipeline.forwarded
            if area == self.resident or area not in layout.residents
        ]
        if essentials == self._essentials and not (activity and self._can_afford(attributes)):
            return False
        if available != self._attr_available:
            LOGGER.info("%s is %s", self.entity_id, "back" if available else "unavailable")
        self._essentials = essentials
        self._attr_options = list(layout.activities)
        self._attr_native_value, self._attr_available = activity, available
        self._attr_extra_state_attributes = attributes
        return True

    def _can_afford(self, attributes: dict[str, Any]) -> bool:
        shown = self._attr_extra_state_attributes
        moved = abs(attributes["confidence"] - shown["confidence"]) >= _CONFIDENCE_STEP
        share = ATTRIBUTE_ROWS / len(self.coordinator.layout.everyone)
        return (moved or attributes["forwarding"] != shown["forwarding"]) and self._budget.take(
            time.time(), share
        )


class ModelSensor(HomeActivityEntity, SensorEntity):
    """A fact about the model in use."""

    entity_description: ModelSensorDescription
    _attr_entity_category = EntityCategory.DIAGNOSTIC
    _signals = (SIGNAL_MODEL,)

    def __init__(self, coordinator: Coordinator, description: ModelSensorDescription) -> None:
        super().__init__(coordinator, Platform.SENSOR, description.key)
        self.entity_description = description

    @property
    def native_value(self) -> float | datetime | None:
        """The fact, once there is a model."""
        stored = self.coordinator.storage.models.current
        return self.entity_description.value_fn(stored) if stored else None
