"""Reading and editing labels on the timeline. Each edit returns the id by which it is undone."""

from dataclasses import asdict

from homeassistant.util.hass_dict import HassKey
from probatio import Any, Invalid, Optional, Required

from ..common.errors import refusal
from ..const import DOMAIN
from ..engine.types.home import DAY
from ..formats.labels import StoredLabel
from ..storage import Edit
from ..storage.label_store import UNDO_STEPS
from .command import TIME, Caller, Message, command

_EDITS: HassKey[dict[str, set[str]]] = HassKey(f"{DOMAIN}_edits")
"""Whose labels each recent edit changed, since undoing it needs the right to label them."""

_LONGEST_READ = 2 * DAY


def _undoable(caller: Caller, edit: Edit) -> str | None:
    if not (touched := {label.resident for label in (*edit.added, *edit.removed)}):
        return None
    edits = caller.hass.data.setdefault(_EDITS, {})
    edits[edit.id] = touched
    if len(edits) > UNDO_STEPS:
        del edits[next(iter(edits))]
    return edit.id


def _editable(caller: Caller, label_id: str) -> StoredLabel:
    if (label := caller.coordinator.storage.labels.get(label_id)) is None:
        raise refusal("label_not_found")
    caller.coordinator.permissions.ensure_can_label(caller.user, label.resident)
    return label


@command({Required("start"): TIME, Required("end"): TIME})
async def labels(caller: Caller, message: Message) -> list[Message]:
    """Return the labels that reach into a day, with those that linked entities give."""
    start, end = message["start"], message["end"]
    if not 0 < end - start <= _LONGEST_READ:
        raise Invalid("The end must be after the start, and within two days of it")
    coordinator, entities, people = caller.coordinator, caller.entities(), caller.people()
    linked = [
        asdict(label) | {"id": None, "source": entities[label.source].title}
        for label in await coordinator.data.async_linked_labels(start, end)
        if label.source in entities
    ]
    own = [
        asdict(label) | {"source": ""} for label in coordinator.storage.labels.between(start, end)
    ]
    return [label for label in linked + own if label["resident"] in people]


@command(
    {
        Optional("label"): str,
        Required("start"): TIME,
        Required("end"): TIME,
        Required("activity"): str,
        Required("resident"): str,
    }
)
async def save_label(caller: Caller, message: Message) -> str | None:
    """Add a label, or change the one named."""
    coordinator = caller.coordinator
    resident = coordinator.layout.find_resident(message["resident"])
    coordinator.permissions.ensure_can_label(caller.user, resident)
    fields = message["start"], message["end"], message["activity"], resident
    if "label" in message:
        edit = await coordinator.labeller.async_update(
            _editable(caller, message["label"]).id, *fields
        )
    else:
        edit = await coordinator.labeller.async_add(*fields)
    return _undoable(caller, edit)


@command({Required("label"): str})
async def delete_label(caller: Caller, message: Message) -> str | None:
    """Delete a label."""
    label = _editable(caller, message["label"])
    return _undoable(caller, await caller.coordinator.storage.labels.async_delete(label.id))


@command({Required("edit"): str})
async def undo(caller: Caller, message: Message) -> None:
    """Take back an edit that one of these commands made."""
    if (touched := caller.hass.data.get(_EDITS, {}).get(message["edit"])) is None:
        raise refusal("cannot_undo")
    for resident in touched:
        caller.coordinator.permissions.ensure_can_label(caller.user, resident)
    await caller.coordinator.storage.labels.async_undo(message["edit"])


@command({Required("question"): str, Required("activity"): Any(str, None)})
async def answer(caller: Caller, message: Message) -> str | None:
    """Answer a pending question, or without an activity skip it."""
    questions = caller.coordinator.questions
    caller.coordinator.permissions.ensure_can_label(
        caller.user, questions.find(message["question"]).resident
    )
    edit = await questions.async_answer(message["question"], message["activity"])
    return _undoable(caller, edit) if edit else None
