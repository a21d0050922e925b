"""The mode: home, night, away or holiday."""

from copy import deepcopy

import pytest
from homeassistant.const import EVENT_STATE_CHANGED
from homeassistant.core import Context, CoreState, callback

from tests.integration.helpers import (
    activity,
    advance,
    boot,
    finish_booting,
    play,
    restart,
    set_up,
    stop,
)
from tests.integration.inference.helpers import MODE, come_home, go_to_bed, leave, walk_through

MEMORY, HOUR = "home_activity.memory", 3600


@pytest.fixture
def modes(hass, couple):
    """Each mode that the sensor changes to, leaving aside that it is unavailable in a restart."""
    seen = [activity(hass, MODE)]

    @callback
    def note(event):
        state = event.data["new_state"]
        if event.data["entity_id"] == MODE and state.state not in (seen[-1], "unavailable"):
            seen.append(state.state)

    hass.bus.async_listen(EVENT_STATE_CHANGED, note)
    return seen


@pytest.fixture
async def night(hass, freezer, couple, modes):
    """Both went to bed at eleven, and it is one."""
    for _ in range(44):
        await advance(hass, freezer, 870, step=870)
        await walk_through(hass, freezer, "living_room")
    del modes[:-1]
    await go_to_bed(hass, freezer, 1, 2, minutes=120)
    return couple


@pytest.fixture
def power_cut(hass, freezer, hass_storage):
    """Come back after some seconds, with only what had been saved before."""

    async def power_cut(coordinator, seconds):
        await advance(hass, freezer, 10)
        saved = deepcopy(hass_storage[MEMORY])
        devices = [hass.states.get(entity.entity_id) for entity in coordinator.home.entities]
        await stop(hass, coordinator)
        await advance(hass, freezer, seconds)
        hass_storage[MEMORY] = saved
        await boot(hass, coordinator)
        await finish_booting(hass)
        for state in devices:
            hass.states.async_set(state.entity_id, state.state, state.attributes)
        await advance(hass, freezer, 300, step=60)

    return power_cut


def attribute(hass, name):
    return hass.states.get(MODE).attributes[name]


async def test_one_night_with_a_trip_to_the_toilet(hass, freezer, night, modes):
    assert attribute(hass, "since").startswith("2026-03-10T23:")
    await play(hass, freezer, bed_1="off")
    await walk_through(hass, freezer, "bathroom")
    await advance(hass, freezer, 180, step=60)
    await go_to_bed(hass, freezer, 1, minutes=6 * 60)

    await play(hass, freezer, bed_1="off", bed_2="off", kitchen_motion="on")
    await advance(hass, freezer, HOUR, step=300)

    assert modes == ["home", "night", "home"]


async def test_an_absence_of_over_a_day_is_a_holiday_across_a_restart(hass, freezer, couple, modes):
    await leave(hass, freezer, 1, 2)
    await advance(hass, freezer, 20 * HOUR, step=2 * HOUR)
    await restart(hass, couple)
    await advance(hass, freezer, 6 * HOUR, step=2 * HOUR)
    assert modes == ["home", "away", "holiday"]

    await come_home(hass, freezer, 1)
    await advance(hass, freezer, 120, step=60)
    assert modes == ["home", "away", "holiday", "home"]


@pytest.mark.parametrize("event", ["restart", "power cut", "new model"])
@pytest.mark.parametrize("word", [None, "home"])
async def test_it_outlasts(hass, freezer, night, modes, power_cut, event, word):
    if word:
        night.pipeline.set_mode(word, None)
    before = list(modes), attribute(hass, "since"), attribute(hass, "source")

    if event == "restart":
        await restart(hass, night)
    elif event == "power cut":
        await power_cut(night, 600)
    else:
        await night.trainer.async_adopt(night.live.model)
    await advance(hass, freezer, 600, step=60)

    assert (modes, attribute(hass, "since"), attribute(hass, "source")) == before
    assert modes[-1] == (word or "night")


async def test_the_night_before_a_long_power_cut_is_not_brought_back(
    hass, freezer, night, modes, power_cut
):
    await power_cut(night, 14 * HOUR)

    assert modes[:3] == ["home", "night", "unknown"]


async def test_the_users_word_shows_at_once_and_in_their_name(hass, couple, hass_admin_user):
    context = Context(user_id=hass_admin_user.id)

    assert couple.pipeline.set_mode("holiday", context)
    state = hass.states.get(MODE)
    assert (state.state, state.attributes["source"], state.context) == ("holiday", "user", context)

    assert couple.pipeline.set_mode(None, None)
    assert (activity(hass, MODE), attribute(hass, "source")) == ("home", "model")


async def test_a_holiday_that_was_announced_lasts_until_someone_is_back(
    hass, freezer, couple, modes
):
    couple.pipeline.set_mode("holiday", None)
    await advance(hass, freezer, 600, step=60)
    await leave(hass, freezer, 1, 2)
    await advance(hass, freezer, 2 * HOUR)
    await come_home(hass, freezer, 1, 2)
    await advance(hass, freezer, 120, step=60)

    assert modes == ["home", "holiday", "home"]


async def test_ending_a_word_that_nobody_gave_changes_nothing(hass, freezer, night, modes):
    night.pipeline.set_mode(None, None)
    await advance(hass, freezer, 600, step=60)

    assert modes == ["home", "night"]


async def test_it_takes_no_word_before_there_is_a_model(hass, home):
    hass.set_state(CoreState.starting)
    coordinator = await set_up(hass)

    assert not coordinator.pipeline.set_mode("night", None)
    assert activity(hass, MODE) == "unknown"
