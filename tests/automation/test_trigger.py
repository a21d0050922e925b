import probatio
import pytest
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.trigger import async_get_all_descriptions, async_validate_trigger_config

from tests.integration.helpers import SENSOR, activity, advance, archived, call, restart, settle

ONE, TWO = "sensor.resident_1_activity", "sensor.resident_2_activity"
FIELDS = ("entity_id", "resident", "activity", "activity_name", "from_activity", "to_activity")
REPORT = {name: f"{{{{ trigger.{name} }}}}" for name in (*FIELDS, "confidence")}


def when(what, target=SENSOR, **options):
    trigger = f"home_activity.activity_{what}"
    return {"trigger": trigger, "target": {"entity_id": target}, "options": options}


def activities(calls):
    return [each.data["activity"] for each in calls]


async def test_a_start_fires_once_and_says_what_happened(oracle, automate):
    calls = await automate(REPORT, triggers=when("started", activity="Watching TV"))
    await oracle.say("cooking")
    await oracle.say("watching_tv", 0.6)
    await oracle.say("watching_tv", 0.95)
    assert [each.data for each in calls] == [
        {
            "entity_id": SENSOR,
            "resident": None,
            "activity": "watching_tv",
            "activity_name": "Watching TV",
            "from_activity": "cooking",
            "to_activity": "watching_tv",
            "confidence": 0.6,
        }
    ]


async def test_each_targeted_resident_fires_on_their_own(oracle, automate):
    calls = await automate(REPORT, triggers=when("started", [TWO, "sensor.kitchen_temperature"]))
    await oracle.say("cooking")
    await oracle.say("cooking", who="Resident 1")
    await oracle.say("working", who="Resident 2")
    assert [(c.data["resident"], c.data["activity"]) for c in calls] == [("Resident 2", "working")]


async def test_a_resident_can_be_targeted_by_their_device(hass, oracle, automate):
    target = {"device_id": er.async_get(hass).async_get(ONE).device_id}
    calls = await automate(REPORT, triggers=when("started") | {"target": target})
    await oracle.say("cooking")
    await oracle.say("eating", who="Resident 1")
    assert activities(calls) == ["eating"]


async def test_a_start_waits_for_both_confidence_and_duration(hass, freezer, oracle, automate):
    options = {"activity": "cooking", "min_confidence": 0.8, "for": "00:00:40"}
    calls = await automate(REPORT, triggers=when("started", **options))
    await oracle.say("cooking", 0.9)
    await advance(hass, freezer, 39)
    await oracle.say("other")
    await oracle.say("cooking", 0.9)
    await advance(hass, freezer, 39)
    assert not calls
    await advance(hass, freezer, 2)
    assert len(calls) == 1

    await oracle.say("other")
    await oracle.say("cooking", 0.79)
    await advance(hass, freezer, 100)
    assert len(calls) == 1
    await oracle.say("cooking", 0.8)
    assert len(calls) == 2


async def test_an_end_stays_silent_if_the_activity_comes_back(hass, freezer, oracle, automate):
    calls = await automate(REPORT, triggers=when("ended", activity="cooking", **{"for": 120}))
    await oracle.say("cooking")
    await oracle.say("other")
    await advance(hass, freezer, 100)
    await oracle.say("cooking")
    await advance(hass, freezer, 100)
    await oracle.say("other")
    await advance(hass, freezer, 60)
    await oracle.say("eating")
    assert not calls
    await advance(hass, freezer, 61)
    assert [(c.data["activity"], c.data["to_activity"]) for c in calls] == [("cooking", "eating")]


async def test_an_end_can_ignore_short_activities(hass, freezer, oracle, automate):
    calls = await automate(
        REPORT, triggers=when("ended", activity=["cooking", "eating"], lasted=60)
    )
    for doing, seconds in [("cooking", 59), ("eating", 61), ("relaxing", 1)]:
        await oracle.say(doing)
        await advance(hass, freezer, seconds)
    assert activities(calls) == ["eating"]


async def test_losing_and_regaining_sight_fires_nothing(hass, oracle, automate):
    calls = await automate(REPORT, triggers=[when("started"), when("ended")])
    await oracle.say(None)
    assert activity(hass) == "unavailable"
    await oracle.say("cooking")
    assert not calls


async def test_a_new_model_fires_nothing(hass, freezer, oracle, automate, monkeypatch):
    calls = await automate(REPORT, triggers=[when("started"), when("ended")])
    old = oracle.coordinator.live.recogniser
    before = oracle.decide(0)
    monkeypatch.setattr(old, "decide", lambda _now: before)
    oracle.prepare("sleeping")
    await oracle.coordinator.trainer.request()
    await advance(hass, freezer, 120, step=30)
    assert activity(hass) == "sleeping"
    assert not calls

    await oracle.say("bathroom")
    assert sorted(activities(calls)) == ["bathroom", "sleeping"]


async def test_a_restart_fires_nothing_and_the_trigger_still_works(hass, freezer, oracle, automate):
    await oracle.say("cooking")
    calls = await automate(REPORT, triggers=[when("started"), when("ended")])
    oracle.coordinator = await restart(hass, oracle.coordinator)
    await advance(hass, freezer, 600, step=60)
    assert activity(hass) == "cooking"
    assert not calls

    await oracle.say("eating")
    assert sorted(activities(calls)) == ["cooking", "eating"]


@pytest.mark.parametrize("stopped", ["automation", "integration"])
async def test_a_wait_ends_with_what_it_belongs_to(hass, freezer, oracle, automate, stopped):
    calls = await automate(triggers=when("started", **{"for": 30}))
    await oracle.say("cooking")
    if stopped == "automation":
        await hass.services.async_call("automation", "turn_off", {"entity_id": "all"}, True)
    else:
        await hass.config_entries.async_unload(oracle.coordinator.entry.entry_id)
    await advance(hass, freezer, 31)
    assert not calls


async def test_the_users_own_word_fires_it(hass, oracle, automate):
    calls = await automate(REPORT, triggers=when("started", ONE, min_confidence=1))
    await call(hass, "start_label", activity="working", resident="Resident 1")
    await settle(hass)
    assert activities(calls) == ["working"]


async def test_what_a_delayed_automation_switches_is_no_evidence(hass, freezer, oracle, automate):
    calls = await automate(triggers=when("started", **{"for": 300}))
    await oracle.say("cooking")
    await advance(hass, freezer, 301, step=50)
    hass.states.async_set("light.kitchen", "on", context=calls[0].context)
    hass.states.async_set("binary_sensor.stove", "on")
    await advance(hass, freezer, 2)
    assert "on" not in await archived(oracle.coordinator, "light.kitchen")
    assert "on" in await archived(oracle.coordinator, "binary_sensor.stove")


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"min_confidence": 80}, probatio.Invalid, "at most 1"),
        ({"lasted": 60}, probatio.Invalid, "lasted"),
        ({"activity": "coking"}, ServiceValidationError, "coking"),
    ],
)
async def test_a_mistake_is_refused(hass, oracle, options, error, message):
    config = when("started", **options)
    with pytest.raises(error, match=message):
        await async_validate_trigger_config(hass, [{"platform": config.pop("trigger"), **config}])


async def test_the_editor_is_offered_both_triggers(hass, oracle):
    offered = await async_get_all_descriptions(hass)
    fields = {"activity", "min_confidence", "for"}
    assert set(offered["home_activity.activity_started"]["fields"]) == fields
    assert set(offered["home_activity.activity_ended"]["fields"]) == fields | {"lasted"}


async def test_a_new_model_that_is_surer_starts_nothing(hass, freezer, oracle, automate):
    calls = await automate(triggers=when("started", min_confidence=0.7))
    await oracle.say("sleeping", 0.6)
    await advance(hass, freezer, 3600, step=1800)

    oracle.prepare("sleeping", 0.8)
    oracle.coordinator.pipeline.decide(quiet=True)
    await advance(hass, freezer, 120, step=60)

    assert calls == []


async def test_a_brief_return_does_not_cost_a_long_activity_its_end(
    hass, freezer, oracle, automate
):
    options = {"activity": "cooking", "lasted": "00:05:00", "for": "00:10:00"}
    calls = await automate(triggers=when("ended", **options))

    for doing, minutes, fired in (
        ("cooking", 30, 0),
        ("other", 2, 0),
        ("cooking", 2, 0),
        ("eating", 20, 1),
        ("cooking", 2, 1),
        ("eating", 20, 1),
    ):
        await oracle.say(doing)
        await advance(hass, freezer, minutes * 60, step=120)
        assert len(calls) == fired


@pytest.mark.parametrize(
    ("between", "seconds", "kept"),
    [("other", 20, True), ("other", 120, False), (None, 300, True), (None, 1800, False)],
)
async def test_a_false_start_or_an_outage_does_not_restart_an_activity(
    hass, freezer, oracle, between, seconds, kept
):
    await oracle.say("sleeping")
    since = hass.states.get(SENSOR).attributes["since"]
    await advance(hass, freezer, 3600, step=1800)
    await oracle.say(between)
    await advance(hass, freezer, seconds)

    await oracle.say("sleeping")

    assert (hass.states.get(SENSOR).attributes["since"] == since) is kept
