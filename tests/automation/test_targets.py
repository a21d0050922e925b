"""The triggers and the condition, aimed at an area or at anyone."""

import pytest
from homeassistant.helpers import entity_registry as er

from tests.automation.test_condition import condition  # noqa: F401
from tests.automation.test_trigger import REPORT, activities, when
from tests.integration.helpers import SENSOR, advance, restart

KITCHEN = "sensor.home_activity_kitchen"
ANYONE = "binary_sensor.home_activity_anyone_"


@pytest.mark.parametrize("target", [{"entity_id": KITCHEN}, {"area_id": "kitchen"}])
async def test_an_activity_starts_in_an_area(oracle, automate, target):
    await oracle.see("other", "other")
    report = REPORT | {"area_id": "{{ trigger.area_id }}"}
    calls = await automate(report, triggers=when("started") | {"target": target})

    await oracle.see("cooking", "sleeping", kitchen="cooking", bedroom="sleeping")
    await oracle.see("away", "sleeping", bedroom="sleeping")

    assert [each.data for each in calls] == [
        {
            "entity_id": KITCHEN,
            "area_id": "kitchen",
            "resident": None,
            "activity": "cooking",
            "activity_name": "Cooking",
            "from_activity": "empty",
            "to_activity": "cooking",
            "confidence": 0.8,
        }
    ]


async def test_an_area_has_been_empty_for_a_while(hass, freezer, oracle, automate):
    await oracle.see("other", "other", kitchen="other")
    calls = await automate(
        REPORT, triggers=when("started", KITCHEN, activity="empty", **{"for": 90})
    )

    await oracle.see("other", "other")
    await advance(hass, freezer, 89)
    assert not calls
    await advance(hass, freezer, 1)
    assert activities(calls) == ["empty"]


@pytest.mark.parametrize("what", ["sleeping", "home"])
async def test_the_first_starts_it_and_the_last_ends_it(oracle, automate, what):
    await oracle.see("away", "away")
    calls = await automate(
        REPORT, triggers=[when("started", ANYONE + what), when("ended", ANYONE + what)]
    )

    fired = []
    for pair in ("sleeping away", "sleeping sleeping", "away sleeping", "away away"):
        await oracle.see(*pair.split())
        fired.append(len(calls))

    assert fired == [1, 1, 1, 2]
    changes = [(x.data["from_activity"], x.data["to_activity"]) for x in calls]
    assert changes == [(None, what), (what, None)]


async def test_the_households_device_means_the_household_alone(hass, oracle, automate):
    await oracle.see("other", "other")
    target = {"device_id": er.async_get(hass).async_get(SENSOR).device_id}
    calls = await automate(REPORT, triggers=when("started") | {"target": target})

    await oracle.see("cooking", "sleeping", kitchen="cooking")

    assert [each.data["entity_id"] for each in calls] == [SENSOR]


async def test_a_restart_or_an_outage_fires_nothing(hass, freezer, oracle, automate):
    await oracle.see("cooking", "sleeping", kitchen="cooking")
    targets = [KITCHEN, f"{ANYONE}sleeping", f"{ANYONE}home"]
    calls = await automate(triggers=[when("started", targets), when("ended", targets)])

    await oracle.see(None, None)
    await oracle.see("away", "away")
    oracle.coordinator = await restart(hass, oracle.coordinator)
    await oracle.see("cooking", "sleeping", kitchen="cooking")
    await advance(hass, freezer, 240, step=60)

    assert hass.states.get(KITCHEN).state == "cooking"
    assert not calls


@pytest.mark.parametrize(
    ("target", "options", "expected"),
    [
        (f"{ANYONE}sleeping", {}, [False, True]),
        (f"{ANYONE}sleeping", {"min_confidence": 0.75}, [False, False]),
        (f"{ANYONE}home", {}, [False, True]),
        (KITCHEN, {}, [False, True]),
        (KITCHEN, {"activity": "empty"}, [True, False]),
    ],
)
async def test_the_condition_takes_them(oracle, condition, target, options, expected):  # noqa: F811
    passes = await condition(target, **options)

    await oracle.see("away", "away")
    before = await passes()
    await oracle.see("cooking", "sleeping", kitchen="cooking")

    assert [before, await passes()] == expected
