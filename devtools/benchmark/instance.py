"""A real Home Assistant core inside the measuring process, with the integration in it."""

import asyncio
import logging
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from dataclasses import asdict
from pathlib import Path
from types import MappingProxyType

from homeassistant import auth, bootstrap, loader
from homeassistant.config_entries import (
    SOURCE_USER,
    ConfigEntries,
    ConfigEntry,
    ConfigSubentryDataWithId,
)
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.recorder import async_initialize_recorder, get_instance
from homeassistant.setup import async_setup_component

from custom_components.home_activity.const import DOMAIN, SUBENTRY_RESIDENT
from custom_components.home_activity.coordinator import Coordinator, get_coordinator
from custom_components.home_activity.engine.model import Model
from custom_components.home_activity.engine.types.home import (
    BUILT_IN_ACTIVITIES,
    Change,
    Home,
    Label,
    Resident,
)

from ..demo.configuration import write_configuration
from ..demo.player import async_register
from ..demo.player.past import Attributes, RecordPast
from ..demo.server import free_port


@asynccontextmanager
async def home_assistant(
    folder: Path, home: Home, *, recorder: bool
) -> AsyncIterator[tuple[HomeAssistant, Attributes]]:
    """Yield a core that has the home's entities and has yet to be started, and their attributes."""
    if not await asyncio.to_thread(folder.exists):
        write_configuration(folder, free_port(), None, name="Benchmark", copy=False, extra_yaml="")
    logging.disable(logging.WARNING)
    hass = HomeAssistant(str(folder))
    hass.config.skip_pip = True
    loader.async_setup(hass)
    hass.config_entries = ConfigEntries(hass, {})
    await bootstrap.async_load_base_functionality(hass)
    hass.auth = await auth.auth_manager_from_config(hass, [], [])
    await async_setup_component(hass, "homeassistant", {})
    if recorder:
        async_initialize_recorder(hass)
        # In simulated time, a commit every 5 seconds would be most of the work.
        options = {"auto_purge": False, "commit_interval": 600}
        await async_setup_component(hass, "recorder", {"recorder": options})
    try:
        yield hass, async_register(hass, asdict(home))
    finally:
        await hass.async_stop(force=True)


async def record_past(folder: Path, home: Home, changes: Iterable[Change]) -> None:
    """Leave a configuration folder whose recorder holds the changes."""
    async with home_assistant(folder, home, recorder=True) as (hass, attributes):
        get_instance(hass).queue_task(RecordPast(changes, attributes))
        await hass.async_start()
        await hass.async_add_executor_job(get_instance(hass).block_till_done)


def set_states(hass: HomeAssistant, attributes: Attributes, states: dict[str, str]) -> None:
    """Give each entity a state: the one named, or else one of rest."""
    for entity, described in attributes.items():
        rest = "0" if "unit_of_measurement" in described else "off"
        hass.states.async_set(entity, states.get(entity, rest), described)


async def set_up(hass: HomeAssistant, home: Home, labels: Iterable[Label] = ()) -> Coordinator:
    """Add the integration with the home's residents and labels. It trains once `hass` starts."""
    labels = list(labels)
    own = sorted({label.activity for label in labels} - set(BUILT_IN_ACTIVITIES))
    entry: ConfigEntry = ConfigEntry(
        domain=DOMAIN,
        title="Home Activity",
        data={},
        options={"activities": {key: key for key in own}},
        source=SOURCE_USER,
        version=1,
        minor_version=1,
        unique_id=None,
        discovery_keys=MappingProxyType({}),
        subentries_data=[_subentry(hass, home, resident) for resident in home.residents],
    )
    await hass.config_entries.async_add(entry)
    coordinator = get_coordinator(hass)
    if labels:
        await coordinator.storage.labels.async_add_many(labels)
    return coordinator


def _subentry(hass: HomeAssistant, home: Home, resident: Resident) -> ConfigSubentryDataWithId:
    keys = {entry.entity_id: entry.id for entry in er.async_get(hass).entities.values()}
    entities = [keys[entity.id] for entity in home.entities if entity.area == resident.id]
    return {
        "subentry_id": resident.id,
        "subentry_type": SUBENTRY_RESIDENT,
        "title": resident.name,
        "unique_id": None,
        "data": {"person": keys.get(resident.person, ""), "entities": entities},
    }


async def start_with(coordinator: Coordinator, model: Model) -> None:
    """Start Home Assistant with a model of the same home at work, in place of training one."""
    keys = {entity.entity_id: entity.id for entity in coordinator.home.entities}
    await coordinator.storage.models.async_put(model.rebound(coordinator.home, keys))
    await coordinator.hass.async_start()
    await coordinator.hass.async_block_till_done(wait_background_tasks=True)
