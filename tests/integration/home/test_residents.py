"""Residents, their sensors, and the household's answer."""

from unittest.mock import patch

import pytest

from custom_components.home_activity.engine.limits import LIMITS
from tests.integration.helpers import (
    activity,
    add_entity,
    advance,
    call,
    key,
    labels,
    play,
    set_up,
    settle,
    subentry,
    suggested,
)
from tests.integration.inference.helpers import leave

FIRST, SECOND = "sensor.resident_1_activity", "sensor.resident_2_activity"


@pytest.fixture
async def couple(hass, home):
    persons = [add_entity(hass, f"person.resident_{n}", state="home").id for n in (1, 2)]
    return await set_up(
        hass, [(f"Resident {n + 1}", {"person": one}) for n, one in enumerate(persons)]
    )


def everyone(hass):
    return activity(hass), activity(hass, FIRST), activity(hass, SECOND)


@pytest.mark.usefixtures("every_entity")
async def test_adding_renaming_and_removing_a_resident(hass, freezer, coordinator):
    add_entity(hass, "person.resident_1", state="home")
    add_entity(hass, "sensor.phone", state="idle")
    given = {
        "name": "Resident 1",
        "person": "person.resident_1",
        "entities": ["binary_sensor.bed", "sensor.phone"],
    }

    await subentry(hass, coordinator, "resident", given)
    assert activity(hass, FIRST) == "unknown"
    await advance(hass, freezer, 11)

    [resident] = coordinator.home.residents
    assert resident.person == key(hass, "person.resident_1")
    assert [e.entity_id for e in coordinator.home.entities if e.area == resident.id] == given[
        "entities"
    ]
    assert coordinator.live.model.residents == (resident.id,)
    assert activity(hass, FIRST) not in {"unknown", "unavailable"}
    assert hass.states.get("binary_sensor.home_activity_resident_1_gate")
    assert suggested(await subentry(hass, coordinator, "resident", change=resident.id)) == given

    await call(hass, "start_label", activity="working", resident=FIRST)
    await subentry(
        hass, coordinator, "resident", given | {"name": "Resident A"}, change=resident.id
    )
    assert (hass.states.get(FIRST).name, activity(hass, FIRST)) == (
        "Resident A Activity",
        "working",
    )

    hass.config_entries.async_remove_subentry(coordinator.entry, resident.id)
    await settle(hass)
    assert not [one for one in hass.states.async_entity_ids() if "resident_1_" in one]
    assert list(coordinator.pipeline.snapshot.answers) == [""]
    assert len(labels(coordinator)) == 1


async def test_the_households_labels_still_count_and_a_leavers_do_not(
    hass, freezer, couple, trainings
):
    await advance(hass, freezer, 600)
    period = {"start": "2026-03-10 12:01", "end": "2026-03-10 12:05"}
    await call(hass, "add_label", activity="eating", **period)
    await call(hass, "add_label", activity="working", resident="resident 2", **period)

    hass.config_entries.async_remove_subentry(couple.entry, couple.home.residents[1].id)
    await advance(hass, freezer, 12, step=6)

    assert [(x.activity, x.resident) for x in trainings[0]["labels"]] == [("eating", "")]


async def test_a_person_who_is_out_is_away_and_one_unknown_is_not(hass, freezer, couple):
    hass.states.async_set("person.resident_2", "unknown")
    await leave(hass, freezer, 1)
    await play(hass, freezer, kitchen_motion="on")
    assert [state == "away" for state in everyone(hass)] == [False, True, False]

    hass.states.async_set("person.resident_2", "Work")
    await play(hass, freezer, kitchen_motion="off", front_door="on")
    await play(hass, freezer, front_door="off")
    await advance(hass, freezer, 2700, step=300)
    assert everyone(hass) == ("away", "away", "away")
    assert (await call(hass, "explain", resident="person.resident_2"))["activity"] == "away"


async def test_the_household_follows_what_its_residents_say(hass, couple):
    await call(hass, "start_label", activity="sleeping", resident="Resident 1")
    await call(hass, "start_label", activity="cooking", resident="person.resident_2")
    assert everyone(hass) == ("cooking", "sleeping", "cooking")

    await call(hass, "correct", activity="away", resident=SECOND)
    assert everyone(hass) == ("sleeping", "sleeping", "away")


async def test_the_household_goes_to_bed_without_whoever_is_out(hass, freezer, couple):
    await leave(hass, freezer, 1)

    await call(hass, "start_label", activity="sleeping")

    assert everyone(hass) == ("sleeping", "away", "sleeping")


@pytest.mark.parametrize(
    ("given", "errors"),
    [
        ({"name": "resident 1"}, {"name": "name_taken"}),
        ({"name": " "}, {"name": "bad_name"}),
        ({"name": "Resident 3", "person": "person.resident_1"}, {"base": "entity_taken"}),
        ({"name": "Resident 3"}, {"base": "over_limit_residents"}),
    ],
)
async def test_a_bad_resident_is_refused(hass, couple, given, errors):
    with patch.dict(LIMITS, residents=2):
        assert (await subentry(hass, couple, "resident", given))["errors"] == errors
    assert len(couple.home.residents) == 2
