"""Several things at once: what anyone is doing, and what is done in each area."""

import pytest
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er

from tests.integration.helpers import SENSOR, activity, add_entity, advance, call, cook, play
from tests.integration.inference.test_overrides import ONE, TWO

ANYONE = "binary_sensor.home_activity_anyone_"


def anyone(hass):
    states = hass.states.async_all("binary_sensor")
    on = {one.entity_id for one in states if one.state == "on"}
    return {one.removeprefix(ANYONE) for one in on if one.startswith(ANYONE)}


def rooms(hass):
    names = ("kitchen", "bedroom", "bathroom")
    return " ".join(activity(hass, f"sensor.home_activity_{name}") for name in names)


async def test_one_cooks_while_another_sleeps_and_a_child_watches(hass, couple):
    await couple.see(
        "cooking", "sleeping", others="watching_tv", kitchen="cooking", bedroom="sleeping"
    )

    assert anyone(hass) == {"home", "cooking", "sleeping", "watching_tv"}
    assert rooms(hass) == "cooking sleeping empty"
    assert activity(hass, "sensor.home_activity_hall") == "unknown"
    assert not hass.states.get(f"{ANYONE}away")
    assert not hass.states.get(f"{ANYONE}other")

    await couple.see(None, None)
    assert rooms(hass) == "unavailable unavailable unavailable"
    assert {activity(hass, ANYONE + one) for one in ("home", "cooking")} == {"unavailable"}


@pytest.mark.parametrize(
    ("who", "word", "doing", "where"),
    [
        (ONE, "eating", {"home", "eating", "sleeping"}, "eating sleeping empty"),
        (ONE, "showering", {"home", "showering", "sleeping"}, "other sleeping showering"),
        (ONE, "away", {"home", "sleeping"}, "empty sleeping empty"),
        (TWO, "relaxing", {"home", "cooking", "relaxing"}, "cooking relaxing empty"),
        (SENSOR, "eating", {"home", "eating", "sleeping"}, "eating sleeping empty"),
        (SENSOR, "sleeping", {"home", "sleeping"}, "empty sleeping empty"),
        (SENSOR, "away", set(), "empty empty empty"),
    ],
)
async def test_they_obey_a_correction(hass, couple, who, word, doing, where):
    await couple.see("cooking", "sleeping", kitchen="cooking", bedroom="sleeping")

    await call(hass, "correct", activity=word, resident=who)
    assert (anyone(hass), rooms(hass)) == (doing, where)

    await call(hass, "stop_label", resident=who)
    assert rooms(hass) == "cooking sleeping empty"


async def test_a_sleeper_who_was_taken_for_away_is_put_in_the_bedroom(hass, couple):
    await couple.see("away", "away")

    await call(hass, "correct", activity="sleeping", resident=ONE)

    assert (anyone(hass), rooms(hass)) == ({"home", "sleeping"}, "empty sleeping empty")


async def test_entering_shows_at_once_and_leaving_waits_for_the_minute(hass, couple):
    await couple.see("other", "other", kitchen="other")

    await couple.see("other", "other", bathroom="other", draft=True)
    assert rooms(hass) == "other empty other"

    await couple.see("other", "other", bathroom="other")
    assert rooms(hass) == "empty empty other"


async def test_they_work_with_no_residents(hass, freezer, taught):
    await play(hass, freezer, bed="on")
    await advance(hass, freezer, 120, step=60)
    assert anyone(hass) == {"home", "sleeping"}

    await play(hass, freezer, bed="off")
    await cook(hass, freezer)
    assert {"home", "cooking"} <= anyone(hass)


async def test_the_sensors_follow_the_areas(hass, freezer, couple):
    areas, garage = ar.async_get(hass), "sensor.home_activity_garage"

    add_entity(hass, "binary_sensor.garage_motion", "Garage", device_class="motion")
    await advance(hass, freezer, 2)
    assert er.async_get(hass).async_get(garage).area_id == "garage"

    areas.async_update("garage", name="Workshop")
    await advance(hass, freezer, 2)
    await couple.see("working", "away", garage="working")
    assert (hass.states.get(garage).name, activity(hass, garage)) == (
        "Workshop activity",
        "working",
    )

    areas.async_delete("garage")
    await advance(hass, freezer, 2)
    assert not hass.states.get(garage)
    assert not er.async_get(hass).async_get(garage)


async def test_a_residents_own_gate_shows_on_their_sensor_only(hass, freezer, couple):
    coordinator = couple.coordinator
    own = next(iter(coordinator.entry.subentries.values()))
    phone = add_entity(hass, "sensor.phone", state="idle")
    hass.config_entries.async_update_subentry(
        coordinator.entry, own, data={**own.data, "entities": [phone.id]}
    )
    await advance(hass, freezer, 2)
    couple.besides = {
        "forwarded": ("kitchen", own.subentry_id),
        "areas": {own.subentry_id: "other"},
    }

    for who in ("household", "Resident 1", "Resident 2"):
        await couple.say("working", who=who)

    assert hass.states.get(ONE).attributes["forwarding"] == ["Kitchen", "Resident 1"]
    for state in hass.states.async_all():
        if "resident_1" not in state.entity_id:
            assert "Resident 1" not in str(state.attributes)
            assert own.subentry_id not in str(state.attributes)
    registry = er.async_get(hass)
    gate = registry.async_get("binary_sensor.home_activity_resident_1_gate")
    assert gate.device_id == registry.async_get(ONE).device_id
    assert coordinator.pipeline.areas == {}
    assert not hass.states.get("sensor.home_activity_resident_1")


async def test_a_restless_area_empties_late_but_within_ten_minutes(hass, freezer, couple):
    seen = []
    for _ in range(6):
        await couple.see("other", "other", kitchen="other")
        await couple.see("other", "other")
        seen.append(activity(hass, "sensor.home_activity_kitchen"))
    assert seen == ["empty"] * 3 + ["other"] * 3

    await advance(hass, freezer, 660, step=330)
    assert rooms(hass) == "empty empty empty"

    await couple.see("cooking", "other", kitchen="cooking")
    await couple.see("other", "other")
    assert rooms(hass) == "empty empty empty"
