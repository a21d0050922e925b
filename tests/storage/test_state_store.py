"""The small state that outlasts a restart."""

import pytest
from homeassistant.const import EVENT_HOMEASSISTANT_FINAL_WRITE
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.home_activity.storage.state_store import StateStore

KEY = "home_activity.memory"


@pytest.mark.parametrize("version", [2, 0])
async def test_another_release_s_file_is_ignored(hass, hass_storage, version):
    hass_storage[KEY] = {"key": KEY, "version": version, "data": {"night": "2026-03-02"}}
    state = StateStore(hass)
    await state.async_load()
    assert state.slot("night", str, "").value == ""


async def test_a_large_state_is_saved_less_often_and_at_shutdown(hass, hass_storage, freezer):
    state = StateStore(hass)
    state.slot("home", str, "x" * 50_000)
    counter = state.slot("counter", int, 0)
    saved = set()
    for step in range(288):
        counter.set(step)
        freezer.tick(300)
        async_fire_time_changed(hass)
        await hass.async_block_till_done()
        saved.add(hass_storage[KEY]["data"]["counter"])
    assert set(range(6)) < saved
    assert 20 <= len(saved) <= 28
    counter.set(-1)
    hass.bus.async_fire(EVENT_HOMEASSISTANT_FINAL_WRITE)
    await hass.async_block_till_done()
    assert hass_storage[KEY]["data"]["counter"] == -1
