"""Sensors of the routine: the next times, the hours spent, and the last sign of life."""

from collections.abc import Iterator
from datetime import date, datetime, timedelta
from typing import Any

from homeassistant.components.sensor import SensorDeviceClass, SensorEntity, SensorStateClass
from homeassistant.const import Platform, UnitOfTime
from homeassistant.util import dt as dt_util

from ..common.clock import local_time
from ..coordinator import Coordinator
from ..engine.routine.last_night import LastNight
from ..engine.routine.next_times import KINDS, WAKING, Expected
from ..engine.routine.outlook import Outlook
from ..entity import HomeActivityEntity
from ..routine.routines import SIGNAL_ROUTINE

_FIRST_DAY = date(1970, 1, 1)


def routine_sensors(coordinator: Coordinator) -> Iterator[HomeActivityEntity]:
    """Yield the sensors of the household and of each resident."""
    yield LastSignOfLifeSensor(coordinator)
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
        self._attr_entity_registry_enabled_default = kind == WAKING

    @property
    def _expected(self) -> Expected | None:
        return self.coordinator.routines.expected(self.resident, self._kind)

    @property
    def native_value(self) -> datetime | None:
        """The time, if there is a habit or an alarm."""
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


class LastSignOfLifeSensor(HomeActivityEntity, SensorEntity):
    """When a sensor last showed that someone moved. It is written every few minutes at most."""

    _attr_device_class = SensorDeviceClass.TIMESTAMP
    _signals = (SIGNAL_ROUTINE,)

    def __init__(self, coordinator: Coordinator) -> None:
        super().__init__(coordinator, Platform.SENSOR, "last_sign_of_life")

    @property
    def native_value(self) -> datetime | None:
        """The time, as of the routine's latest update."""
        last = self.coordinator.routines.last_sign_of_life
        return dt_util.utc_from_timestamp(last) if last else None


class _DurationSensor(HomeActivityEntity, SensorEntity):
    """Hours that count once a day in the statistics. A label can lower them."""

    _attr_device_class = SensorDeviceClass.DURATION
    _attr_entity_registry_enabled_default = False
    _attr_native_unit_of_measurement = UnitOfTime.HOURS
    _attr_state_class = SensorStateClass.TOTAL
    _attr_suggested_display_precision = 1
    _signals = (SIGNAL_ROUTINE,)


class HoursSensor(_DurationSensor):
    """The hours of an activity today."""

    def __init__(self, coordinator: Coordinator, resident: str, activity: str) -> None:
        super().__init__(coordinator, Platform.SENSOR, f"{activity}_today", resident)
        self._activity = activity
        self._attr_translation_key = "hours_today"
        self._attr_translation_placeholders = {"activity": coordinator.layout.activities[activity]}

    @property
    def _outlook(self) -> Outlook | None:
        return self.coordinator.routines.outlooks.get(self.resident)

    @property
    def native_value(self) -> float | None:
        """The hours since local midnight."""
        outlook = self._outlook
        return round(outlook.hours.get(self._activity, 0.0), 2) if outlook else None

    @property
    def last_reset(self) -> datetime | None:
        """The start of the day."""
        outlook = self._outlook
        return dt_util.start_of_local_day(outlook.day) if outlook else None


class LastNightSensor(_DurationSensor):
    """The hours asleep in the last night that is over."""

    def __init__(self, coordinator: Coordinator, resident: str) -> None:
        super().__init__(coordinator, Platform.SENSOR, "last_night", resident)

    @property
    def _night(self) -> LastNight | None:
        return self.coordinator.routines.last_night(self.resident)

    @property
    def last_reset(self) -> datetime | None:
        """The start of the night's day, which stays the same when a label moves the night."""
        night = self._night
        return dt_util.start_of_local_day(_FIRST_DAY + timedelta(night.day)) if night else None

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
