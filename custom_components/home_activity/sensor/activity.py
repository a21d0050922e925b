"""The sensor of what the household or a resident is doing."""

from typing import Any

from homeassistant.components.sensor import SensorDeviceClass, SensorEntity
from homeassistant.const import Platform

from ..common.clock import local_time
from ..const import DOMAIN, SIGNAL_LAYOUT, SIGNAL_MODEL
from ..coordinator import Coordinator
from ..engine.subjects import Part, Subject
from ..entity import SnapshotEntity


class ActivitySensor(SnapshotEntity, SensorEntity):
    """What the household or a resident is doing."""

    _attr_device_class = SensorDeviceClass.ENUM
    _unrecorded_attributes = frozenset({"confidence", "forwarding", "since", "usual_wake_time"})
    _signals = (SIGNAL_LAYOUT, SIGNAL_MODEL)
    _logs_availability = True

    def __init__(self, coordinator: Coordinator, resident: str) -> None:
        super().__init__(
            coordinator, Platform.SENSOR, "activity", Subject(Part.PERSON, resident), resident
        )
        if not resident:
            self._attr_name = None
            self.entity_id = f"{Platform.SENSOR}.{DOMAIN}"

    @property
    def available(self) -> bool:
        """False when nothing can be seen, or nothing is watched."""
        return super().available and bool(self.answer or self.coordinator.home.areas)

    @property
    def options(self) -> list[str]:
        """Every activity."""
        return list(self.coordinator.layout.activities)

    @property
    def native_value(self) -> str | None:
        """The activity."""
        return self.activity

    @property
    def extra_state_attributes(self) -> dict[str, Any]:
        """How sure the answer is, since when it holds, and where it comes from."""
        answer, layout = self.answer, self.coordinator.layout
        stored = self.coordinator.storage.models.current
        return {
            "activity_name": layout.activities.get(self.activity or ""),
            "resident_id": self.resident,
            "area": layout.area_names.get(self._area() or ""),
            "usual_wake_time": self.coordinator.routines.wake_times.get(self.resident),
            "model": stored and ("taught" if stored.model.taught else "starter"),
            "source": "user" if self.resident in self.snapshot.told else "model",
            "since": answer and local_time(answer.since),
            "confidence": answer and answer.confidence,
            "forwarding": [layout.area_names[area] for area in self._forwarding()],
        }

    def _essentials(self) -> object:
        answer, wake_time = self.answer, self.coordinator.routines.wake_times.get(self.resident)
        told = self.resident in self.snapshot.told
        return answer and (answer.activity, answer.since), self._area(), told, wake_time

    def _details(self) -> tuple[float, object]:
        return self.answer.confidence if self.answer else 0.0, self._forwarding()

    def _area(self) -> str | None:
        # Whoever may read the household's sensor may not be allowed to know where a resident is.
        is_own = self.resident or not self.coordinator.layout.residents
        return self.answer.area if self.answer and is_own else None

    def _forwarding(self) -> list[str]:
        layout = self.coordinator.layout
        return [
            area
            for area in self.snapshot.forwarded
            if area in layout.area_names and (area == self.resident or area not in layout.residents)
        ]
