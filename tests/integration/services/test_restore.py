"""Deleting the integration and taking it back changes nothing that a user can see or name."""

import random
import time
from dataclasses import replace
from unittest.mock import patch

import pytest
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component

from custom_components.home_activity.const import DOMAIN
from custom_components.home_activity.engine.types.home import DAY, HOUR
from custom_components.home_activity.home.activities import with_activity
from custom_components.home_activity.labels.past import async_stretches
from custom_components.home_activity.storage.kept_export import async_find_kept
from tests.integration.helpers import NOON, SENSOR, advance, call, labels, set_up, settle
from tests.websocket.helpers import recognised

START = NOON.timestamp() - 6 * HOUR


@pytest.fixture
async def couple(hass, home):
    with patch("custom_components.home_activity.learning.trainer.Trainer.request"):
        yield await set_up(hass, ["Resident 1", "Resident 2"], {"activities": {"piano": "Piano"}})


async def delete(hass, coordinator):
    await hass.config_entries.async_remove(coordinator.entry.entry_id)


async def choose(hass, step):
    flows = hass.config_entries.flow
    menu = await flows.async_init(DOMAIN, context={"source": "user"})
    return await flows.async_configure(menu["flow_id"], {"next_step_id": step})


async def take_back(hass):
    """Set up with the newest kept export."""
    result = await choose(hass, "restore")
    if result["type"] == "form":
        newest = {"restore": (await async_find_kept(hass))[0].folder.name}
        result = await hass.config_entries.flow.async_configure(result["flow_id"], newest)
    await settle(hass)
    return result["result"].runtime_data


def words(coordinator):
    return {replace(x, id="") for x in coordinator.storage.labels.words(0, START + 9 * DAY)}


async def edit_at_random(hass, freezer, coordinator, dice):
    """Make any edit, at times that are not whole microseconds."""
    labeller, store = coordinator.labeller, coordinator.storage.labels
    await advance(hass, freezer, dice.uniform(0, 90))
    what = dice.choice(("away", "sleeping", "working", "eating", "piano"))
    who, start = dice.choice(coordinator.layout.everyone), dice.uniform(START, time.time())
    new = start, start + dice.uniform(1, 2 * HOUR), what, who
    edits = [
        lambda: labeller.async_add(*new),
        lambda: labeller.async_correct(what, who),
        lambda: labeller.async_start(what, who),
        lambda: labeller.async_stop(who),
    ]
    if stored := list(store.snapshot()):
        edits.append(lambda: labeller.async_update(dice.choice(stored).id, *new))
        edits.append(lambda: labeller.async_delete(dice.choice(stored).id))
    if store.edits:
        edits.append(lambda: labeller.async_undo(store.edits[-1].id))
    try:
        await dice.choice([edits[0], *edits])()
    except ServiceValidationError as error:
        if error.translation_key != "cannot_undo":
            raise


@pytest.mark.parametrize("seed", range(4))
async def test_any_edits_outlast_an_import_and_a_restore(hass, freezer, couple, seed):
    dice = random.Random(seed)
    for hour in range(6, 12):
        await recognised(couple, hour, hour + 1, dice.choice(("away", "sleeping", "other")))
    for _ in range(40):
        await edit_at_random(hass, freezer, couple, dice)
    options = with_activity(hass, couple.entry.options, "piano", None)
    hass.config_entries.async_update_entry(couple.entry, options=options)
    await settle(hass)
    before, end = words(couple), time.time()
    timeline = await async_stretches(couple.storage, couple.layout, START, end)

    exported = await call(hass, "export_home")
    assert (await call(hass, "import_home", path=exported["path"]))["labels"] == 0
    assert words(couple) == before

    await delete(hass, couple)
    after = await take_back(hass)
    assert words(after) == before
    assert await async_stretches(after.storage, after.layout, START, end) == timeline
    assert after.layout.activities == couple.layout.activities


def registered(hass, coordinator, *, ids):
    entry_id = coordinator.entry.entry_id
    entities = {
        x.entity_id: (
            ids and (x.id, x.device_id),
            (x.name, x.area_id, x.aliases, x.disabled_by, x.config_subentry_id),
            x.options["conversation"],
        )
        for x in er.async_entries_for_config_entry(er.async_get(hass), entry_id)
    }
    devices = dr.async_entries_for_config_entry(dr.async_get(hass), entry_id)
    return entities, {x.name: (ids and x.id, x.name_by_user, x.area_id) for x in devices}


@pytest.mark.parametrize("days", [0, 31])
async def test_all_that_an_automation_can_name_comes_back(hass, freezer, couple, days):
    entities, devices = er.async_get(hass), dr.async_get(hass)
    first = next(iter(couple.entry.subentries.values()))
    hass.config_entries.async_update_subentry(couple.entry, first, title="Lodger")
    entities.async_update_entity(SENSOR, name="Us", area_id="hall", aliases=["the family"])
    entities.async_update_entity("switch.home_activity_guests", new_entity_id="switch.visitors")
    devices.async_update_device(entities.async_get(SENSOR).device_id, name_by_user="Ours")
    assert await async_setup_component(hass, "homeassistant", {})
    async_expose_entity(hass, "conversation", SENSOR, True)
    await call(hass, "correct", activity="cooking")
    await settle(hass)
    before = registered(hass, couple, ids=not days)

    for _ in range(2):
        await delete(hass, couple)
        freezer.tick(days * DAY + 60)
        entities.async_purge_expired_orphaned_entities()
        devices.async_purge_expired_orphaned_devices()
        couple = await take_back(hass)
        assert registered(hass, couple, ids=not days) == before
        assert hass.states.get("select.resident_1_i_am").name == "Lodger I am…"


async def test_set_up_offers_every_kept_export(hass, freezer, couple):
    for hour in range(3):
        await couple.labeller.async_add(START + hour * HOUR, START + hour * HOUR + 60, "piano")
    await delete(hass, couple)
    freezer.tick(DAY)
    afresh = await set_up(hass)
    await call(hass, "correct", activity="cooking")
    await delete(hass, afresh)

    form = await choose(hass, "restore")

    (which,) = form["data_schema"].schema.values()
    assert [x["label"] for x in which.config["options"]] == [
        "2026-03-11 12:00 (labels: 1, days: 1)",
        "2026-03-10 12:00 (labels: 3, days: 1)",
    ]
    older = {"restore": which.config["options"][1]["value"]}
    result = await hass.config_entries.flow.async_configure(form["flow_id"], older)
    await settle(hass)
    assert [x[2] for x in labels(result["result"].runtime_data)] == ["piano"] * 3


async def test_labels_come_back_though_every_sensor_was_replaced(hass, freezer, couple):
    await advance(hass, freezer, 600)
    await call(hass, "correct", activity="cooking")
    await delete(hass, couple)
    for entity in couple.home.entities:
        er.async_get(hass).async_remove(entity.entity_id)

    assert labels(await take_back(hass)) == labels(couple) != []


@pytest.mark.parametrize(
    "state", ["1,5", "1.234,5", "a\0b", 'say "hi",\nthen', "=1+1", " ", "x" * 255]
)
async def test_no_state_that_was_archived_stands_in_the_way(hass, freezer, couple, state):
    hass.states.async_set("sensor.kitchen_temperature", state, {"unit_of_measurement": "°C"})
    hass.states.async_set("light.kitchen", state)
    await advance(hass, freezer, 600)
    await call(hass, "correct", activity="cooking")
    await call(hass, "import_home", path=(await call(hass, "export_home"))["path"])
    await delete(hass, couple)

    assert labels(await take_back(hass)) == labels(couple)
