import itertools
import random
from dataclasses import replace

import pytest

from custom_components.home_activity.engine.types.home import DAY, HOUR, Entity
from custom_components.home_activity.formats.history import ArchiveHistory
from tests.storage.helpers import BED, HOME, MIDNIGHT, NOON, POWER, STOVE, span, store


def read(folder, *period, entities=HOME.entities):
    return list(ArchiveHistory(folder, entities, *period))


def test_changes_come_back_in_order_however_they_were_cut_up(tmp_path):
    rng, states, changes = random.Random(2), {"bed": "off", "stove": "off"}, []
    cuts = [MIDNIGHT + 7 * HOUR * n for n in range(12)]
    for start, end in itertools.pairwise(cuts):
        opening, new = dict(states), []
        for second in range(int(start) + 20, int(end), 997):
            entity = rng.choice(["stove", "bed"])
            states[entity] = rng.choice(list({"on", "off", 'a,"b"\n\udc80é'} - {states[entity]}))
            new.append((second + 0.5, entity, states[entity]))
        store(tmp_path, span(start, end, opening, new))
        changes += new
    history = ArchiveHistory(tmp_path, [STOVE, BED])
    expected = [(MIDNIGHT, "bed", "off"), (MIDNIGHT, "stove", "off"), *changes]
    assert list(history) == list(history) == expected
    assert (history.start, history.end) == (MIDNIGHT, cuts[-1])


def test_a_period_opens_with_the_states_that_held_then(tmp_path):
    changes = [(NOON, "stove", "on"), (NOON + 100, "stove", "off"), (NOON + 200, "stove", "on")]
    store(tmp_path, span(MIDNIGHT, MIDNIGHT + DAY, {"stove": "off", "bed": "on"}, changes))
    assert read(tmp_path, NOON + 50, NOON + 200, entities=[STOVE]) == [
        (NOON + 50, "stove", "on"),
        (NOON + 100, "stove", "off"),
    ]


def test_times_are_rounded_up_and_a_short_pulse_survives(tmp_path):
    changes = [(NOON + 1.01, "stove", "on"), (NOON + 1.02, "stove", "off")]
    store(tmp_path, span(NOON, NOON + 60, {}, changes))
    assert read(tmp_path) == [(NOON + 1.1, "stove", "on"), (NOON + 1.1, "stove", "off")]


@pytest.mark.parametrize("stop", [NOON + 60, MIDNIGHT + DAY - 1, MIDNIGHT + DAY])
@pytest.mark.parametrize(("pause", "is_gap"), [(2, False), (30, True), (3 * DAY, True)])
def test_downtime_is_a_gap_and_a_reload_is_not(tmp_path, stop, pause, is_gap):
    back = stop + pause
    store(tmp_path, span(NOON, stop, {"stove": "on"}), span(back, back + 9, {"stove": "on"}))
    gap = [(stop, "stove", "unavailable"), (back, "stove", "on")] if is_gap else []
    assert read(tmp_path, entities=[STOVE]) == [(NOON, "stove", "on"), *gap]


def test_an_entity_that_is_no_longer_watched_goes_missing(tmp_path):
    store(
        tmp_path,
        span(NOON, NOON + 60, {"stove": "on", "bed": "on"}, entities=[STOVE, BED]),
        span(NOON + 60, NOON + 120, {"stove": "on"}, entities=[STOVE]),
    )
    assert read(tmp_path)[2:] == [(NOON + 60, "bed", "unavailable")]


def test_numbers_follow_a_change_of_unit(tmp_path):
    kilowatts, lux = replace(POWER, unit="kW"), replace(POWER, unit="lx")
    store(
        tmp_path,
        span(NOON, NOON + 60, {"power": "1500"}, [(NOON + 30, "power", "unknown")], [POWER]),
        span(NOON + 60, NOON + 120, {"power": "0.25"}, entities=[kilowatts]),
    )
    states = {
        entity.unit: [state for _, _, state in read(tmp_path, entities=[entity])]
        for entity in (POWER, kilowatts, lux)
    }
    assert states == {
        "W": ["1500", "unknown", "250"],
        "kW": ["1.5", "unknown", "0.25"],
        "lx": ["unavailable", "unknown", "unavailable"],
    }


def test_only_measurements_lose_their_last_digits():
    meter = Entity("meter", "sensor.meter", "", unit="kWh")
    code = Entity("code", "sensor.code", "")
    states = {"power": "21.347826086956523", "meter": "123456.789", "code": "123456789012"}
    assert span(NOON, NOON + 1, states, entities=[POWER, meter, code]).opening == {
        "power": "21.348",
        "meter": "123456.789",
        "code": "123456789012",
    }


@pytest.mark.parametrize(("entity", "most"), [("power", 360), ("stove", 6 * 360)])
def test_a_sensor_at_20_hz_is_thinned_but_right_on_every_minute(tmp_path, entity, most):
    changes = [(NOON + n / 20, entity, str(n % 1009)) for n in range(1, 20 * HOUR + 1)]
    store(tmp_path, span(NOON, NOON + HOUR, {}, changes))
    found = read(tmp_path)
    assert len(found) == most
    assert set(changes[1199::1200]) <= set(found)


def test_time_that_is_stored_already_stays_when_the_clock_is_set_back(tmp_path):
    store(
        tmp_path,
        span(NOON, NOON + 100, {"stove": "on"}),
        span(NOON + 20, NOON + 40, {"stove": "off"}),
        span(NOON + 50, NOON + 200, {"stove": "on"}, [(NOON + 60, "stove", "off")]),
    )
    assert read(tmp_path) == [(NOON, "stove", "on"), (NOON + 100, "stove", "off")]


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[:-20], lambda data: data[:-99] + b"xyz" + data[-96:]],
)
def test_a_damaged_day_is_a_gap_and_can_be_written_again(tmp_path, damage):
    rng = random.Random(3)
    noise = [(MIDNIGHT + n * 20, "power", str(rng.random())) for n in range(3 * DAY // 20)]
    store(tmp_path, span(MIDNIGHT, MIDNIGHT + 3 * DAY, {"stove": "on"}, noise))
    path = tmp_path / "2026-03-03.xz"
    path.write_bytes(damage(path.read_bytes()))
    assert read(tmp_path, entities=[STOVE]) == [
        (MIDNIGHT, "stove", "on"),
        (MIDNIGHT + DAY, "stove", "unavailable"),
        (MIDNIGHT + 2 * DAY, "stove", "on"),
    ]
    store(tmp_path, span(MIDNIGHT + DAY, MIDNIGHT + 2 * DAY, {"stove": "on"}))
    assert read(tmp_path, entities=[STOVE]) == [(MIDNIGHT, "stove", "on")]
    assert (tmp_path / "2026-03-03.xz.damaged-1").exists()


def test_an_empty_archive(tmp_path):
    (tmp_path / "2026-19-39.xz").touch()
    history = ArchiveHistory(tmp_path, HOME.entities)
    assert (history.start, list(history)) == (None, [])
