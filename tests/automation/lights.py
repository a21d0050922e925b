"""Real light entities, and a home's days played live."""

from dataclasses import replace
from datetime import UTC, datetime

from homeassistant.components.light import ColorMode, LightEntity
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import (
    async_fire_time_changed_exact,
    setup_test_component_platform,
)

from custom_components.home_activity.engine.training.train import train
from custom_components.home_activity.engine.types.home import MINUTE
from tests.automation.helpers import without_retraining
from tests.integration.helpers import add_entity, set_up, settle


class Lamp(LightEntity):
    """Comes back on at the brightness that it had, as most lamps do."""

    _attr_color_mode, _attr_should_poll = ColorMode.BRIGHTNESS, False
    _attr_is_on, _attr_brightness = False, 128

    def __init__(self, name):
        self._attr_unique_id = self._attr_name = name
        self._attr_supported_color_modes = {ColorMode.BRIGHTNESS}

    @property
    def percent(self):
        return round(self.brightness / 2.55) if self.is_on else 0

    async def async_turn_on(self, brightness=None, **_):
        self._attr_is_on, self._attr_brightness = True, brightness or self.brightness
        self.async_write_ha_state()

    async def async_turn_off(self, **_):
        self._attr_is_on = False
        self.async_write_ha_state()


async def add_lamps(hass, *names):
    lamps = {name: Lamp(f"{name} lamp") for name in names}
    setup_test_component_platform(hass, "light", list(lamps.values()))
    assert await async_setup_component(hass, "light", {"light": {"platform": "test"}})
    await hass.async_block_till_done()
    return lamps


def inputs_for(room):
    return {
        "motion": [f"binary_sensor.{room}_motion"],
        "lights": {"entity_id": f"light.{room}_lamp"},
        "area": f"sensor.home_activity_{room}",
    }


async def move_in(hass, freezer, monkeypatch, home, changes, labels, start):
    """Set the integration up at `start`, with a model that was trained on what came before."""
    hass.loop.set_debug(False)
    await hass.config.async_set_time_zone("UTC")
    freezer.move_to(datetime.fromtimestamp(start, UTC))
    past = [change for change in changes if change[0] < start]
    states, rooms = {entity: state for _, entity, state in past}, {x.id: x.name for x in home.areas}
    for one in home.entities:
        kind, unit = one.device_class or None, one.unit or None
        add_entity(hass, one.entity_id, rooms.get(one.area), states[one.id], kind, unit)
    coordinator = await set_up(hass)
    without_retraining(monkeypatch, coordinator)
    home = coordinator.home
    plain = replace(home, entities=tuple(replace(e, id=e.entity_id) for e in home.entities))
    known = [replace(one, end=min(one.end, start)) for one in labels if one.start < start]
    model = train(plain, past, known, until=start).model
    keys = {one.entity_id: one.id for one in home.entities}
    await coordinator.storage.models.async_put(model.rebound(home, keys))
    await coordinator.pipeline.async_load_model()
    await settle(hass)


async def live(hass, freezer, changes, start, end):
    """Play the changes, and yield after each of them and after each whole minute."""
    minutes = [(time + 0.5, "", "") for time in range(int(start), int(end), MINUTE)]
    for time, entity, state in sorted([*minutes, *(x for x in changes if start <= x[0] < end)]):
        freezer.move_to(moment := datetime.fromtimestamp(time, UTC))
        async_fire_time_changed_exact(hass, moment)
        await hass.async_block_till_done()
        if entity:
            hass.states.async_set(entity, state)
            await hass.async_block_till_done()
        yield time, entity, state
