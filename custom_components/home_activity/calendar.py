"""A calendar of labels for the household and each resident."""

import time
from collections.abc import Callable, Coroutine, Mapping
from contextvars import ContextVar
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
from homeassistant.components.http.const import KEY_HASS_USER
from homeassistant.components.websocket_api.connection import current_connection
from homeassistant.const import Platform
from homeassistant.core import CALLBACK_TYPE, Context, HomeAssistant, callback
from homeassistant.exceptions import Unauthorized
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.helpers.http import current_request
from homeassistant.util import dt as dt_util
from homeassistant.util.json import JsonValueType

from .common.clock import timestamp_of
from .common.errors import refusal
from .const import SIGNAL_LABELS, SIGNAL_LAYOUT
from .coordinator import HomeActivityConfigEntry
from .entity import HomeActivityEntity, follow_layout
from .home.permissions import async_user_of
from .storage import StoredLabel

PARALLEL_UPDATES = 1

type _Listener = Callable[[list[JsonValueType] | None], None]

_ACTING = ContextVar[list["LabelCalendar"]]("acting")
"""The calendar whose action is being performed. Its context is then the caller's."""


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
    """Each event is a label, and its title is the activity.

    Home Assistant checks only the right to the calendar, and does not say who asks. To check the
    right to the resident too, the user is taken from the action, the request or the connection.
    """

    _attr_supported_features = (
        CalendarEntityFeature.CREATE_EVENT
        | CalendarEntityFeature.UPDATE_EVENT
        | CalendarEntityFeature.DELETE_EVENT
    )
    _signals = (SIGNAL_LABELS, SIGNAL_LAYOUT)

    @property
    def entity_registry_enabled_default(self) -> bool:
        """Whether there is a label to show."""
        return self.resident in self.coordinator.relevance.labelled

    @property
    def event(self) -> CalendarEvent | None:
        """The label that covers this moment."""
        label = self.coordinator.told.running(time.time()).get(self.resident)
        return self._event(label) if label and not label.is_hold else None

    async def async_request_call[T](self, coro: Coroutine[Any, Any, T]) -> T:
        """Perform an action, and mark the tasks that run for it until it ends."""
        token = _ACTING.set(acting := [self])
        try:
            return await super().async_request_call(coro)
        finally:
            acting.clear()
            _ACTING.reset(token)

    @callback  # type: ignore[misc]
    def async_subscribe_events(
        self,
        start_date: datetime,
        end_date: datetime,
        event_listener: _Listener,
    ) -> CALLBACK_TYPE:
        """Send changes for as long as the subscriber may see the resident."""
        return super().async_subscribe_events(start_date, end_date, self._guarded(event_listener))

    @callback  # type: ignore[misc]
    def async_update_single_event_listener(
        self,
        start_date: datetime,
        end_date: datetime,
        listener: _Listener,
    ) -> None:
        """Send a new subscriber the events, if they may see the resident."""
        super().async_update_single_event_listener(start_date, end_date, self._guarded(listener))

    async def async_get_events(
        self, hass: HomeAssistant, start_date: datetime, end_date: datetime
    ) -> list[CalendarEvent]:
        """Return the labels in a range."""
        context = self._action_context() or self._request_context()
        if context is None and not _can_guard_subscriptions():
            raise Unauthorized
        user = await async_user_of(hass, context)
        self.coordinator.permissions.ensure_can_read(user, self.resident)
        labels = self.coordinator.storage.labels.between(
            start_date.timestamp(), end_date.timestamp()
        )
        return [self._event(label) for label in labels if label.resident == self.resident]

    async def async_create_event(self, **event: Any) -> None:
        """Add a label."""
        await self.coordinator.labeller.async_add(
            *_read(event), self.resident, context=self._editor()
        )

    async def async_update_event(
        self,
        uid: str,
        event: dict[str, Any],
        recurrence_id: str | None = None,
        recurrence_range: str | None = None,
    ) -> None:
        """Move a label, or change its activity."""
        await self.coordinator.labeller.async_update(
            self._own(uid), *_read(event), self.resident, context=self._editor()
        )

    async def async_delete_event(
        self, uid: str, recurrence_id: str | None = None, recurrence_range: str | None = None
    ) -> None:
        """Delete a label."""
        await self.coordinator.labeller.async_delete(self._own(uid), context=self._editor())

    def _action_context(self) -> Context | None:
        return self._context if self in _ACTING.get(()) else None

    def _request_context(self) -> Context | None:
        # A task inherits the request that it stems from, which may have been for anything.
        request = current_request.get()
        if request is None or request.match_info.get("entity_id") != self.entity_id:
            return None
        return Context(user_id=request[KEY_HASS_USER].id)

    def _editor(self) -> Context:
        connection = current_connection.get()
        return self._action_context() or Context(connection.user.id if connection else None)

    def _guarded(self, listener: _Listener) -> _Listener:
        connection, permissions = current_connection.get(), self.coordinator.permissions
        user = connection.user if connection else None
        return lambda events: listener(
            events if permissions.can_read(user, self.resident) else None
        )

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


def _can_guard_subscriptions() -> bool:
    """Say whether Home Assistant still subscribes through the two methods that are overridden.

    They are final, but nothing else tells who subscribes. Without them, subscribers get no labels.
    """
    names = ("async_subscribe_events", "async_update_single_event_listener")
    return all(hasattr(CalendarEntity, name) for name in names)


def _read(event: Mapping[str, Any]) -> tuple[float, float, str]:
    if event.get(EVENT_RRULE):
        raise refusal("label_repeats")
    return timestamp_of(event[EVENT_START]), timestamp_of(event[EVENT_END]), event[EVENT_SUMMARY]
