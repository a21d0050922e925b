"""After a restart, devices coming back are no news, and someone moving is."""

from dataclasses import asdict

from homeassistant.const import EVENT_HOMEASSISTANT_FINAL_WRITE, EVENT_HOMEASSISTANT_STOP

from custom_components.home_activity.engine.types.answers import Answer, Decision
from custom_components.home_activity.inference.restore import Restore
from custom_components.home_activity.storage.state_store import StateStore
from tests.integration.helpers import SENSOR, activity, advance, call, cook, restart


class Restart:
    def __init__(self, hass, down_for):
        self.states = {"door": "unavailable", "lux": "3"}
        state = StateStore(hass)
        state._loaded = {
            "answers": {"": asdict(Answer("sleeping", 0.9, 0))},
            "answered_at": -down_for,
        }
        self.restore = Restore(hass, state, 0, lambda: dict(self.states))

    def at(self, second, guess, **states):
        """Return what is shown, and whether a change to it would be quiet."""
        self.states |= states
        answers, unsettled = self.restore.bridge(Decision(second, {"": Answer(guess, 0.5, 0)}, ()))
        return answers[""].activity, "" in unsettled


async def test_the_old_answer_outlasts_the_burst_and_then_ends_quietly(hass):
    restart = Restart(hass, down_for=60)

    assert restart.at(0, None) == ("sleeping", True)
    assert restart.at(5, "sleeping", lux="4") == ("sleeping", True)
    assert restart.at(9, "away", door="off") == ("sleeping", True)
    assert restart.at(180, "away") == ("away", True)
    assert restart.at(240, "other") == ("other", False)


async def test_movement_ends_the_hold_once_it_changes_the_answer(hass):
    restart = Restart(hass, down_for=60)
    restart.at(0, "other", door="off")

    assert restart.at(5, "other", door="on") == ("sleeping", True)
    assert restart.at(9, "cooking") == ("cooking", False)


async def test_after_a_long_stop_nothing_is_held_and_the_burst_is_still_quiet(hass):
    restart = Restart(hass, down_for=7200)

    assert restart.at(0, "other") == ("other", True)
    assert restart.at(5, "away", door="off") == ("away", True)
    assert restart.at(9, "other", door="on") == ("other", False)


async def test_automatic_after_a_restart_ends_a_correction_at_once(hass, taught, trainings):
    await call(hass, "correct", activity="working")
    await restart(hass, taught)
    assert activity(hass) == "working"

    await call(hass, "stop_label")

    assert activity(hass) == "other"
    assert hass.states.get(SENSOR).attributes["confidence"] < 1


async def test_the_answers_are_saved_at_a_stop_and_not_as_they_change(
    hass, freezer, taught, trainings, hass_storage
):
    await advance(hass, freezer, 600, step=300)
    del hass_storage["home_activity.memory"]

    for state in ("on", "off", "on"):
        await cook(hass, freezer, state)
        await advance(hass, freezer, 900, step=300)
    assert "home_activity.memory" not in hass_storage

    hass.bus.async_fire(EVENT_HOMEASSISTANT_STOP)
    hass.bus.async_fire(EVENT_HOMEASSISTANT_FINAL_WRITE)
    await hass.async_block_till_done()
    assert hass_storage["home_activity.memory"]["data"]["answers"][""]["activity"] == "cooking"
