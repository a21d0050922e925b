"""A sensor for each area: what is being done there."""

from typing import Any

from homeassistant.components.sensor import SensorDeviceClass, SensorEntity
from homeassistant.const import Platform

from ..coordinator import Coordinator
from ..engine.types.answers import EMPTY
from ..engine.types.home import AWAY, Area
from ..entity import AreaEntity


class AreaSensor(AreaEntity, SensorEntity):
    """It never says who, so it tells nothing about a resident whom a user may not see."""

    _attr_device_class = SensorDeviceClass.ENUM

    def __init__(self, coordinator: Coordinator, area: Area) -> None:
        super().__init__(coordinator, Platform.SENSOR, "area", area, area.name)

    @property
    def options(self) -> list[str]:
        """Empty, and every activity that is done at home."""
        activities = self.coordinator.layout.activities
        return [EMPTY, *(one for one in activities if one not in {AWAY, EMPTY})]

    @property
    def native_value(self) -> str | None:
        """The activity, or `empty`."""
        return self.activity

    @property
    def extra_state_attributes(self) -> dict[str, Any]:
        """The activity's name, and whether someone sleeps here, be it beside someone who is up."""
        return {
            "activity_name": self.coordinator.layout.activities.get(self.activity or ""),
            "sleeper": self.subject.id in self.snapshot.sleepers,
        }

    def _essentials(self) -> object:
        return super()._essentials(), self.subject.id in self.snapshot.sleepers
