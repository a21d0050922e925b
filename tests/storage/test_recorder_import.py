import asyncio
import gc
import sys
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from unittest.mock import patch

import pytest
from homeassistant.components.recorder import get_instance
from homeassistant.components.recorder.db_schema import RecorderRuns
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.recorder import session_scope
from sqlalchemy.exc import OperationalError

from custom_components.home_activity import storage as package
from custom_components.home_activity.engine.types.home import DAY, HOUR, Entity
from custom_components.home_activity.storage import recorder, recorder_import
from tests.storage.helpers import BED, HOME, LIGHT, MIDNIGHT, NOON, POWER, STOVE, move_to, refused
from tests.storage.recording import record_past

START = MIDNIGHT - 2 * DAY


@pytest.fixture(autouse=True)
def recorder_first(early_clock, recorder_mock):
    """The recorder has run since before the history starts."""


@pytest.fixture
def early_clock(freezer):
    move_to(freezer, START - HOUR)


async def backfilled(storage, entities):
    return list(await storage.archive.async_training_history(entities, required=False))


async def test_the_past_joins_the_present_without_a_seam(hass, storage, freezer):
    past = [
        (START + 5, "stove", "off"),
        (START + HOUR, "stove", "on"),
        (START + DAY, "stove", "off"),
        (MIDNIGHT - 0.01, "stove", "on"),
    ]
    await record_past(hass, past)
    storage.archive.watch([STOVE], {"stove": "on"})
    storage.archive.record(NOON + 30, "stove", "off")
    move_to(freezer, NOON + 60)
    expected = [*past[:3], (MIDNIGHT, "stove", "on"), (NOON + 30, "stove", "off")]
    assert await backfilled(storage, [STOVE]) == expected
    with patch.object(recorder_import, "read_changes") as query:
        assert await backfilled(storage, [STOVE]) == expected
    query.assert_not_called()


async def test_a_past_change_of_unit_is_seen(hass, storage):
    await record_past(hass, [(START, "power", "1.5")], [replace(POWER, unit="kW")])
    await record_past(hass, [(MIDNIGHT + 20, "power", "40")])
    storage.archive.watch([POWER], {"power": "40"})
    assert await backfilled(storage, [POWER]) == [
        (START, "power", "1500"),
        (MIDNIGHT + 20, "power", "40"),
    ]


async def test_a_zone_inside_the_home_zone_is_home(hass, storage):
    person = Entity("ann", "person.ann", "")
    for hour, zones in enumerate((["zone.shed", "zone.home"], ["zone.shed"])):
        hass.states.async_set(
            "person.ann", "Shed", {"in_zones": zones}, timestamp=START + hour * HOUR
        )
    await record_past(hass, [])
    storage.archive.watch([person], {"ann": "Shed"})
    assert await backfilled(storage, [person]) == [
        (START, "ann", "home"),
        (START + HOUR, "ann", "Shed"),
    ]


@pytest.mark.parametrize("mishap", ["nothing", "kill", "lost list"])
async def test_feedback_does_not_return_through_the_recorder(
    hass, storage, reopen, freezer, folder, mishap
):
    await record_past(hass, [(START, "light", "off")])
    storage.archive.watch([LIGHT], {"light": "off"})
    await backfilled(storage, [LIGHT])
    await hass.async_block_till_done()
    move_to(freezer, NOON + 100)
    await record_past(hass, [(NOON + 50, "light", "on"), (NOON + 70, "light", "off")])
    if mishap == "lost list":
        (folder / "archive/watched.json").write_text("")
    if mishap != "nothing":
        storage = await reopen(killed=True)
        storage.archive.watch([LIGHT], {"light": "off"})
    move_to(freezer, NOON + 200)
    found = await backfilled(storage, [LIGHT])
    assert found[0] == (START, "light", "off")
    assert "on" not in {state for _, _, state in found}


async def test_a_sensor_added_later_has_all_its_past_and_a_light_only_the_clean_part(
    hass, storage, freezer
):
    storage.archive.watch([STOVE], {"stove": "off"})
    move_to(freezer, NOON + HOUR)
    before = [(START, "bed", "off"), (START, "light", "off")]
    await record_past(hass, [*before, (NOON + 60, "bed", "on"), (NOON + 60, "light", "on")])
    storage.archive.watch([STOVE, BED, LIGHT], {"stove": "off", "bed": "on", "light": "off"})
    move_to(freezer, NOON + 2 * HOUR)
    found = await backfilled(storage, [BED, LIGHT])
    assert sorted(found) == [
        *before,
        (NOON, "light", "unavailable"),
        (NOON + 60, "bed", "on"),
        (NOON + HOUR, "light", "off"),
    ]


@pytest.mark.parametrize("recorder_config", [{"exclude": {"entities": ["binary_sensor.bed"]}}])
async def test_an_entity_that_the_recorder_excludes_is_archived_live(hass, storage, freezer):
    await record_past(hass, [(START, "bed", "on"), (START, "stove", "on")])
    storage.archive.watch([BED], {"bed": "on"})
    with refused("no_history"):
        await storage.archive.async_training_history([BED], required=True)
    storage.archive.record(NOON + 30, "bed", "off")
    move_to(freezer, NOON + HOUR)
    assert await backfilled(storage, [BED]) == [(NOON, "bed", "on"), (NOON + 30, "bed", "off")]


@pytest.mark.parametrize(("killed", "gap_start"), [(False, 2 * HOUR), (True, HOUR)])
async def test_the_recorder_s_downtime_is_a_gap(hass, storage, killed, gap_start):
    back = MIDNIGHT + HOUR

    def restart():
        with session_scope(hass=hass) as session:
            run = session.query(RecorderRuns).one()
            run.end = datetime.fromtimestamp(back if killed else START + 2 * HOUR, UTC)
            run.closed_incorrect = killed
            session.add(RecorderRuns(start=datetime.fromtimestamp(back, UTC)))

    past = [(START, "stove", "off"), (START + HOUR, "stove", "on"), (back + 9, "stove", "off")]
    await record_past(hass, past)
    await get_instance(hass).async_add_executor_job(restart)
    storage.archive.watch([STOVE], {"stove": "off"})
    assert await backfilled(storage, [STOVE]) == [
        *past[:2],
        (START + gap_start, "stove", "unavailable"),
        past[2],
    ]


async def test_a_run_whose_start_was_rounded_up_is_no_downtime(hass, storage):
    def round_up():
        with session_scope(hass=hass) as session:
            session.query(RecorderRuns).one().start = datetime.fromtimestamp(START + 1e-6, UTC)

    past = [(START, "stove", "off"), (START + HOUR, "stove", "on")]
    await record_past(hass, past)
    await get_instance(hass).async_add_executor_job(round_up)
    storage.archive.watch([STOVE], {"stove": "on"})
    assert await backfilled(storage, [STOVE]) == past


async def test_a_cancelled_backfill_goes_on_where_it_stopped(hass, storage, folder):
    past = [(START + n * DAY, "stove", state) for n, state in enumerate(["on", "off", "on"])]
    await record_past(hass, past)
    storage.archive.watch([STOVE], {"stove": "on"})
    task = asyncio.create_task(
        storage.archive.async_backfill([STOVE], progress=lambda share: share and task.cancel())
    )
    with pytest.raises(asyncio.CancelledError):
        await task
    assert [path.name for path in folder.glob("archive/*.xz")] == ["2026-02-28.xz"]
    assert await backfilled(storage, [STOVE]) == past


async def test_an_empty_recorder_and_a_broken_one(hass, storage):
    storage.archive.watch(HOME.entities, {})
    with refused("no_history"):
        await storage.archive.async_training_history(HOME.entities, required=True)
    await record_past(hass, [(START, "stove", "on")])
    broken = patch(
        "homeassistant.components.recorder.history.get_significant_states",
        side_effect=OperationalError("select", {}, OSError()),
    )
    with broken, refused("recorder_failed"):
        await storage.archive.async_backfill(HOME.entities)


@pytest.mark.parametrize("gone", ["States", "RecorderRuns"])
async def test_the_public_history_takes_over_if_the_tables_change(hass, storage, monkeypatch, gone):
    past = [(START + 5, "stove", "off"), (START + HOUR, "stove", "on")]
    await record_past(hass, past)
    await record_past(hass, [(START + 9, "power", "1.5")], [replace(POWER, unit="kW")])
    monkeypatch.delattr(f"homeassistant.components.recorder.db_schema.{gone}")
    monkeypatch.delattr(package, "recorder_tables", raising=False)
    monkeypatch.delitem(sys.modules, f"{package.__name__}.recorder_tables", raising=False)
    storage.archive.watch([STOVE, POWER], {"stove": "on", "power": "1500"})

    known = [x for x in await backfilled(storage, [STOVE, POWER]) if x[2] != "unavailable"]

    assert known == [past[0], (START + 9, "power", "1500"), past[1]]


async def test_training_goes_on_if_the_recorder_has_changed_altogether(hass, storage, freezer):
    await record_past(hass, [(START, "stove", "on")])
    storage.archive.watch([STOVE], {"stove": "off"})
    move_to(freezer, NOON + 60)

    with patch.object(recorder.history, "get_significant_states", side_effect=TypeError):
        assert await backfilled(storage, [STOVE]) == [(NOON, "stove", "off")]


async def test_the_garbage_collector_stays_on_during_a_query_even_one_that_fails(hass, storage):
    await record_past(hass, [(START, "stove", "on")])
    collecting = []

    def query(*_, **__):
        collecting.append(gc.isenabled())
        raise OperationalError("", None, OSError())

    with (
        patch("homeassistant.components.recorder.history.get_significant_states", query),
        pytest.raises(HomeAssistantError),
    ):
        await storage.archive.async_backfill([STOVE])
    assert collecting == [True]
    assert gc.isenabled()


async def test_a_period_has_its_first_instant_but_not_its_last_nor_a_mere_attribute(hass):
    await record_past(hass, [(START - 9, "stove", "on"), (START, "stove", "off")])
    hass.states.async_set(STOVE.entity_id, "off", {"battery": 50}, timestamp=START + 1)
    await record_past(hass, [(START + 2, "stove", "on"), (START + 3, "stove", "off")])
    read = partial(recorder.read_changes, hass, [STOVE, BED], START, START + 3)
    within = [(START, "stove", "off"), (START + 2, "stove", "on")]
    run = get_instance(hass).async_add_executor_job
    assert await run(partial(read, opening=False)) == within
    (before, _, state), *rest = await run(partial(read, opening=True))
    assert (before < START, state, rest) == (True, "on", within)


async def test_rows_do_not_pile_up_for_the_garbage_collector(hass):
    rows, alive = 2_000, []
    await record_past(hass, [(START + n, "power", str(n)) for n in range(rows)])

    def convert(state, *_):
        if state == str(rows - 1):
            gc.collect()
            alive.append(len(gc.get_objects()))
        return state

    with patch.object(recorder, "convert", convert):
        for start in (START + rows - 1, START):
            await get_instance(hass).async_add_executor_job(
                partial(recorder.read_changes, hass, [POWER], start, START + rows, opening=False)
            )
    assert alive[1] - alive[0] < rows / 2


@pytest.mark.parametrize("entity_id", ["calendar.work", "schedule.work", "input_boolean.work"])
async def test_an_entity_linked_later_brings_all_its_history(hass, storage, freezer, entity_id):
    work = replace(BED, id="work", entity_id=entity_id, area="", device_class="")
    storage.archive.watch([STOVE], {"stove": "off"})
    move_to(freezer, NOON + 5 * HOUR)
    past = [
        (NOON + 60, "work", "off"),
        (NOON + HOUR, "work", "on"),
        (NOON + 4 * HOUR, "work", "off"),
    ]
    await record_past(hass, past, [work])
    storage.archive.watch([STOVE, work], {"stove": "off", "work": "off"})
    move_to(freezer, NOON + 6 * HOUR)

    assert set(past) <= set(await backfilled(storage, [STOVE, work]))
