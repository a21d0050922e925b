"""From a motion event to a room's being occupied, against a template binary sensor."""

import asyncio
import time
from collections.abc import Mapping
from statistics import median
from typing import Any

from homeassistant.const import STATE_OFF, STATE_ON
from homeassistant.core import HomeAssistant
from homeassistant.setup import async_setup_component

from custom_components.home_activity.engine.model import Model
from custom_components.home_activity.engine.types.home import HOUR

from .clock import simulated_time
from .figures import Figure, Job
from .instance import home_assistant, set_states, set_up, start_with
from .large_home import START, LargeHome
from .prepared import large_model

_ROUNDS, _MOST_TURNS = 11, 10
_MOTION, _OCCUPIED = "binary_sensor.kitchen_motion", "binary_sensor.home_activity_kitchen_occupied"
_ELSEWHERE = "binary_sensor.living_room_motion"
_SOURCE, _TEMPLATE = "binary_sensor.template_source", "binary_sensor.template_occupied"


def measure(job: Job) -> list[Figure]:
    """Walk into an empty kitchen, in turns with setting off the template's own source."""
    ours, theirs = asyncio.run(_measure(job, large_model(job)))
    detail = f"{ours * 1e3:.2f} ms against {theirs * 1e3:.2f} ms, with no timer between"
    return [Figure("From motion to occupied", ours / theirs, None, "× a template's time", detail)]


async def _measure(job: Job, model: Model) -> tuple[float, float]:
    home, now = LargeHome(1).home, START + 17 * HOUR
    template = {"name": "Template occupied", "state": f"{{{{ is_state('{_SOURCE}', 'on') }}}}"}
    with simulated_time(now) as advance:
        async with home_assistant(job.folder / "latency", home, recorder=False) as running:
            hass, attributes = running
            await async_setup_component(hass, "template", {"template": {"binary_sensor": template}})
            set_states(hass, attributes, {})
            await start_with(await set_up(hass, home), model)
            ours, theirs = [], []
            for _ in range(_ROUNDS):
                hass.states.async_set(_SOURCE, STATE_OFF)
                hass.states.async_set(_MOTION, STATE_OFF, attributes[_MOTION])
                for state in (STATE_ON, STATE_OFF) * 15:  # Someone is busy elsewhere.
                    hass.states.async_set(_ELSEWHERE, state, attributes[_ELSEWHERE])
                    await advance(hass, now := now + 41)
                ours.append(await _seconds(hass, _MOTION, attributes[_MOTION], _OCCUPIED))
                theirs.append(await _seconds(hass, _SOURCE, {}, _TEMPLATE))
                await advance(hass, now := now + 20)
            return median(ours), median(theirs)


async def _seconds(
    hass: HomeAssistant, source: str, attributes: Mapping[str, Any], follower: str
) -> float:
    """Return the CPU time from turning an entity on until another is on. The clock stands still."""
    assert hass.states.is_state(follower, STATE_OFF)
    start = time.process_time()
    hass.states.async_set(source, STATE_ON, attributes)
    for _ in range(_MOST_TURNS):
        if hass.states.is_state(follower, STATE_ON):
            return time.process_time() - start
        await asyncio.sleep(0)
    raise RuntimeError(f"{follower} waits for a timer.")
