"""Sensors of the routine: the next waking, bedtime and return, and the hours of each activity."""

import time
from collections.abc import Iterator
from datetime import date, datetime
from typing import Any

from homeassistant.components.sensor import SensorDeviceClass, SensorEntity, SensorStateClass
from homeassistant.const import Platform, UnitOfTime
from homeassistant.core import callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.util import dt as dt_util

from ..common.clock import local_time
from ..coordinator import Coordinator
from ..engine.routine.next_times import KINDS, Expected
from ..engine.routine.outlook import LastNight
from ..engine.types.home import AWAY, SLEEPING
from ..entity import HomeActivityEntity
from ..routine.routines import SIGNAL_ROUTINE, is_last_minute

_ENABLED = (SLEEPING, AWAY, "working")
# While an activity goes on, each step is a row in the recorder.
_HOURS_STEP = 1.0


def routine_sensors(coordinator: Coordinator) -> Iterator[HomeActivityEntity]:
    """Yield the sensors of the household and of each resident."""
    layout = coordinator.layout
    for resident in layout.everyone:
        yield from (NextTimeSensor(coordinator, resident, kind) for kind in KINDS)
        yield from (HoursSensor(coordinator, resident, activity) for activity in layout.activities)
        yield LastNightSensor(coordinator, resident)


class NextTimeSensor(HomeActivityEntity, SensorEntity):
    """When someone is next expected to get up, go to bed or come home."""

    _attr_device_class = SensorDeviceClass.TIMESTAMP
    _signals = (SIGNAL_ROUTINE,)

    def __init__(self, coordinator: Coordinator, resident: str, kind: str) -> None:
        super().__init__(coordinator, Platform.SENSOR, f"next_{kind}", resident)
        self._kind = kind

    @property
    def _expected(self) -> Expected | None:
        return self.coordinator.routines.expected(self.resident, self._kind)

    @property
    def native_value(self) -> datetime | None:
        """The time, if there is a habit."""
        expected = self._expected
        return dt_util.utc_from_timestamp(expected.time) if expected else None

    @property
    def extra_state_attributes(self) -> dict[str, Any]:
        """The likely range."""
        expected = self._expected
        return {
            "earliest": expected and local_time(expected.earliest),
            "latest": expected and local_time(expected.latest),
        }


class _DurationSensor(HomeActivityEntity, SensorEntity):
    _attr_device_class = SensorDeviceClass.DURATION
    _attr_native_unit_of_measurement = UnitOfTime.HOURS
    _attr_suggested_display_precision = 1


class HoursSensor(_DurationSensor):
    """The hours of an activity today. It is a total that may fall, as a label can lower it."""

    _attr_state_class = SensorStateClass.TOTAL

    def __init__(self, coordinator: Coordinator, resident: str, activity: str) -> None:
        super().__init__(coordinator, Platform.SENSOR, f"{activity}_today", resident)
        self._activity = activity
        self._attr_translation_key = "hours_today"
        self._attr_translation_placeholders = {"activity": coordinator.layout.activities[activity]}
        self._attr_entity_registry_enabled_default = activity in _ENABLED
        self._day: date | None = None
        self._shown = self._latest = 0.0

    async def async_added_to_hass(self) -> None:
        """Follow the routine."""
        self._refresh()
        self.async_on_remove(async_dispatcher_connect(self.hass, SIGNAL_ROUTINE, self._updated))

    @callback
    def _updated(self) -> None:
        if self._refresh():
            self.publish()

    def _refresh(self) -> bool:
        """Take over the hours if they are worth a row in the recorder, and say if they were."""
        if (outlook := self.coordinator.routines.outlooks.get(self.resident)) is None:
            return False
        before, self._latest = self._latest, round(outlook.hours.get(self._activity, 0.0), 2)
        growing = before < self._latest < self._shown + _HOURS_STEP
        if growing and outlook.day == self._day and not is_last_minute(time.time()):
            return False
        self._day = outlook.day
        self._attr_native_value = self._shown = self._latest
        self._attr_last_reset = dt_util.start_of_local_day(outlook.day)
        return True


class LastNightSensor(_DurationSensor):
    """The hours asleep in the last night that is over."""

    _attr_state_class = SensorStateClass.MEASUREMENT
    _signals = (SIGNAL_ROUTINE,)

    def __init__(self, coordinator: Coordinator, resident: str) -> None:
        super().__init__(coordinator, Platform.SENSOR, "last_night", resident)

    @property
    def _night(self) -> LastNight | None:
        outlook = self.coordinator.routines.outlooks.get(self.resident)
        return outlook.last_night if outlook else None

    @property
    def native_value(self) -> float | None:
        """The hours, without the wakings in between."""
        night = self._night
        return round(night.hours, 2) if night else None

    @property
    def extra_state_attributes(self) -> dict[str, Any]:
        """When the night began and ended."""
        night = self._night
        return {"bed": night and local_time(night.bed), "wake": night and local_time(night.wake)}
