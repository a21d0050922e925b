"""A forgotten "I am…" ends when the home contradicts it, with the model that ships."""

import pytest

from tests.integration.helpers import (
    SENSOR,
    activity,
    add_entity,
    advance,
    call,
    cook,
    labels,
    play,
    set_up,
    settle,
)
from tests.storage.helpers import full_disk

ONE, TWO = "sensor.resident_1_activity", "sensor.resident_2_activity"


@pytest.fixture
async def couple(hass, home, monkeypatch):
    persons = [add_entity(hass, f"person.resident_{n}", state="home").id for n in (1, 2)]
    people = [(f"Resident {n}", {"person": one}) for n, one in enumerate(persons, 1)]
    coordinator = await set_up(hass, people)
    monkeypatch.setattr(type(coordinator.trainer), "request", lambda _: None)
    return coordinator


@pytest.fixture
async def out(hass, freezer, couple):
    """At noon they said that they were away and left. It is an hour later."""
    await call(hass, "start_label", activity="away")
    await advance(hass, freezer, 60)
    for n in (1, 2):
        hass.states.async_set(f"person.resident_{n}", "not_home")
    await advance(hass, freezer, 3540, step=1200)
    return couple


def told(hass):
    return [hass.states.get(one).attributes["source"] == "user" for one in (SENSOR, ONE, TWO)]


async def test_away_ends_for_each_as_they_come_home(hass, freezer, out):
    two = list(out.layout.residents)[1]
    hass.states.async_set("person.resident_1", "home")
    await advance(hass, freezer, 1)
    assert told(hass) == [False, False, True]

    await advance(hass, freezer, 599)
    hass.states.async_set("person.resident_2", "home")
    await cook(hass, freezer)

    assert (activity(hass), told(hass)) == ("cooking", [False] * 3)
    assert activity(hass, "select.home_activity_i_am") == "automatic"
    assert labels(out) == [(0, 60, "away", ""), (60, 70, "away", two)]


async def test_coming_home_during_a_restart_ends_it_too(hass, freezer, out):
    assert await hass.config_entries.async_unload(out.entry.entry_id)
    for n in (1, 2):
        hass.states.async_set(f"person.resident_{n}", "home")
    assert await hass.config_entries.async_setup(out.entry.entry_id)
    await settle(hass)
    await advance(hass, freezer, 60)

    assert labels(out.entry.runtime_data) == [(0, 60, "away", "")]


async def test_a_full_disk_does_not_keep_them_away(hass, freezer, out):
    two = list(out.layout.residents)[1]
    with full_disk():
        for n in (1, 2):
            hass.states.async_set(f"person.resident_{n}", "home")
            await advance(hass, freezer, 6)
        await cook(hass, freezer)
        assert activity(hass) == "cooking"
    await advance(hass, freezer, 60)

    assert labels(out) == [(0, 60, "away", ""), (60, 60.1, "away", two)]


async def test_a_label_with_an_end_of_its_own_is_not_cut(hass, freezer, couple):
    times = {"start": "2026-03-10 11:00", "end": "2026-03-10 18:00"}
    await call(hass, "add_label", activity="away", **times)
    for state in ("not_home", "home"):
        await advance(hass, freezer, 60)
        hass.states.async_set("person.resident_1", state)
    await advance(hass, freezer, 60)

    assert labels(couple) == [(-60, 360, "away", "")]


async def test_sleep_outlasts_a_trip_to_the_bathroom_but_not_breakfast(hass, freezer, couple):
    await call(hass, "start_label", activity="sleeping")
    await play(hass, freezer, bed="on")
    await advance(hass, freezer, 3599, step=600)
    await play(hass, freezer, bed="off", bathroom_motion="on")
    await advance(hass, freezer, 239, step=60)
    await play(hass, freezer, bed="on", bathroom_motion="off")
    await advance(hass, freezer, 3359, step=600)
    assert (activity(hass), told(hass)) == ("sleeping", [True] * 3)

    await play(hass, freezer, bed="off")
    await cook(hass, freezer)
    await advance(hass, freezer, 600, step=60)

    assert activity(hass) == "cooking"
    assert labels(couple)[0] == (0, pytest.approx(120, abs=1), "sleeping", "")
