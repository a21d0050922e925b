from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.home_activity.engine.types.answers import Answer, Decision
from custom_components.home_activity.learning.replay import SIGNAL_REPLAYED
from tests.integration.helpers import settle
from tests.websocket.helpers import at


async def log(coordinator, plan):
    """Log that everyone did these things, each from one hour of the test's day to another."""
    decisions = []
    for start, end, activity in plan:
        answers = dict.fromkeys(coordinator.layout.everyone, Answer(activity, 0.75, at(start)))
        decisions += [
            Decision(time, answers, ()) for time in range(int(at(start)), int(at(end)), 60)
        ]
    await coordinator.storage.log.async_fill(decisions)


async def relearn(hass):
    async_dispatcher_send(hass, SIGNAL_REPLAYED)
    await settle(hass)


async def live(oracle, freezer, activity, start, end, step=10):
    """Have everyone do something between two hours, so many minutes at a time."""
    for who in ("household", *oracle.coordinator.layout.residents.values()):
        oracle.prepare(activity, who=who)
    for time in range(int(at(start)) + 60 * step, int(at(end)) + 1, 60 * step):
        await log(
            oracle.coordinator,
            [((time - 60 * step - at(0)) / 3600, (time - at(0)) / 3600, activity)],
        )
        freezer.move_to(dt_util.utc_from_timestamp(time + 1))
        async_fire_time_changed(oracle.hass)
        await settle(oracle.hass)


def iso(hours):
    return dt_util.utc_from_timestamp(at(hours)).isoformat()
