"""Reading and editing labels on the timeline."""

import time
from dataclasses import asdict

from homeassistant.helpers.typing import VolDictType
from probatio import Invalid, Optional, Required

from ..common.errors import refusal
from ..engine.types.home import DAY, HOUSEHOLD, Label
from ..formats.labels import StoredLabel
from ..learning.unlabelled import uncovered
from .command import TIME, Caller, Message, command
from .edits import undoable

_LONGEST_READ = 2 * DAY
_LABEL: VolDictType = {
    Required("start"): TIME,
    Required("end"): TIME,
    Required("activity"): str,
    Required("resident"): str,
}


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


@command({Optional("label"): str, **_LABEL})
async def save_label(caller: Caller, message: Message) -> Message | None:
    """Add a label, or change the one named."""
    coordinator = caller.coordinator
    resident = caller.resident_to_label(message["resident"])
    fields = message["start"], message["end"], message["activity"], resident
    if "label" in message:
        edit = await coordinator.labeller.async_update(
            _editable(caller, message["label"]).id, *fields, context=caller.context
        )
    else:
        edit = await coordinator.labeller.async_add(*fields, context=caller.context)
    result = undoable(caller, edit)
    recorded = await coordinator.data.async_is_recorded(message["start"], message["end"])
    return result and result | {"unrecorded": not recorded}


@command(_LABEL)
async def confirm(caller: Caller, message: Message) -> Message | None:
    """Label the parts of an episode that have no label yet."""
    resident = caller.resident_to_label(message["resident"])
    store = caller.coordinator.storage.labels
    activity = caller.coordinator.layout.find_activity(message["activity"])
    start, end = message["start"], min(message["end"], time.time())
    # A label for everyone and a resident's own speak of the same person.
    whose = caller.people() if resident == HOUSEHOLD else (resident, HOUSEHOLD)
    existing = [label for label in store.between(start, end) if label.resident in whose]
    parts = [Label(*part, activity, resident) for part in uncovered(start, end, existing)]
    return undoable(caller, await store.async_add_many(parts))


@command({Required("label"): str})
async def delete_label(caller: Caller, message: Message) -> Message | None:
    """Delete a label."""
    label = _editable(caller, message["label"])
    return undoable(caller, await caller.coordinator.storage.labels.async_delete(label.id))
