"""How much of an entity's history a link labels."""

import time

from homeassistant.core import HomeAssistant

from ..common.jobs import async_work
from ..coordinator import find_coordinator
from ..engine.supervision.links import Link, linked_labels
from ..engine.types.home import DAY, Entity, History, Home, Label
from ..storage.recorder import async_connect, read_changes

DAYS = 30
"""How far back the forms look."""


async def async_preview(hass: HomeAssistant, entity: Entity, link: Link) -> list[Label]:
    """Return the labels that a link gives to the last `DAYS` days."""
    now = time.time()
    history = await _async_history(hass, entity, now - DAYS * DAY, now)
    return await async_work(
        hass,
        lambda progress: linked_labels(Home((entity,), ()), [link], progress.track(history), now),
    )


async def _async_history(hass: HomeAssistant, entity: Entity, start: float, end: float) -> History:
    """Read a watched entity from the archive, and any other from the recorder."""
    coordinator = find_coordinator(hass)
    if coordinator and entity.id in coordinator.layout.entities:
        return await coordinator.storage.archive.async_history([entity], start, end)
    if (recorder := await async_connect(hass)) is None:
        return ()
    changes = await recorder.async_add_executor_job(
        lambda: read_changes(hass, [entity], start, end, opening=True)
    )
    return [(max(when, start), key, state) for when, key, state in changes]
