"""The bytes that a day of the large home writes to the disk, with its nightly retrain."""

import asyncio
from itertools import groupby

from custom_components.home_activity.engine.types.home import DAY, MINUTE

from .clock import simulated_time
from .figures import MEGABYTE, Figure, Job, watch_writes
from .instance import home_assistant, set_states, set_up, start_with
from .large_home import LargeHome
from .prepared import copy_archive, large_model

_STEP = 10
"""Seconds whose changes are set together, each with its own time."""


def measure(job: Job) -> list[Figure]:
    """Play the home's last day live, on top of the archive and the labels of those before."""
    written, changes = asyncio.run(_play(job))
    detail = f"for {changes:,} changes and one retrain"
    return [Figure("Written to the disk in a day", written / MEGABYTE, 10, " MB", detail)]


async def _play(job: Job) -> tuple[int, int]:
    large, model = LargeHome(job.days), large_model(job)
    start = large.end - DAY
    day = [change for change in large if change[0] >= start]
    labels = [label for label in large.labels if label.end <= start]
    with simulated_time(start) as advance:
        async with home_assistant(job.folder / "writes", large.home, recorder=False) as running:
            hass, attributes = running
            set_states(hass, attributes, {})
            coordinator = await set_up(hass, large.home, labels)
            copy_archive(job, large, coordinator, job.days - 1)
            await start_with(coordinator, model)
            coordinator.trainer.cancel()  # Adding the labels has asked for a retrain of its own.
            await advance(hass, start + MINUTE)
            written = watch_writes()
            for step, changes in groupby(day, key=lambda change: change[0] // _STEP):
                await advance(hass, (step + 1) * _STEP)
                for time, entity, state in changes:
                    hass.states.async_set(entity, state, attributes[entity], timestamp=time)
            # Until the day's journals have been packed.
            await advance(hass, large.end + 6 * MINUTE)
            assert coordinator.trainer.last
            if not coordinator.trainer.last.adopted:
                assert coordinator.live.model
                await coordinator.storage.models.async_put(coordinator.live.model)
            return written(), len(day)
