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
from .entity import HomeActivityEntity, follow_layout
from .inference.write_budget import ATTRIBUTE_ROWS, Ration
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
        value_fn=lambda shelved: _percent(shelved.model.report.reduction),
    ),
    ModelSensorDescription(
        key="score",
        native_unit_of_measurement=PERCENTAGE,
        suggested_display_precision=0,
        value_fn=lambda shelved: _percent(shelved.model.report.macro_f1),
    ),
    ModelSensorDescription(
        key="trained",
        device_class=SensorDeviceClass.TIMESTAMP,
        value_fn=lambda shelved: dt_util.utc_from_timestamp(shelved.saved),
    ),
)


async def async_setup_entry(
    hass: HomeAssistant,
    entry: HomeActivityConfigEntry,
    add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the sensors."""
    runtime = entry.runtime_data
    follow_layout(
        runtime,
        add_entities,
        Platform.SENSOR,
        lambda: [
            *(ActivitySensor(runtime, resident) for resident in runtime.layout.everyone),
            *(ModelSensor(runtime, description) for description in MODEL_SENSORS),
        ],
    )


class ActivitySensor(HomeActivityEntity, SensorEntity):
    """What the household or a resident is doing."""

    _attr_device_class = SensorDeviceClass.ENUM
    _unrecorded_attributes = frozenset({"confidence", "forwarding", "since", "usual_wake_time"})

    def __init__(self, runtime: Coordinator, resident: str) -> None:
        super().__init__(runtime, Platform.SENSOR, "activity", resident)
        if not resident:
            self._attr_name = None
            self.entity_id = f"{Platform.SENSOR}.{DOMAIN}"
        self._ration = Ration()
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
        live, layout = self.runtime.live, self.runtime.layout
        answer = live.answers.get(self.resident)
        activity = answer.activity if answer else None
        available = bool(activity) or (answer is None and bool(layout.home.areas))
        shelved = self.runtime.storage.models.current
        attributes: dict[str, Any] = {
            "activity_name": layout.activities.get(activity or ""),
            "resident_id": self.resident,
            "usual_wake_time": self.runtime.wake_times.get(self.resident),
            "model": shelved and ("taught" if shelved.model.taught else "starter"),
            "source": "user" if self.resident in live.told else "model",
            "since": answer and local_time(answer.since),
        }
        essentials = (activity, available, *attributes.values(), *layout.activities)
        attributes["confidence"] = answer and round(answer.confidence, 2)
        attributes["forwarding"] = [layout.area_names[area] for area in live.forwarded]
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
        share = ATTRIBUTE_ROWS / len(self.runtime.layout.everyone)
        return (moved or attributes["forwarding"] != shown["forwarding"]) and self._ration.take(
            time.time(), share
        )


class ModelSensor(HomeActivityEntity, SensorEntity):
    """A fact about the model at work."""

    entity_description: ModelSensorDescription
    _attr_entity_category = EntityCategory.DIAGNOSTIC
    _signals = (SIGNAL_MODEL,)

    def __init__(self, runtime: Coordinator, description: ModelSensorDescription) -> None:
        super().__init__(runtime, Platform.SENSOR, description.key)
        self.entity_description = description

    @property
    def native_value(self) -> float | datetime | None:
        """The fact, once there is a model."""
        shelved = self.runtime.storage.models.current
        return self.entity_description.value_fn(shelved) if shelved else None
