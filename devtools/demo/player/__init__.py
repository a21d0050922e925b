"""The `demo_home` integration: plays a scenario in a real Home Assistant.

Home Assistant loads this folder as a custom integration, so it imports nothing from the project.
"""

import asyncio
import time
from bisect import bisect_right
from pathlib import Path
from typing import Any, cast

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import floor_registry as fr
from homeassistant.helpers.discovery import async_load_platform
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.helpers.recorder import get_instance
from homeassistant.helpers.typing import ConfigType
from homeassistant.util.json import load_json_object

from .light import signal
from .past import Attributes, Change, RecordPast

DOMAIN = "demo_home"
CONFIG_SCHEMA = cv.empty_config_schema(DOMAIN)


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    """Register the home, record its past and play its future."""
    path = Path(hass.config.path(f"{DOMAIN}.json"))
    scenario = cast(dict[str, Any], await hass.async_add_executor_job(load_json_object, path))
    attributes = async_register(hass, scenario["home"])
    changes = scenario["changes"]
    played = bisect_right(changes, time.time(), key=lambda change: change[0])
    # Queued first, so the recorder has the past before it hears of the present.
    get_instance(hass).queue_task(RecordPast(changes[:played], attributes))
    latest = {entity: state for _, entity, state in changes[:played]}
    lights = {}
    for entity, described in attributes.items():
        state = latest.get(entity, "unknown")
        if _is_light(entity):
            lights[entity] = described["friendly_name"], state
        else:
            hass.states.async_set(entity, state, described)
    hass.async_create_task(async_load_platform(hass, Platform.LIGHT, DOMAIN, lights, config))
    hass.async_create_background_task(_play(hass, changes[played:], attributes), DOMAIN)
    return True


@callback
def async_register(hass: HomeAssistant, home: dict[str, Any]) -> Attributes:
    """Put a home's rooms and entities into the registries, and return the states' attributes."""
    registry = er.async_get(hass)
    rooms = {area["id"]: _room(hass, area) for area in home["areas"] if not area["resident"]}
    attributes = {}
    for entity in home["entities"]:
        entity_id = entity["entity_id"]
        described = {
            "friendly_name": entity["name"],
            "device_class": entity["device_class"],
            "unit_of_measurement": entity["unit"],
            "state_class": entity["state_class"],
        }
        attributes[entity_id] = {key: value for key, value in described.items() if value}
        domain, _, object_id = entity_id.partition(".")
        if registry.async_get_entity_id(domain, DOMAIN, entity_id):
            continue
        entry = registry.async_get_or_create(
            domain,
            DOMAIN,
            entity_id,
            suggested_object_id=object_id,
            original_name=entity["name"],
            original_device_class=entity["device_class"] or None,
            unit_of_measurement=entity["unit"] or None,
            capabilities={"state_class": entity["state_class"]} if entity["state_class"] else None,
        )
        if room := rooms.get(entity["area"]):
            registry.async_update_entity(entry.entity_id, area_id=room.id)
    return attributes


def _room(hass: HomeAssistant, area: dict[str, Any]) -> ar.AreaEntry:
    """Return a scenario's area, on its floor. Home Assistant starts with a few areas of its own."""
    areas, floors = ar.async_get(hass), fr.async_get(hass)
    room = areas.async_get_area_by_name(area["name"]) or areas.async_create(
        area["name"], icon=area["icon"] or None
    )
    if room.floor_id or not (name := area["floor"].replace("_", " ").capitalize()):
        return room
    floor = floors.async_get_floor_by_name(name) or floors.async_create(name)
    return areas.async_update(room.id, floor_id=floor.floor_id)


async def _play(hass: HomeAssistant, changes: list[Change], attributes: Attributes) -> None:
    for moment, entity, state in changes:
        await asyncio.sleep(moment - time.time())
        if _is_light(entity):
            async_dispatcher_send(hass, signal(entity), state)
        else:
            hass.states.async_set(entity, state, attributes[entity])


def _is_light(entity_id: str) -> bool:
    return entity_id.startswith(f"{Platform.LIGHT}.")
