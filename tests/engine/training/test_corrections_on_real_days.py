"""A real flat's day with a mistake in it is played four times, and corrected on the first three."""

from functools import cache

import numpy as np
import pytest

from custom_components.home_activity.engine.recogniser import Recogniser
from custom_components.home_activity.engine.training.train import train
from custom_components.home_activity.engine.types.answers import EMPTY
from custom_components.home_activity.engine.types.home import DAY, HOUR, MINUTE, Label
from custom_components.home_activity.engine.types.timeline import label_indices, minutes
from training.fit_waiting.flats import read_flat
from training.readers import read_source

pytestmark = pytest.mark.accuracy

FLATS, LEARNT, ROOM = ("hh101", "hh104", "hh114", "hh116"), 6, "Living room"


def answers(model, history, times):
    """Return the household's activity and the room's, at some whole minutes."""
    replay = Recogniser(model).replay(history, times[-1], times[0] - 4 * HOUR, between=True)
    shown = {one.time: one for one in replay}
    return np.array(
        [(shown[t].answers[""].activity, shown[t].areas[ROOM].activity) for t in times.tolist()]
    ).T


@cache
def mistakes(folder):
    """Return a flat, the end of its first days, and by kind the longest mistake after them."""
    flat, labels = read_flat(folder)[0], read_source(folder).labels
    split = (flat.times[0] // DAY + LEARNT) * DAY
    times = minutes(split, flat.times[-1] // DAY * DAY)
    truth = np.array([*(x.activity for x in labels), ""])[label_indices(labels, times)]
    model = train(flat.home, flat.history(), until=split).model
    said, room = answers(model, flat.history(), times)
    is_up = ~np.isin(truth, ["", "away", "sleeping"])
    wrong = {
        "false sleep": is_up & (said == "sleeping"),
        "a missed nap": (truth == "sleeping") & (said == "other") & (abs(times % DAY - 15 * HOUR) < 5 * HOUR),
        "false away": is_up & (said == "away"),
        "false cooking": is_up & (truth != "cooking") & (said == "cooking"),
        "a room wrongly empty": flat.awake[ROOM][np.searchsorted(flat.times, times)] & (room == EMPTY),
    }  # fmt: skip
    found = {}
    for kind, marks in wrong.items():
        runs = np.flatnonzero(np.diff([0, *marks, 0])).reshape(-1, 2)
        # A day is played from midnight, and a light that never came on did not go off.
        runs = runs[times[runs[:, 0]] % DAY > HOUR]
        runs = runs[(room[runs[:, 0] - 1] != EMPTY) | ("room" not in kind)]
        if len(runs):
            first, last = max(runs, key=np.ptp)
            # Lights are missed at once, while sleep and absence are only said after a wait.
            found[kind] = times[first:last][slice(15) if "room" in kind else slice(-15, None)]
    return flat, split, found


@pytest.mark.parametrize(
    ("kind", "truth", "area"),
    [
        ("false sleep", "other", ""),
        ("a missed nap", "sleeping", ""),
        ("false away", "other", ""),
        ("false cooking", "other", ""),
        ("a room wrongly empty", "other", ROOM),
    ],
)
def test_on_the_fourth_day_most_of_the_mistake_is_gone(shared, kind, truth, area):
    shares = []
    for name in FLATS:
        flat, split, found = mistakes(shared / "motion" / name)
        if kind not in found:
            continue
        day, history = found[kind][0] // DAY * DAY, flat.history()
        shifts = [split + n * DAY - day for n in range(5)]
        repeated = [change for change in history if change[0] < split] + [
            (time + shift, *rest)
            for shift in shifts
            for time, *rest in history
            if day <= time < day + DAY
        ]
        start, end = found[kind][0], found[kind][-1] + MINUTE
        labels = [Label(start + shift, end + shift, truth, area=area) for shift in shifts[:3]]
        right = []
        for given in ((), labels):
            model = train(flat.home, repeated, given, until=split + 3 * DAY).model
            said, room = answers(model, repeated, found[kind] + shifts[3])
            right.append(np.mean(room != EMPTY if area else said == truth))
        print(f"{name}, {kind}: right for {right[0]:.0%} of it, and corrected for {right[1]:.0%}")
        shares.append(right)
    before, after = np.mean(shares, axis=0)
    assert after > max(before, 0.7)
