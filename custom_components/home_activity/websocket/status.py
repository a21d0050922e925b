"""The live status that the card and the panel subscribe to."""

import time
from functools import partial

from homeassistant.components.websocket_api.connection import ActiveConnection
from homeassistant.components.websocket_api.decorators import websocket_command
from homeassistant.config_entries import SIGNAL_CONFIG_ENTRY_CHANGED, ConfigEntryState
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
    Update,
)
from ..coordinator import find_coordinator
from ..engine.meaning.rooms import room_kinds
from ..engine.types.answers import Answer, Snapshot
from ..engine.types.home import HOUSEHOLD, MINUTE, OTHER, PEOPLE
from ..home.permissions import residents_of
from .command import Caller, Message
from .questions import pending_questions, skipped_questions

_FAILED = (ConfigEntryState.SETUP_ERROR, ConfigEntryState.MIGRATION_ERROR)
_NOTABLE_CHANGE = 0.05
"""A confidence is sent again once it has moved this far from the one that is shown."""


class _Subscription:
    """Sends the status whenever it differs from what was last sent. It outlives a reload."""

    def __init__(self, hass: HomeAssistant, connection: ActiveConnection, message_id: int) -> None:
        self._hass, self._connection, self._id = hass, connection, message_id
        self._revisions = {"model_revision": ulid_now(), "label_revision": ulid_now()}
        self._slow: tuple[float, Message] | None = None
        self._sent: Message | None = None
        self._snapshot, self._minute = Snapshot(0.0), 0.0
        self._stops = [
            async_dispatcher_connect(hass, SIGNAL_SNAPSHOT, self._follow),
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
    def _follow(self, update: Update) -> None:
        """Most decisions change nothing that is shown. Rights and questions go by the minute."""
        if self._minute != time.time() // MINUTE or _is_news(update.snapshot, self._snapshot):
            self.send()

    @callback
    def _revise(self, revision: str) -> None:
        self._revisions[revision], self._slow = ulid_now(), None
        self.send()

    def _status(self) -> Message:
        user, self._minute = self._connection.user, time.time() // MINUTE
        if (coordinator := find_coordinator(self._hass)) is None:
            self._slow = None
            return {"state": _why_absent(self._hass)}
        if not coordinator.permissions.can_read(user):
            return {"state": "unauthorized"}
        if coordinator.live.model is None:
            failed = coordinator.trainer.error and coordinator.trainer.progress is None
            return {"state": "failed" if failed else "starting"}
        if _is_news(coordinator.pipeline.snapshot, self._snapshot):
            self._snapshot = coordinator.pipeline.snapshot
        caller = Caller(self._hass, coordinator, user, Context(user_id=user.id))
        # These go through every entity and label, which is too much for twice a second.
        if self._slow is None or self._slow[0] != self._minute:
            self._slow = (
                self._minute,
                {
                    "areas": _areas(caller),
                    "questions": pending_questions(caller),
                    "undoable": [*coordinator.labeller.undoable(user), *skipped_questions(caller)],
                },
            )
        return {
            "state": "ready",
            "taught": coordinator.live.model.taught,
            **_present(caller, self._snapshot),
            **self._slow[1],
            **self._revisions,
        }


def _is_news(new: Snapshot, old: Snapshot) -> bool:
    """Say whether a page would show anything else, but for a slightly different confidence."""
    return _shown(new) != _shown(old) or any(
        round(abs(answer.confidence - old.answers[one].confidence), 2) >= _NOTABLE_CHANGE
        for one, answer in new.answers.items()
    )


def _shown(snapshot: Snapshot) -> tuple[object, ...]:
    return (
        {one: (x.activity, x.since, x.area) for one, x in snapshot.answers.items()},
        {area: answer.activity for area, answer in snapshot.areas.items()},
        _mode(snapshot),
        snapshot.told,
        snapshot.forwarded,
    )


def _mode(snapshot: Snapshot) -> Message | None:
    if (mode := snapshot.mode) is None or mode.activity is None:
        return None
    return {"mode": mode.activity, "since": mode.since, "told": mode.confidence == 1}


def _why_absent(hass: HomeAssistant) -> str:
    entries = hass.config_entries.async_entries(DOMAIN, include_disabled=False)
    if not entries:
        return "not_set_up"
    return "failed" if entries[0].state in _FAILED else "starting"


def _present(caller: Caller, snapshot: Snapshot) -> Message:
    coordinator, people, areas = caller.coordinator, caller.people(), caller.areas()
    progress = coordinator.trainer.progress
    return {
        "people": [_person(caller, snapshot, resident, people) for resident in people],
        "mode": _mode(snapshot),
        "activities": [
            {"id": one, "name": name, "named_by_user": one in coordinator.layout.renamed}
            for one, name in coordinator.layout.activities.items()
        ],
        "forwarded": [area for area in snapshot.forwarded if area in areas],
        "area_activities": _area_activities(caller, snapshot),
        "is_admin": caller.user.is_admin,
        "progress": progress and round(progress, 2),
        "catching_up": coordinator.replay.filling.locked()
        or (progress is not None and coordinator.trainer.last is None),
    }


def _areas(caller: Caller) -> list[Message]:
    home, readable = caller.coordinator.home, caller.areas()
    kinds = room_kinds(home.entities, home.areas)
    return [
        {
            "id": area.id,
            "name": area.name,
            "kind": "resident" if area.resident or area.id == PEOPLE else kinds[area.id],
        }
        for area in home.areas
        if area.id in readable
    ]


def _area_activities(caller: Caller, snapshot: Snapshot) -> dict[str, str]:
    """Return what is done in each room that the user may see."""
    coordinator = caller.coordinator
    return {
        area: one.activity
        for area, one in snapshot.areas.items()
        if one.activity
        and area in coordinator.layout.area_names
        and coordinator.permissions.can_read_room(caller.user, area)
    }


def _person(caller: Caller, snapshot: Snapshot, resident: str, people: list[str]) -> Message:
    coordinator = caller.coordinator
    told_of = snapshot.told.get(resident)
    word = coordinator.told.running(time.time()).get(told_of) if told_of in people else None
    answer = snapshot.answers.get(resident, Answer(None, 0.0, 0.0))
    # The household's room is some resident's, who may be hidden from this user.
    may_locate = resident != HOUSEHOLD or len(people) == len(coordinator.layout.everyone)
    return {
        "id": resident,
        "name": coordinator.layout.residents.get(resident, "Household"),
        "entity_id": coordinator.own.entity_id(resident),
        "is_user": resident in residents_of(caller.hass, caller.coordinator.layout, caller.user),
        "can_label": coordinator.permissions.can_label(caller.user, resident),
        "waiting": resident not in snapshot.answers,
        "told": told_of is not None,
        "told_of": told_of if told_of in people else None,
        "told_until": word.end if word and not word.is_hold else None,
        "activity": answer.activity,
        "area": answer.area if may_locate and answer.activity == OTHER else None,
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
