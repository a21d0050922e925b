"""Reading and editing labels on the timeline."""

import asyncio
import time
from dataclasses import asdict

from homeassistant.helpers.typing import VolDictType
from probatio import Invalid, Optional, Required

from ..engine.types.home import DAY, Label
from .command import TIME, Caller, Message, command
from .edits import async_report

_LONGEST_READ = 2 * DAY
_LABEL: VolDictType = {
    Required("start"): TIME,
    Required("end"): TIME,
    Required("activity"): str,
    Required("resident"): str,
}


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


@command({Optional("label"): str, Optional("area", default=""): str, **_LABEL})
async def save_label(caller: Caller, message: Message) -> Message | None:
    """Add a label, which may name its room, or change the one named."""
    coordinator = caller.coordinator
    fields = message["start"], message["end"], message["activity"], caller.resident(message)
    if "label" in message:
        edit = await coordinator.labeller.async_update(
            message["label"], *fields, context=caller.context
        )
    else:
        edit = await coordinator.labeller.async_add(
            *fields, area=message["area"], context=caller.context
        )
    result, recorded = await asyncio.gather(
        async_report(caller, edit),
        coordinator.data.async_is_recorded(message["start"], message["end"]),
    )
    return result and result | {"unrecorded": not recorded}


@command(_LABEL)
async def confirm(caller: Caller, message: Message) -> Message | None:
    """Label the parts of an episode that have no label yet."""
    resident, end = caller.resident(message), min(message["end"], time.time())
    episode = Label(message["start"], end, message["activity"], resident)
    edit = await caller.coordinator.labeller.async_fill(resident, [episode], context=caller.context)
    return await async_report(caller, edit)


@command({Required("label"): str})
async def delete_label(caller: Caller, message: Message) -> Message | None:
    """Delete a label."""
    edit = await caller.coordinator.labeller.async_delete(message["label"], context=caller.context)
    return await async_report(caller, edit)
