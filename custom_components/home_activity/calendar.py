"""A calendar of labels for the household and each resident."""

import time
from collections.abc import Mapping
from datetime import datetime
from typing import Any

from homeassistant.components.calendar import CalendarEntity, CalendarEvent
from homeassistant.components.calendar.const import (
    EVENT_END,
    EVENT_RRULE,
    EVENT_START,
    EVENT_SUMMARY,
    CalendarEntityFeature,
)
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.util import dt as dt_util

from .common.clock import timestamp_of
from .common.errors import refusal
from .const import SIGNAL_LABELS, SIGNAL_LAYOUT
from .coordinator import HomeActivityConfigEntry
from .entity import HomeActivityEntity, follow_layout
from .storage import StoredLabel

PARALLEL_UPDATES = 1


async def async_setup_entry(
    hass: HomeAssistant,
    entry: HomeActivityConfigEntry,
    add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the calendars."""
    coordinator = entry.runtime_data
    follow_layout(
        coordinator,
        add_entities,
        Platform.CALENDAR,
        lambda: [
            LabelCalendar(coordinator, Platform.CALENDAR, "labels", one)
            for one in coordinator.layout.everyone
        ],
    )


class LabelCalendar(HomeActivityEntity, CalendarEntity):
    """Each event is a label, and its title is the activity."""

    _attr_supported_features = (
        CalendarEntityFeature.CREATE_EVENT
        | CalendarEntityFeature.UPDATE_EVENT
        | CalendarEntityFeature.DELETE_EVENT
    )
    _signals = (SIGNAL_LABELS, SIGNAL_LAYOUT)

    @property
    def event(self) -> CalendarEvent | None:
        """The label that covers this moment."""
        label = self.coordinator.overrides.label_at(self.resident, time.time())
        return self._event(label) if label else None

    async def async_get_events(
        self, hass: HomeAssistant, start_date: datetime, end_date: datetime
    ) -> list[CalendarEvent]:
        """Return the labels in a range."""
        labels = self.coordinator.storage.labels.between(
            start_date.timestamp(), end_date.timestamp()
        )
        return [self._event(label) for label in labels if label.resident == self.resident]

    async def async_create_event(self, **event: Any) -> None:
        """Add a label."""
        await self.coordinator.labeller.async_add(*_read(event), self.resident)

    async def async_update_event(
        self,
        uid: str,
        event: dict[str, Any],
        recurrence_id: str | None = None,
        recurrence_range: str | None = None,
    ) -> None:
        """Move a label, or change its activity."""
        await self.coordinator.labeller.async_update(self._own(uid), *_read(event), self.resident)

    async def async_delete_event(
        self, uid: str, recurrence_id: str | None = None, recurrence_range: str | None = None
    ) -> None:
        """Delete a label."""
        await self.coordinator.labeller.async_delete(self._own(uid))

    def _own(self, uid: str) -> str:
        # The right to one calendar is no right to another resident's labels.
        label = self.coordinator.storage.labels.get(uid)
        if label is None or label.resident != self.resident:
            raise refusal("not_in_calendar")
        return uid

    def _event(self, label: StoredLabel) -> CalendarEvent:
        return CalendarEvent(
            start=dt_util.utc_from_timestamp(label.start),
            end=dt_util.utc_from_timestamp(label.end),
            summary=self.coordinator.layout.activities.get(label.activity, label.activity),
            uid=label.id,
        )


def _read(event: Mapping[str, Any]) -> tuple[float, float, str]:
    if event.get(EVENT_RRULE):
        raise refusal("label_repeats")
    return timestamp_of(event[EVENT_START]), timestamp_of(event[EVENT_END]), event[EVENT_SUMMARY]
