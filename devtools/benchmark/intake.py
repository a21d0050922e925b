"""Taking in a state change, against Home Assistant's own `async_set`."""

import asyncio
import math
import time
from itertools import islice
from statistics import median

from homeassistant.const import EVENT_STATE_CHANGED
from homeassistant.core import EventBus, StateMachine, callback

from custom_components.home_activity.engine.model import Model
from custom_components.home_activity.engine.types.home import MINUTE

from ..demo.player.past import Attributes
from .figures import Figure, Job
from .instance import home_assistant, set_states, set_up, start_with
from .large_home import LargeHome
from .prepared import large_model

_ROUNDS, _ROUND = 300, 150


def measure(job: Job) -> list[Figure]:
    """Set the same states, in turns, where the integration listens and where it does not."""
    watched, bare = asyncio.run(_measure(job, large_model(job)))
    detail = f"{(watched - bare) * 1e6:.2f} µs on top of {bare * 1e6:.2f} µs"
    return [Figure("Taking in a state change", (watched - bare) / bare, 2, "× async_set", detail)]


async def _measure(job: Job, model: Model) -> tuple[float, float]:
    large = LargeHome(1)
    async with home_assistant(job.folder / "intake", large.home, recorder=False) as (
        hass,
        attributes,
    ):
        set_states(hass, attributes, {})
        coordinator = await set_up(hass, large.home)
        await start_with(coordinator, model)
        assert coordinator.live.recogniser
        # A change that is news is decided on at once, and decisions have rows of their own.
        coordinator.pipeline.decide = lambda **_: None  # type: ignore[method-assign]
        # No real Home Assistant is without a listener, and without one it would make no event.
        bus = EventBus(hass)
        bus.async_listen(EVENT_STATE_CHANGED, callback(lambda _: None))
        plain = StateMachine(bus, hass.loop)

        changes, minute = iter(large), math.ceil(time.time() / MINUTE) * MINUTE
        watched, bare = [], []
        for _ in range(_ROUNDS):
            # A minute a round is slow enough that next to no change is thinned out, which is
            # cheaper.
            minute += MINUTE
            coordinator.live.recogniser.decide(minute + 0.01)
            batch = [
                (minute + 1 + index * 58 / _ROUND, entity, state)
                for index, (_, entity, state) in enumerate(islice(changes, _ROUND))
            ]
            watched.append(_cost(hass.states, batch, attributes))
            bare.append(_cost(plain, batch, attributes))
        return median(watched), median(bare)


def _cost(states: StateMachine, batch: list[tuple[float, str, str]], attrs: Attributes) -> float:
    start = time.process_time()
    for moment, entity, state in batch:
        states.async_set(entity, state, attrs[entity], timestamp=moment)
    return (time.process_time() - start) / len(batch)
