"""No passing change costs a taught model or history, and no restart undoes going back."""

import pytest
from homeassistant.helpers import entity_registry as er

from tests.integration.helpers import (
    advance,
    archived,
    call,
    key,
    play,
    restart,
    settle,
)
from tests.storage.helpers import full_disk

MOTION = "binary_sensor.kitchen_motion"
CHANGES = {
    "hidden": ({"hidden_by": er.RegistryEntryHider.USER}, {"hidden_by": None}),
    "out of its area": ({"area_id": None}, {"area_id": "kitchen"}),
    "in another area": ({"area_id": "hall"}, {"area_id": "kitchen"}),
}


def slots(coordinator):
    models = coordinator.storage.models
    return models.current.saved, models.previous.saved


async def change(hass, freezer, fields):
    er.async_get(hass).async_update_entity(MOTION, **fields)
    await advance(hass, freezer, 30, step=5)


@pytest.fixture
async def imported(hass, freezer, taught):
    await taught.trainer.async_adopt(taught.live.model)
    await settle(hass)
    return taught


@pytest.mark.parametrize("how", CHANGES)
async def test_a_sensor_that_is_gone_for_a_while_costs_nothing(hass, freezer, imported, how):
    before, (away, back) = slots(imported), CHANGES[how]

    await change(hass, freezer, away)
    await play(hass, freezer, kitchen_motion="on")
    await advance(hass, freezer, 30)
    coordinator = await restart(hass, imported)
    assert coordinator.storage.models.current.imported == (how != "in another area")
    await play(hass, freezer, kitchen_motion="off")
    await advance(hass, freezer, 30)
    await play(hass, freezer, kitchen_motion="on")
    await change(hass, freezer, back)
    await advance(hass, freezer, 330, step=110)

    assert (slots(coordinator), coordinator.live.model.taught) == (before, True)
    assert await archived(coordinator, MOTION) == ["off", "on", "off", "on"]


async def test_a_model_that_was_taught_here_comes_back_too(hass, freezer, taught):
    before, (away, back) = slots(taught), CHANGES["hidden"]
    await change(hass, freezer, away)
    assert not taught.live.model.taught

    await change(hass, freezer, back)

    assert (slots(taught), taught.live.model.taught) == (before, True)


async def test_what_the_user_leaves_out_is_no_longer_recorded(hass, freezer, coordinator):
    options = {"areas": {"kitchen": {"excluded": [key(hass, MOTION)]}}}
    hass.config_entries.async_update_entry(coordinator.entry, options=options)
    er.async_get(hass).async_update_entity(
        "binary_sensor.bed", hidden_by=er.RegistryEntryHider.USER
    )
    coordinator.trainer.request = lambda **_: None
    await advance(hass, freezer, 5)
    assert key(hass, MOTION) not in coordinator.listener.states
    assert key(hass, "binary_sensor.bed") in coordinator.listener.states

    freezer.tick(31 * 86_400)
    coordinator.registry.refresh()
    assert key(hass, "binary_sensor.bed") not in coordinator.listener.states


@pytest.mark.parametrize("hours_off", [0, 20])
async def test_going_back_outlasts_a_restart(hass, freezer, taught, trainings, hours_off):
    times = {"start": "2026-03-10 11:00", "end": "2026-03-10 12:01"}
    await call(hass, "add_label", activity="eating", **times)
    await call(hass, "go_back")
    before = slots(taught)

    assert await hass.config_entries.async_unload(taught.entry.entry_id)
    freezer.tick(hours_off * 3600)
    assert await hass.config_entries.async_setup(taught.entry.entry_id)
    await advance(hass, freezer, 600, step=120)
    assert (slots(taught.entry.runtime_data), trainings) == (before, [])

    await call(hass, "add_label", activity="cooking", **times)
    await advance(hass, freezer, 330, step=110)
    assert slots(taught.entry.runtime_data) != before


async def test_a_reload_while_the_disk_is_full_loses_no_change(hass, freezer, coordinator):
    with full_disk():
        for state in ("on", "off") * 7:
            await advance(hass, freezer, 30)
            await play(hass, freezer, kitchen_motion=state)
        for _ in range(2):
            coordinator = await restart(hass, coordinator)
    coordinator = await restart(hass, coordinator)

    assert await archived(coordinator, MOTION) == ["off", *("on", "off") * 7]
    log = await coordinator.storage.log.async_read(0, 2**31)
    assert log.episodes[""][-1].end - log.episodes[""][0].start >= 7 * 60
