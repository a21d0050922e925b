"""The sensor of the home's mode."""

from typing import Any

from homeassistant.components.sensor import SensorDeviceClass, SensorEntity
from homeassistant.const import Platform

from ..common.clock import local_time
from ..coordinator import Coordinator
from ..engine.subjects import Part, Subject
from ..engine.types.answers import MODES
from ..entity import SummaryEntity


class ModeSensor(SummaryEntity, SensorEntity):
    """Home, night, away or holiday."""

    _attr_device_class = SensorDeviceClass.ENUM
    _unrecorded_attributes = frozenset({"since"})

    def __init__(self, coordinator: Coordinator) -> None:
        super().__init__(coordinator, Platform.SENSOR, "mode", Subject(Part.MODE), "mode")
        self._attr_options = list(MODES)

    @property
    def native_value(self) -> str | None:
        """The mode."""
        return self.activity

    @property
    def extra_state_attributes(self) -> dict[str, Any]:
        """Since when the mode holds, and whether it is the user's word."""
        answer = self.answer
        source = "user" if answer and answer.confidence == 1 else "model"
        return {"since": answer and local_time(answer.since), "source": source}

    def _essentials(self) -> object:
        return self.answer and (self.answer.activity, self.answer.confidence == 1)
