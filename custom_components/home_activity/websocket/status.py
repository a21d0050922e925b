"""The live status that the card and the panel subscribe to."""

import time
from functools import partial

from homeassistant.components.websocket_api.connection import ActiveConnection
from homeassistant.components.websocket_api.decorators import websocket_command
from homeassistant.config_entries import SIGNAL_CONFIG_ENTRY_CHANGED, ConfigEntryState
from homeassistant.const import Platform
from homeassistant.core import Context, HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.util.ulid import ulid_now

from ..const import (
    DOMAIN,
    SIGNAL_LABELS,
    SIGNAL_LAYOUT,
    SIGNAL_MODEL,
    SIGNAL_PROGRESS,
    SIGNAL_SNAPSHOT,
)
from ..coordinator import find_coordinator
from ..engine.meaning.rooms import room_kinds
from ..engine.subjects import Part, Subject
from ..engine.types.answers import Answer
from ..engine.types.home import MINUTE
from ..home.permissions import residents_of
from ..home.subjects import key_of
from .command import Caller, Message
from .questions import pending_questions

_FAILED = (ConfigEntryState.SETUP_ERROR, ConfigEntryState.MIGRATION_ERROR)


class _Subscription:
    """Sends the status whenever it differs from what was last sent. It outlives a reload."""

    def __init__(self, hass: HomeAssistant, connection: ActiveConnection, message_id: int) -> None:
        self._hass, self._connection, self._id = hass, connection, message_id
        self._revisions = {"model_revision": ulid_now(), "label_revision": ulid_now()}
        self._slow: tuple[float, Message] | None = None
        self._sent: Message | None = None
        self._stops = [
            async_dispatcher_connect(hass, SIGNAL_SNAPSHOT, self.send),
            async_dispatcher_connect(hass, SIGNAL_PROGRESS, self.send),
            async_dispatcher_connect(hass, SIGNAL_CONFIG_ENTRY_CHANGED, self.send),
            async_dispatcher_connect(hass, SIGNAL_LABELS, partial(self._revise, "label_revision")),
            async_dispatcher_connect(hass, SIGNAL_MODEL, partial(self._revise, "model_revision")),
            async_dispatcher_connect(hass, SIGNAL_LAYOUT, partial(self._revise, "model_revision")),
        ]

    @callback
    def stop(self) -> None:
        for stop in self._stops:
            stop()

    @callback
    def send(self, *_cause: object) -> None:
        if (status := self._status()) != self._sent:
            self._sent = status
            self._connection.send_event(self._id, status)

    @callback
    def _revise(self, revision: str) -> None:
        self._revisions[revision], self._slow = ulid_now(), None
        self.send()

    def _status(self) -> Message:
        user = self._connection.user
        if (coordinator := find_coordinator(self._hass)) is None:
            self._slow = None
            return {"state": _why_absent(self._hass)}
        if not coordinator.permissions.can_read(user):
            return {"state": "unauthorized"}
        if coordinator.live.model is None:
            failed = coordinator.trainer.error and coordinator.trainer.progress is None
            return {"state": "failed" if failed else "starting"}
        caller, minute = (
            Caller(self._hass, coordinator, user, Context(user_id=user.id)),
            time.time() // MINUTE,
        )
        # These go through every entity and label, which is too much for twice a second.
        if self._slow is None or self._slow[0] != minute:
            self._slow = (
                minute,
                {
                    "areas": _areas(caller),
                    "questions": pending_questions(caller),
                    "undoable": coordinator.labeller.undoable(user),
                },
            )
        return {
            "state": "ready",
            "taught": coordinator.live.model.taught,
            **_present(caller),
            **self._slow[1],
            **self._revisions,
        }


def _why_absent(hass: HomeAssistant) -> str:
    entries = hass.config_entries.async_entries(DOMAIN, include_disabled=False)
    if not entries:
        return "not_set_up"
    return "failed" if entries[0].state in _FAILED else "starting"


def _present(caller: Caller) -> Message:
    coordinator, people, areas = caller.coordinator, caller.people(), caller.areas()
    progress = coordinator.trainer.progress
    return {
        "people": [_person(caller, resident, people) for resident in people],
        "activities": [
            {"id": one, "name": name, "named_by_user": one in coordinator.layout.renamed}
            for one, name in coordinator.layout.activities.items()
        ],
        "forwarded": [area for area in coordinator.pipeline.snapshot.forwarded if area in areas],
        "area_activities": _area_activities(caller, people),
        "is_admin": caller.user.is_admin,
        "progress": progress and round(progress, 2),
    }


def _areas(caller: Caller) -> list[Message]:
    home, readable = caller.coordinator.home, caller.areas()
    kinds = room_kinds(home.entities, home.areas)
    return [
        {
            "id": area.id,
            "name": area.name,
            "kind": "resident" if area.resident else kinds[area.id],
        }
        for area in home.areas
        if area.id in readable
    ]


def _area_activities(caller: Caller, people: list[str]) -> dict[str, str]:
    """Return what is done in each room.

    That can give a resident away, so a user who may not see them all needs the room's own sensor.
    """
    coordinator = caller.coordinator
    areas = {
        area: one.activity
        for area, one in coordinator.pipeline.snapshot.areas.items()
        if one.activity and area in coordinator.layout.area_names
    }
    if len(people) == len(coordinator.layout.everyone):
        return areas
    return {
        area: activity
        for area, activity in areas.items()
        if (sensor := coordinator.own.find(Platform.SENSOR, key_of(Subject(Part.AREA, area))))
        and caller.can_see(sensor)
    }


def _person(caller: Caller, resident: str, people: list[str]) -> Message:
    coordinator = caller.coordinator
    told_of = coordinator.pipeline.snapshot.told.get(resident)
    word = coordinator.told.running(time.time()).get(told_of) if told_of in people else None
    answer = coordinator.pipeline.snapshot.answers.get(resident, Answer(None, 0.0, 0.0))
    return {
        "id": resident,
        "name": coordinator.layout.residents.get(resident, "Household"),
        "entity_id": coordinator.own.entity_id(resident),
        "is_user": resident in residents_of(caller.hass, caller.coordinator.layout, caller.user),
        "can_label": coordinator.permissions.can_label(caller.user, resident),
        "waiting": resident not in coordinator.pipeline.snapshot.answers,
        "told": told_of is not None,
        "told_of": told_of if told_of in people else None,
        "told_until": word.end if word and not word.is_hold else None,
        "activity": answer.activity,
        "confidence": round(answer.confidence, 2),
        "since": answer.since,
    }


@websocket_command({"type": f"{DOMAIN}/subscribe"})
@callback
def subscribe(hass: HomeAssistant, connection: ActiveConnection, message: Message) -> None:
    """Follow the status. A user who may not read it is told only that."""
    subscription = _Subscription(hass, connection, message["id"])
    connection.subscriptions[message["id"]] = subscription.stop
    connection.send_result(message["id"])
    subscription.send()
