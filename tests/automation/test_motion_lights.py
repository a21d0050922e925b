"""The motion lights blueprint, running on an area's sensor."""

import pytest

from tests.automation.test_blueprints import use  # noqa: F401
from tests.integration.helpers import advance, play

MOTION = "binary_sensor.bed"


@pytest.fixture
async def switched(hass, oracle, use):  # noqa: F811
    """Run the blueprint in the bedroom, and return what it does to the light."""
    done = []

    async def switch(call):
        done.append(call.service)

    for action in ("turn_on", "turn_off"):
        hass.services.async_register("light", action, switch)
    await oracle.see("other", "away")
    await use(
        "motion_lights",
        motion=[MOTION],
        lights={"entity_id": "light.bedroom"},
        area="sensor.home_activity_bedroom",
    )
    return done


async def test_they_stay_on_over_someone_who_sits_still(hass, freezer, oracle, switched):
    await play(hass, freezer, bed="on")
    assert switched == ["turn_on"]

    await oracle.see("working", "away", bedroom="working")
    await play(hass, freezer, bed="off")
    await advance(hass, freezer, 1800, step=300)
    assert switched == ["turn_on"]

    await oracle.see("other", "away")
    await advance(hass, freezer, 121)
    assert switched == ["turn_on", "turn_off"]


@pytest.mark.parametrize("doing", ["sleeping", "watching_tv"])
async def test_they_stay_off_until_someone_is_up(hass, freezer, oracle, switched, doing):
    await oracle.see(doing, "away", bedroom=doing)
    await play(hass, freezer, bed="on")
    await oracle.see("other", "away", bedroom="other")
    await advance(hass, freezer, 30)
    await oracle.see(doing, "away", bedroom=doing)
    await advance(hass, freezer, 120, step=60)
    assert switched == []

    await oracle.see("other", "away", bedroom="other")
    await advance(hass, freezer, 61)
    assert switched == ["turn_on"]


async def test_without_an_answer_they_are_ordinary_motion_lights(hass, freezer, oracle, switched):
    await oracle.see(None, None)

    await play(hass, freezer, bed="on")
    await play(hass, freezer, bed="off")
    await advance(hass, freezer, 121)

    assert switched == ["turn_on", "turn_off"]
