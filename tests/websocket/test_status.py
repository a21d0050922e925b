from homeassistant.config_entries import ConfigEntryState

from tests.integration.helpers import activity, add_entity, advance, key, restart, set_up, settle


async def test_a_correction_reaches_the_sensor_and_the_status(hass, owner, residents):
    await owner.send("subscribe")
    before = await owner.status()

    await owner.send("correct", resident=residents[0], activity="working")

    status = await owner.status()
    household, first, second = status["people"]
    assert [one["name"] for one in status["people"]] == ["Household", "Resident 1", "Resident 2"]
    assert (first["activity"], first["told"], second["told"]) == ("working", True, False)
    assert [one["told_of"] for one in status["people"]] == [residents[0], residents[0], None]
    assert activity(hass, first["entity_id"]) == "working"
    assert household["activity"] == activity(hass)
    assert status["label_revision"] != before["label_revision"]
    assert (await owner.send("explain", resident=residents[0]))["source"] == "user"


async def test_an_unchanged_status_is_not_sent_again(coordinator, owner):
    await owner.send("subscribe")
    coordinator.pipeline.decide()
    await owner.status()

    assert len(owner.events) == 1


async def test_the_status_follows_the_home(hass, freezer, owner):
    await owner.send("subscribe")
    add_entity(hass, "binary_sensor.desk", "Büro")
    await advance(hass, freezer, 60, step=10)

    kinds = {area["name"]: area["kind"] for area in (await owner.status())["areas"]}
    assert (kinds["Kitchen"], kinds["Büro"]) == ("kitchen", "office")


async def test_a_subscription_outlives_a_reload(hass, coordinator, owner):
    await owner.send("subscribe")
    entry = (await restart(hass, coordinator)).entry
    assert (await owner.status())["state"] == "ready"
    assert "starting" in [event["state"] for event in owner.events]

    await hass.config_entries.async_unload(entry.entry_id)
    assert await owner.refusal("model") == "not_loaded"
    entry.mock_state(hass, ConfigEntryState.SETUP_ERROR)
    assert await owner.status() == {"state": "failed"}

    await hass.config_entries.async_remove(entry.entry_id)
    await settle(hass)
    assert await owner.status() == {"state": "not_set_up"}


async def test_the_status_says_which_resident_the_user_is(hass, connect):
    add_entity(hass, "person.second", state="home")
    await set_up(hass, ["Resident 1", ("Resident 2", {"person": key(hass, "person.second")})])
    client = await connect()
    hass.states.async_set("person.second", "home", {"user_id": client.user.id})

    await client.send("subscribe")

    assert [one["is_user"] for one in (await client.status())["people"]] == [False, False, True]


async def test_a_name_that_the_user_gave_is_marked_so_that_it_is_not_translated(hass, connect):
    await set_up(hass, options={"activities": {"relaxing": "Lounging"}})
    owner = await connect()
    await owner.send("subscribe")

    named = [one for one in (await owner.status())["activities"] if one["named_by_user"]]
    assert named == [{"id": "relaxing", "name": "Lounging", "named_by_user": True}]
