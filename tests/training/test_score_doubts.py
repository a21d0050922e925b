"""The command that scores the preview's doubts, on a simulated flat whose mistakes are known."""

from dataclasses import replace

import numpy as np
import pytest

from custom_components.home_activity.engine.decoder.caution import STEPS
from custom_components.home_activity.engine.preview.recipes import Event, Kind, Recipe, What
from custom_components.home_activity.engine.subjects import Part, Subject
from tests.engine.house import ROOMS, TV, House, at, motion
from training.fit_waiting.flats import STEP, Flat
from training.score_doubts import __main__ as command
from training.score_doubts.counting import count_doubts
from training.score_doubts.truth import replay, verdicts

READING = at(1, "10:20"), at(1, "11:00")


@pytest.fixture(scope="module")
def flat():
    """Someone who is at home all day. They once read in the living room, moving every 8 minutes."""
    house, times = House(), np.arange(at(0), at(1, "14:00"), STEP)
    awake, asleep = ({room: np.zeros(len(times), bool) for room in ROOMS} for _ in range(2))
    for start in range(at(0), at(1, "14:00"), 1200):
        room, is_night = ROOMS[start // 1200 % len(ROOMS)], start % 86_400 < 7 * 3600
        is_reading = READING[0] <= start < READING[1]
        room = "bedroom" if is_night else "living_room" if is_reading else room
        (asleep if is_night else awake)[room] |= (start <= times) & (times < start + 1200)
        if not is_reading:
            house.moves(room, start, start + 1170, 1200 if is_night else 50)
    house.moves("living_room", *READING, 8 * 60)
    home = replace(house.home, entities=tuple(x for x in house.home.entities if x.id != TV))
    spells = {motion(room): house.spells[motion(room)] for room in ROOMS}
    return Flat(home, spells, times, awake, asleep, np.ones(len(times), bool))


def test_the_truth_says_which_runs_were_wrong_and_how_late_the_others(flat):
    lights = Recipe(Kind.LIGHTS, Subject(Part.AREA, "living_room"))
    times = READING[0] + 300, READING[1] + 180
    events = [Event(What.OFF, time, time, time + 120) for time in times]
    nights = [Event(What.NIGHT, time, time, time) for time in (at(0, "15:00"), at(1, "0:30"))]

    on_the_reader, after = verdicts(flat, lights, events)
    by_day, in_bed = verdicts(flat, Recipe(Kind.NIGHT), nights)

    assert [x.is_wrong for x in (on_the_reader, after, by_day, in_bed)] == [True, False] * 2
    assert (after.delay, in_bed.delay) == (180 + STEP, 1800 + STEP)


def test_a_timer_that_goes_off_on_a_reader_is_marked_and_printed(flat, monkeypatch, capsys):
    week = replay(flat)
    timer = count_doubts(flat, week)["timer off"]
    assert (timer["wrong"], timer["both"]) == (5, 4)  # The fifth time they left in the dark.
    assert timer["marked"] < timer["all"] / 3

    monkeypatch.setattr(command, "read_flat", lambda _: (flat, flat))
    monkeypatch.setattr(command, "replay", lambda _: week)
    command.main(["flat"])

    printed = capsys.readouterr().out
    marked = timer["marked"]
    assert (
        f"| wide | timer off | {timer['all']} | 5 | {marked} | {4 / marked:.2f} | 0.80 |" in printed
    )
    assert " | ".join(STEPS) in printed
