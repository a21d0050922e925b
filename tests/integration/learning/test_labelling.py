"""Labels from the actions and the select, and corrections."""

import pytest

from tests.integration.helpers import (
    SENSOR,
    activity,
    advance,
    call,
    cook,
    labels,
    play,
    refused,
    restart,
)

SELECT = "select.home_activity_i_am"


async def choose(hass, option):
    await hass.services.async_call(
        "select", "select_option", {"entity_id": SELECT, "option": option}, blocking=True
    )


@pytest.mark.parametrize("spelling", ["watching_tv", "Watching TV", " watching tv ", "WATCHING_TV"])
async def test_a_label_survives_a_restart(hass, coordinator, spelling):
    response = await call(
        hass, "add_label", activity=spelling, start="2026-03-10 10:00", end="2026-03-10T12:30+01:00"
    )

    coordinator = await restart(hass, coordinator)
    assert labels(coordinator) == [(-120, -30, "watching_tv", "")]
    assert next(coordinator.storage.labels.snapshot()).id == response["id"]


@pytest.mark.parametrize(
    ("wrong", "reason"),
    [
        ({"activity": "juggling"}, "unknown_activity"),
        ({"activity": "🤹"}, "unknown_activity"),
        ({"resident": "Nobody"}, "unknown_resident"),
        ({"end": "2026-03-10 09:00"}, "label_times"),
        ({"start": "2026-03-11 10:00", "end": "2026-03-11 11:00"}, "label_in_future"),
        ({"start": "2025-10-26 02:30", "end": "2025-10-26 05:00"}, "ambiguous_time"),
        ({"start": "2025-03-30 02:30", "end": "2025-03-30 05:00"}, "ambiguous_time"),
    ],
)
async def test_a_bad_label_is_refused(hass, coordinator, wrong, reason):
    await hass.config.async_set_time_zone("Europe/Paris")
    good = {"activity": "cooking", "start": "2026-03-10 10:00", "end": "2026-03-10 11:00"}

    with refused(reason):
        await call(hass, "add_label", **good | wrong)
    assert labels(coordinator) == []


async def test_local_times_span_daylight_saving(hass, coordinator):
    await hass.config.async_set_time_zone("Europe/Paris")

    await call(
        hass, "add_label", activity="sleeping", start="2025-03-29 23:00", end="2025-03-30 07:00"
    )
    await call(
        hass, "add_label", activity="sleeping", start="2025-10-25 23:00", end="2025-10-26 07:00"
    )

    assert [(end - start) / 60 for start, end, *_ in labels(coordinator)] == [7, 9]


async def test_the_select_labels_time_as_it_passes(hass, freezer, coordinator, trainings):
    await choose(hass, "eating")
    assert (activity(hass), activity(hass, SELECT)) == ("eating", "eating")
    assert hass.states.get(SENSOR).attributes["source"] == "user"

    await advance(hass, freezer, 600)
    await choose(hass, "working")
    await advance(hass, freezer, 300)
    await choose(hass, "automatic")

    assert labels(coordinator) == [(0, 10, "eating", ""), (10, 15, "working", "")]
    assert activity(hass, SELECT) == "automatic"
    assert hass.states.get(SENSOR).attributes["source"] == "model"


async def test_a_forgotten_label_expires_even_across_a_restart(
    hass, freezer, coordinator, trainings
):
    await call(hass, "start_label", activity="showering")
    await advance(hass, freezer, 600)
    coordinator = await restart(hass, coordinator)
    assert (activity(hass), activity(hass, SELECT)) == ("showering", "showering")

    await advance(hass, freezer, 360)

    assert activity(hass, SELECT) == "automatic"
    assert activity(hass) != "showering"
    assert labels(coordinator) == [(0, 15, "showering", "")]


async def test_start_takes_a_duration_and_stop_ends_any_label(
    hass, freezer, coordinator, trainings
):
    await call(hass, "start_label", activity="eating", duration={"minutes": 2})
    await advance(hass, freezer, 180)
    await call(hass, "stop_label")
    await call(
        hass, "add_label", activity="working", start="2026-03-10 12:03", end="2026-03-10 18:00"
    )
    await call(hass, "stop_label")
    await call(hass, "add_label", activity="away", start="2026-03-10 12:03", end="2026-03-10 18:00")
    await advance(hass, freezer, 60)
    assert activity(hass) == "away"
    await call(hass, "stop_label")

    assert labels(coordinator) == [(0, 2, "eating", ""), (3, 4, "away", "")]


async def test_a_correction_shows_at_once_and_holds(hass, freezer, taught, trainings, updates):
    await advance(hass, freezer, 3600 - 90, step=900)

    await call(hass, "correct", activity="relaxing")

    assert activity(hass) == "relaxing"
    assert updates == [("relaxing", False)]
    assert labels(taught) == [(45, 60, "relaxing", "")]
    why = await call(hass, "explain")
    assert (why["source"], why["confidence"], why["supporting"]) == ("user", 1, [])
    assert why["runners_up"][0]["activity"] == "other"

    await advance(hass, freezer, 900, step=300)
    await restart(hass, taught)
    await advance(hass, freezer, 840, step=120)
    assert activity(hass) == "relaxing"
    await advance(hass, freezer, 120, step=60)
    assert activity(hass) == "other"


async def test_a_correction_reaches_back_only_to_the_wrong_answer(hass, freezer, taught):
    hass.states.async_set("light.kitchen", "on")
    await play(hass, freezer, stove="on", kitchen_motion="on")
    await advance(hass, freezer, 179, step=60)

    await call(hass, "correct", activity="relaxing")

    assert labels(taught) == [(1.5, 4.5, "relaxing", "")]


async def test_a_correction_gives_way_when_the_home_moves_on(hass, freezer, taught, trainings):
    await call(hass, "correct", activity="away")
    await cook(hass, freezer)
    assert activity(hass) == "away"

    await advance(hass, freezer, 240, step=60)

    assert activity(hass) == "cooking"


async def test_a_correction_can_be_taken_back(hass, freezer, taught):
    await call(hass, "correct", activity="away")
    assert activity(hass, SELECT) == "away"
    await call(hass, "stop_label")
    assert activity(hass) == "other"

    await call(hass, "correct", activity="working")
    await taught.labeller.async_delete(tuple(taught.storage.labels.snapshot())[-1].id)
    assert activity(hass) == "other"


async def test_a_correction_spares_a_label_that_the_user_finished(hass, freezer, taught, trainings):
    await cook(hass, freezer)
    await call(hass, "start_label", activity="cooking")
    await advance(hass, freezer, 12 * 60, step=60)
    await call(hass, "stop_label")
    (finished,) = labels(taught)
    await advance(hass, freezer, 120, step=60)

    await call(hass, "correct", activity="eating")

    assert labels(taught)[0] == finished
    assert labels(taught)[1][0] == finished[1]


async def test_a_second_correction_puts_a_wrong_tap_right(hass, freezer, taught, trainings):
    await advance(hass, freezer, 20 * 60, step=120)
    await call(hass, "correct", activity="sleeping")
    (slip,) = labels(taught)
    await advance(hass, freezer, 5)

    await call(hass, "correct", activity="working")

    assert [(label[0], label[2]) for label in labels(taught)] == [(slip[0], "working")]


async def test_labels_made_just_before_a_restart_are_learnt_once(
    hass, freezer, coordinator, trainings
):
    await advance(hass, freezer, 3600, step=1200)
    await call(
        hass, "add_label", activity="eating", start="2026-03-10 12:05", end="2026-03-10 12:45"
    )

    for _ in range(2):
        coordinator = await restart(hass, coordinator)
        await advance(hass, freezer, 600, step=300)
        assert len(trainings) == 1
