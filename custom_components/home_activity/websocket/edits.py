"""What a page is told about an edit to the labels, and the way to undo it."""

import time
from collections.abc import Iterator

from homeassistant.util.hass_dict import HassKey
from probatio import Required

from ..common.errors import refusal
from ..const import DOMAIN
from ..storage import Edit
from ..storage.label_store import UNDO_STEPS
from .command import Caller, Message, command

_EDITS: HassKey[dict[str, set[str]]] = HassKey(f"{DOMAIN}_edits")
"""Whose labels each recent edit changed, since undoing it needs the right to label them."""

SHORTEST_PART = 1.0
"""Labels that were stopped and started a moment apart leave slivers that nobody means."""


def undoable(caller: Caller, edit: Edit) -> Message | None:
    """Return an edit's id and what it displaced, or `None` if it changed nothing."""
    if not (touched := {label.resident for label in (*edit.added, *edit.removed)}):
        return None
    edits = caller.hass.data.setdefault(_EDITS, {})
    edits[edit.id] = touched
    if len(edits) > UNDO_STEPS:
        del edits[next(iter(edits))]
    people = caller.people()
    return {
        "id": edit.id,
        "displaced": [part for part in _displaced(edit) if part["resident"] in people],
    }


def _displaced(edit: Edit) -> Iterator[Message]:
    """Yield the past time that labels of another activity lost."""
    for old in edit.displaced:
        end = min(old.end, time.time())
        same = edit.label is not None and old.activity == edit.label.activity
        if end - old.start >= SHORTEST_PART and not same:
            yield {
                "start": old.start,
                "end": end,
                "activity": old.activity,
                "resident": old.resident,
            }


@command({Required("edit"): str})
async def undo(caller: Caller, message: Message) -> None:
    """Take back an edit that one of these commands made."""
    if (touched := caller.hass.data.get(_EDITS, {}).get(message["edit"])) is None:
        raise refusal("cannot_undo")
    for resident in touched:
        caller.coordinator.permissions.ensure_can_label(caller.user, resident)
    await caller.coordinator.storage.labels.async_undo(message["edit"])
