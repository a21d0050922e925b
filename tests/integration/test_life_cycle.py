"""Starting, stopping, damage and removal."""

import json
from copy import deepcopy
from pathlib import Path
from types import SimpleNamespace

from homeassistant.core import CoreState
from homeassistant.setup import async_setup_component

from custom_components.home_activity.diagnostics import async_get_config_entry_diagnostics
from custom_components.home_activity.formats.paths import DATA_FOLDER, LABELS
from custom_components.home_activity.storage.state_store import StateStore
from tests.integration.helpers import (
    SENSOR,
    activity,
    add_entity,
    advance,
    call,
    cook,
    finish_booting,
    labels,
    refused,
    repair,
    set_up,
    settle,
    stop,
)

MEMORY = "home_activity.memory"


def stored(hass):
    return Path(hass.config.path(DATA_FOLDER))


async def test_start_up_waits_for_no_training(hass, home):
    hass.set_state(CoreState.starting)

    coordinator = await set_up(hass)
    assert (coordinator.storage.models.current, activity(hass)) == (None, "unknown")

    await finish_booting(hass)
    assert hass.states.get(SENSOR).attributes["model"] == "starter"


async def test_unloading_leaves_no_listener(hass, freezer, coordinator):
    await stop(hass, coordinator)
    before = hass.bus.async_listeners()

    assert await hass.config_entries.async_setup(coordinator.entry.entry_id)
    await cook(hass, freezer)
    await stop(hass, coordinator)

    after = hass.bus.async_listeners()
    for listeners in (before, after):
        listeners.pop("homeassistant_final_write", None)
    assert after == before
    with refused("not_loaded"):
        await call(hass, "explain")


async def test_the_loss_of_every_sensor_is_logged_once(hass, freezer, coordinator, caplog):
    caplog.set_level("INFO")
    for entity in coordinator.home.entities:
        hass.states.async_set(entity.entity_id, "unavailable")
    await advance(hass, freezer, 180)

    assert caplog.text.count(f"{SENSOR} is unavailable") == 1


async def test_removal_deletes_everything(hass, hass_storage, freezer, coordinator):
    await call(hass, "start_label", activity="eating")
    await advance(hass, freezer, 60)
    assert MEMORY in hass_storage

    await hass.config_entries.async_remove(coordinator.entry.entry_id)
    await advance(hass, freezer, 600)

    assert not stored(hass).exists()
    assert MEMORY not in hass_storage
    assert hass.states.get(SENSOR) is None


async def test_a_damaged_model_is_rebuilt(hass, coordinator):
    await stop(hass, coordinator)
    models = list(stored(hass).glob("*model*"))
    assert models
    for path in models:
        path.write_text("{")

    assert await hass.config_entries.async_setup(coordinator.entry.entry_id)
    await settle(hass)

    assert hass.states.get(SENSOR).attributes["model"] == "starter"


async def test_damaged_labels_are_a_repair_that_offers_the_last_copy(hass, taught, hass_client):
    for hour in (8, 9):
        await call(
            hass,
            "add_label",
            activity="eating",
            start=f"2026-03-10 {hour}:00",
            end=f"2026-03-10 {hour}:30",
        )
    await stop(hass, taught)
    (stored(hass) / LABELS).write_text("{")
    assert await async_setup_component(hass, "repairs", {})
    assert await hass.config_entries.async_setup(taught.entry.entry_id)
    await settle(hass)
    with refused("retrain_without_labels"):
        await call(hass, "retrain")

    client, url = await hass_client(), "/api/repairs/issues/fix"
    body = {"handler": "home_activity", "issue_id": "damaged_labels"}
    form = await (await client.post(url, json=body)).json()
    assert (await (await client.post(f"{url}/{form['flow_id']}", json={})).json())[
        "type"
    ] == "create_entry"

    recovered = labels(taught.entry.runtime_data)
    assert recovered[0] == (-240, -210, "eating", "")
    assert form["description_placeholders"] == {"count": str(len(recovered))}
    assert repair(hass, "damaged_labels") is None


async def test_damaged_memory_is_forgotten(hass, hass_storage, home, caplog):
    hass_storage[MEMORY] = {"version": 1, "key": MEMORY, "data": {"home": 3}}

    await set_up(hass)

    assert "damaged" in caplog.text
    assert activity(hass) != "unknown"


async def test_version_1_of_the_memory_keeps_opening(hass, hass_storage, home, monkeypatch):
    hass_storage[MEMORY] = json.loads(Path(__file__).with_name("memory_v1.json").read_text())
    saved, opened, slot = set(hass_storage[MEMORY]["data"]), {}, StateStore.slot

    def note(store, key, kind, default):
        found = slot(store, key, kind, default)
        opened[key] = deepcopy(found.value)
        return found

    monkeypatch.setattr(StateStore, "slot", note)
    hass.set_state(CoreState.starting)
    await set_up(hass)

    facts = SimpleNamespace(**opened)
    assert saved <= opened.keys()
    assert (facts.home.entities[0].unit, facts.home.residents[0].name) == ("°C", "Resident 1")
    assert (facts.links[0].activity, activity(hass)) == ("sleeping", "cooking")
    assert (facts.corrections["r1"].wrong, facts.hidden) == ("other", {"e2": ("on", "off")})
    assert facts.offers["q1"].question.options == ("cooking", "eating")
    assert (facts.result.adopted, facts.night) == (True, "2026-03-10")


async def test_diagnostics_hold_no_names_labels_or_times(hass, home):
    add_entity(hass, "sensor.secret_phone", "Secret Den", "idle")
    coordinator = await set_up(
        hass, ["Secret Name"], {"activities": {"secret_hobby": "Secret hobby"}}
    )
    await call(hass, "start_label", activity="secret_hobby", resident="Secret Name")

    found = await async_get_config_entry_diagnostics(hass, coordinator.entry)

    text = json.dumps(found).lower()
    for private in ("secret", "stove", "2026", "17731", *coordinator.layout.entities):
        assert private.lower() not in text
    assert (found["residents"], found["label_count"], len(found["areas"])) == (1, 1, 5)
    assert found["model"]["taught"] is False
