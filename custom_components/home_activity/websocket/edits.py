"""What a page is told about an edit to the labels, and the way to undo it."""

import time
from collections.abc import Iterator

from homeassistant.util.hass_dict import HassKey
from probatio import Required

from ..common.errors import refusal
from ..const import DOMAIN
from ..learning.unlabelled import uncovered
from ..storage import Edit
from ..storage.label_store import UNDO_STEPS
from .command import Caller, Message, command

_EDITS: HassKey[dict[str, set[str]]] = HassKey(f"{DOMAIN}_edits")
"""Whose labels each recent edit changed, since undoing it needs the right to label them."""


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
    """Yield the past time that other labels lost, whether trimmed or ended by a newer word."""
    if edit.label is None:
        return
    for old in edit.removed:
        if old.id == edit.label.id:
            continue
        kept = [x for x in edit.added if (x.resident, x.activity) == (old.resident, old.activity)]
        for start, end in uncovered(old.start, min(old.end, time.time()), kept):
            yield {"start": start, "end": end, "activity": old.activity, "resident": old.resident}


@command({Required("edit"): str})
async def undo(caller: Caller, message: Message) -> None:
    """Take back an edit that one of these commands made."""
    if (touched := caller.hass.data.get(_EDITS, {}).get(message["edit"])) is None:
        raise refusal("cannot_undo")
    for resident in touched:
        caller.coordinator.permissions.ensure_can_label(caller.user, resident)
    await caller.coordinator.storage.labels.async_undo(message["edit"])
