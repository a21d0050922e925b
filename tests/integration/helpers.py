"""Build a small home, set the integration up in it, and let time pass."""

from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from unittest.mock import patch

import pytest
from homeassistant import bootstrap
from homeassistant.const import EVENT_HOMEASSISTANT_STARTED
from homeassistant.core import CoreState
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import issue_registry as ir
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import (
    MockConfigEntry,
    async_fire_time_changed_exact,
)

from custom_components.home_activity.const import DOMAIN
from custom_components.home_activity.engine.training.train import Outcome, train

NOON = datetime(2026, 3, 10, 12, tzinfo=UTC)
SENSOR = "sensor.home_activity"
ANSWERING = {
    "preview",
    "explain",
    "get_questions",
    "retrain",
    "add_label",
    "export_home",
    "import_home",
    "import_model",
}


def add_entity(hass, entity_id, area=None, state="off", device_class=None, unit=None, **extra):
    """Register an entity, in an area that is created if need be, and give it a state."""
    domain, name = entity_id.split(".")
    registry = er.async_get(hass)
    entry = registry.async_get_or_create(
        domain,
        "test",
        name,
        suggested_object_id=name,
        original_device_class=device_class,
        unit_of_measurement=unit,
        **extra,
    )
    if area:
        area_id = ar.async_get(hass).async_get_or_create(area).id
        entry = registry.async_update_entity(entry.entity_id, area_id=area_id)
    hass.states.async_set(entry.entity_id, state, {"unit_of_measurement": unit} if unit else {})
    return entry


def add_device(hass, area):
    owner = MockConfigEntry(domain="test")
    owner.add_to_hass(hass)
    devices = dr.async_get(hass)
    device = devices.async_get_or_create(
        config_entry_id=owner.entry_id, identifiers={("test", "1")}
    )
    return devices.async_update_device(device.id, area_id=area)


def furnish(hass):
    add_entity(hass, "binary_sensor.kitchen_motion", "Kitchen", device_class="motion")
    add_entity(hass, "binary_sensor.stove", "Kitchen")
    add_entity(hass, "light.kitchen", "Kitchen")
    add_entity(hass, "sensor.kitchen_temperature", "Kitchen", "20", "temperature", "°C")
    add_entity(hass, "binary_sensor.bed", "Bedroom", device_class="occupancy")
    add_entity(hass, "binary_sensor.bathroom_motion", "Bathroom", device_class="motion")
    add_entity(hass, "binary_sensor.front_door", "Hall", device_class="door")


def key(hass, entity_id):
    return er.async_get(hass).async_get(entity_id).id


async def set_up(hass, residents=(), options=None):
    """Set the integration up, wait for its first model, and return its coordinator.

    A resident is a name, or a name and the subentry's data.
    """
    people = [(one, {}) if isinstance(one, str) else one for one in residents]
    entry = MockConfigEntry(
        domain=DOMAIN,
        title="Home Activity",
        options=options or {},
        subentries_data=[
            {
                "subentry_type": "resident",
                "title": name,
                "unique_id": None,
                "data": {"person": "", "entities": [], **data},
            }
            for name, data in people
        ],
    )
    entry.add_to_hass(hass)
    with patch("custom_components.home_activity.learning.retraining.train", train_starters_once):
        assert await hass.config_entries.async_setup(entry.entry_id)
        await settle(hass)
    return entry.runtime_data


_starters = {}


def train_starters_once(home, history, labels=(), **settings):
    """Train for real, but reuse the starter of an equal home, whose ids alone differ."""
    if labels or any(True for _ in history):
        return train(home, history, labels, **settings)
    names = {area.id: (area.name, area.kind) for area in home.areas}
    persons = tuple((one.name, bool(one.person)) for one in home.residents)
    entities = tuple(replace(one, id="", area=names.get(one.area)) for one in home.entities)
    if (shape := (entities, persons, home.time_zone)) not in _starters:
        _starters[shape] = train(home, (), **settings).model
    model = _starters[shape]
    ids = {
        part: {
            a.id: b.id for a, b in zip(getattr(model.home, part), getattr(home, part), strict=True)
        }
        for part in ("entities", "areas", "residents")
    }
    return Outcome(model.rebound(home, **ids))


async def restart(hass, coordinator):
    """Unload and set up again from what was stored, and return the new coordinator."""
    assert await hass.config_entries.async_reload(coordinator.entry.entry_id)
    await settle(hass)
    return coordinator.entry.runtime_data


async def stop(hass, coordinator):
    assert await hass.config_entries.async_unload(coordinator.entry.entry_id)


async def boot(hass, coordinator):
    """Set up as Home Assistant does while it starts, before the devices are back."""
    hass.set_state(CoreState.starting)
    for entity in coordinator.home.entities:
        hass.states.async_set(entity.entity_id, "unavailable")
    assert await hass.config_entries.async_setup(coordinator.entry.entry_id)
    await settle(hass)
    return coordinator.entry.runtime_data


async def finish_booting(hass):
    hass.set_state(CoreState.running)
    hass.bus.async_fire(EVENT_HOMEASSISTANT_STARTED)
    await settle(hass)


async def settle(hass):
    await hass.async_block_till_done(wait_background_tasks=True)


async def advance(hass, freezer, seconds, step=None):
    """Move the clock on, in one leap or `step` seconds at a time, and let timers fire."""
    while seconds > 0:
        freezer.tick(min(step or seconds, seconds))
        seconds -= step or seconds
        async_fire_time_changed_exact(hass, dt_util.utcnow())
        await settle(hass)


async def play(hass, freezer, **states):
    """Set binary sensors by name, and let a second pass."""
    for name, state in states.items():
        hass.states.async_set(f"binary_sensor.{name}", state)
    await advance(hass, freezer, 1)


async def call(hass, action, context=None, **fields):
    """Call an action, and return its response if it has one."""
    return await hass.services.async_call(
        DOMAIN, action, fields, blocking=True, context=context, return_response=action in ANSWERING
    )


async def archived(coordinator, entity_id):
    """Return the states that training would see for an entity."""
    history = await coordinator.storage.archive.async_history(coordinator.home.entities)
    changes = await coordinator.hass.async_add_executor_job(list, history)
    return [state for _, entity, state in changes if entity == key(coordinator.hass, entity_id)]


def activity(hass, entity_id=SENSOR):
    return hass.states.get(entity_id).state


async def cook(hass, freezer, state="on"):
    """Begin or end cooking as the tidy life does it, and give the model time to follow."""
    hass.states.async_set("light.kitchen", state)
    await play(hass, freezer, stove=state, kitchen_motion=state)
    await advance(hass, freezer, 120, step=60)


def repair(hass, issue):
    return ir.async_get(hass).async_get_issue(DOMAIN, issue)


def labels(coordinator):
    """Return the stored labels, with times in minutes after noon."""
    noon = NOON.timestamp()
    return [
        (round((x.start - noon) / 60, 2), round((x.end - noon) / 60, 2), x.activity, x.resident)
        for x in coordinator.storage.labels.snapshot()
    ]


@contextmanager
def refused(translation_key):
    """Expect an error, which has to have a translated message."""
    with pytest.raises(HomeAssistantError) as caught:
        yield caught
    assert caught.value.translation_key == translation_key
    assert " " in str(caught.value)
    assert "{" not in str(caught.value)


async def subentry(hass, coordinator, kind, given=None, change=None):
    """Open the form to add a resident or a link, or to `change` one, and submit it if `given`."""
    manager = hass.config_entries.subentries
    context = {"source": "reconfigure", "subentry_id": change} if change else {"source": "user"}
    result = await manager.async_init((coordinator.entry.entry_id, kind), context=context)
    if given is not None:
        result = await manager.async_configure(result["flow_id"], given)
    await settle(hass)
    return result


def suggested(form):
    """Return what a form is filled in with."""
    return {
        str(f): f.description["suggested_value"]
        for f in form["data_schema"].schema
        if f.description
    }


async def open_stored(hass):
    """Set the integration up from a stored configuration folder, with every sensor at rest."""
    await hass.config.async_set_time_zone("UTC")
    await bootstrap.async_load_base_functionality(hass)
    assert await async_setup_component(hass, "homeassistant", {})
    for entry in er.async_get(hass).entities.values():
        if entry.platform != DOMAIN:
            state = {"person": "home", "sensor": "3"}.get(entry.domain, "off")
            hass.states.async_set(entry.entity_id, state)
    (entry,) = hass.config_entries.async_entries(DOMAIN)
    assert await hass.config_entries.async_setup(entry.entry_id)
    await settle(hass)
    return entry.runtime_data
