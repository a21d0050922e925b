"""Naming activities in Home Assistant's dialogs uses its internals, which can change."""

from types import MappingProxyType

import pytest

from tests.integration.helpers import activity, call, set_up, stop

MODULE = "custom_components.home_activity.home.activity_texts"


@pytest.mark.parametrize(
    "gone",
    [
        "homeassistant.helpers.trigger.descriptions.TRIGGER_DESCRIPTION_CACHE",
        "homeassistant.helpers.condition.CONDITION_DESCRIPTION_CACHE",
        "homeassistant.helpers.trigger.async_subscribe_platform_events",
        None,
    ],
)
async def test_the_sensors_work_whatever_has_changed(hass, home, monkeypatch, gone):
    async def read_only(*_):
        return MappingProxyType({})

    if gone:
        monkeypatch.delattr(gone)
    else:
        monkeypatch.setattr(f"{MODULE}.async_get_translations", read_only)

    coordinator = await set_up(hass, options={"activities": {"piano": "Playing piano"}})
    await call(hass, "correct", activity="Playing piano")

    assert activity(hass) == "piano"
    await stop(hass, coordinator)
