"""Diagnostic sensors about the model."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

from homeassistant.components.sensor import SensorDeviceClass, SensorEntity, SensorEntityDescription
from homeassistant.const import PERCENTAGE, EntityCategory, Platform
from homeassistant.util import dt as dt_util

from ..const import SIGNAL_MODEL
from ..coordinator import Coordinator
from ..entity import HomeActivityEntity
from ..storage import StoredModel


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


class ModelSensor(HomeActivityEntity, SensorEntity):
    """A fact about the model in use."""

    entity_description: ModelSensorDescription
    _attr_entity_category = EntityCategory.DIAGNOSTIC
    _signals = (SIGNAL_MODEL,)

    def __init__(self, coordinator: Coordinator, description: ModelSensorDescription) -> None:
        super().__init__(coordinator, Platform.SENSOR, description.key)
        self.entity_description = description

    @property
    def entity_registry_enabled_default(self) -> bool:
        """Only the score is of use to most people, and only once they teach."""
        return self.entity_description.key == "score" and bool(self.coordinator.relevance.labelled)

    @property
    def native_value(self) -> float | datetime | None:
        """The fact, once there is a model."""
        stored = self.coordinator.storage.models.current
        return self.entity_description.value_fn(stored) if stored else None
