"""Sensors that report 20 times a second, against the same sensors at a tenth of that rate."""

import asyncio
from pathlib import Path
from random import Random
from unittest.mock import patch

from custom_components.home_activity.engine.recogniser import Recogniser
from custom_components.home_activity.engine.types.home import MINUTE
from custom_components.home_activity.formats.archive import SUFFIX
from custom_components.home_activity.formats.paths import ARCHIVE, DATA_FOLDER

from .clock import simulated_time
from .figures import Figure, Job, in_new_process
from .instance import home_assistant, set_states, set_up, start_with
from .large_home import START, LargeHome
from .prepared import large_model

_MINUTES = 20
_NUMBER, _SWITCH = "sensor.stove_power", "binary_sensor.kitchen_motion"


def measure(job: Job) -> list[Figure]:
    """Bounded means that ten times the reports add next to nothing."""
    large_model(job)
    (few_steps, few_bytes), (steps, size) = (in_new_process(_run, job, rate) for rate in (2, 20))
    during = f"in {_MINUTES} minutes at 20 Hz"
    work = f"{steps:,} intakes and decisions by the engine {during}, {few_steps:,} at 2 Hz"
    growth = f"{size:,} bytes {during}, {few_bytes:,} at 2 Hz"
    return [
        Figure("Two sensors at 20 Hz, work", steps / few_steps, 1.5, "× that at 2 Hz", work),
        Figure("Two sensors at 20 Hz, archive", size / few_bytes, 1.5, "× that at 2 Hz", growth),
    ]


def _run(job: Job, rate: int) -> tuple[int, int]:
    return asyncio.run(_chatter(job, rate))


async def _chatter(job: Job, rate: int) -> tuple[int, int]:
    home, model, rng = LargeHome(1).home, large_model(job), Random(0)
    folder = job.folder / f"chatter-{rate}"
    with simulated_time(START) as advance:
        async with home_assistant(folder, home, recorder=False) as (hass, attributes):
            set_states(hass, attributes, {})
            coordinator = await set_up(hass, home)
            await start_with(coordinator, model)
            await advance(hass, START + 1)
            await coordinator.storage.archive.async_save(closing=True)
            before = _archive_size(folder)
            live = coordinator.live.recogniser
            assert isinstance(live, Recogniser)
            with (
                patch.object(live, "observe", wraps=live.observe) as observe,
                patch.object(live, "decide", wraps=live.decide) as decide,
            ):
                for step in range(_MINUTES * MINUTE * rate):
                    await advance(hass, START + 1 + step / rate)
                    watts, flap = f"{rng.uniform(0, 2000):.1f}", "on" if step % 2 else "off"
                    hass.states.async_set(_NUMBER, watts, attributes[_NUMBER])
                    hass.states.async_set(_SWITCH, flap, attributes[_SWITCH])
            await coordinator.storage.archive.async_save(closing=True)
            return observe.call_count + decide.call_count, _archive_size(folder) - before


def _archive_size(folder: Path) -> int:
    return sum(path.stat().st_size for path in (folder / DATA_FOLDER / ARCHIVE).glob(f"*{SUFFIX}"))
