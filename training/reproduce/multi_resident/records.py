"""The paper's records: one for each sensor event that is tagged with a resident and a task."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from custom_components.home_activity.engine.types.arrays import Floats, Ints, Mask

from ...errors import InputError
from ...readers.source import Recording

MAX_PAIRS, MAX_SENSORS = 24, 80
"""Levenberg-Marquardt needs memory by the square of the weights, and these set their number."""


@dataclass(frozen=True)
class Records:
    """Each event's time, its recording, sensor and first pair as indices, and whether it is `on`.

    `pairs` lists every (resident, task). An event of two people together has two, so
    `tagged[event, pair]` marks all that count as right.
    """

    sensors: list[str]
    residents: list[str]
    pairs: list[tuple[str, str]]
    time: Floats
    recording: Ints
    sensor: Ints
    on: Mask
    pair: Ints
    tagged: Mask

    @cached_property
    def symbol(self) -> Ints:
        """Twice each event's sensor, and one more if it turned on."""
        return 2 * self.sensor + self.on

    @cached_property
    def opens(self) -> Mask:
        """Whether each event is the first of its recording."""
        found: Mask = np.diff(self.recording, prepend=-1) != 0
        return found

    def tags(self) -> Ints:
        """Return the pair that each event names, by `[event, resident]`, or -1."""
        own = self.part(0) == np.arange(len(self.residents))[:, None]
        named = np.where(self.tagged[:, None] & own, np.arange(len(self.pairs)), -1)
        found: Ints = named.max(axis=2)
        return found

    def counts(self, rows: Ints) -> Floats:
        """Count some events by `[pair, sensor]`."""
        return self.tagged[rows].T @ np.eye(len(self.sensors))[self.sensor[rows]]

    def share_right(self, rows: Ints, guess: Ints) -> float:
        """Return the share of `rows` whose guessed pair is one of theirs. -1 is no pair."""
        return float((self.tagged[rows, guess] & (guess >= 0)).mean())

    def part(self, which: int) -> Ints:
        """Return the number of each pair's resident (0) or task (1)."""
        names = _in_order({pair[which] for pair in self.pairs})
        return np.array([names.index(pair[which]) for pair in self.pairs])


def holds(pairs: Ints, count: int) -> Floats:
    """Return 1 by `[row, pair]` where `pairs[row]` has it. -1 has the column after `count` pairs."""
    found: Floats = np.eye(count + 1)[pairs].max(axis=1)
    return found


def _in_order(names: set[str]) -> list[str]:
    """Sort `task_2` before `task_10`."""
    return sorted(names, key=lambda name: (len(name), name))


def read_records(recordings: Sequence[Recording]) -> Records:
    """Gather the tagged events of all recordings."""
    found = [(n, event) for n, own in enumerate(recordings) for event in own.events if event.tasks]
    if len({number for number, _ in found}) < 2 or len(found) < 20:
        raise InputError(
            "This experiment needs two recordings or more, and twenty events, each tagged with a "
            "resident and a task, as in the CASAS adlmr dataset."
        )
    sensors = sorted({event.entity for _, event in found})
    pairs = sorted({pair for _, event in found for pair in event.tasks})
    for what, count, limit in (
        ("sensors", len(sensors), MAX_SENSORS),
        ("pairs of resident and task", len(pairs), MAX_PAIRS),
    ):
        if count > limit:
            raise InputError(f"Too many {what}: {count:,}, and the limit is {limit}.")
    return Records(
        sensors,
        _in_order({resident for resident, _ in pairs}),
        pairs,
        np.array([event.time for _, event in found]),
        np.array([number for number, _ in found]),
        np.array([sensors.index(event.entity) for _, event in found]),
        np.array([event.state == "on" for _, event in found]),
        np.array([pairs.index(event.tasks[0]) for _, event in found]),
        np.array([[pair in event.tasks for pair in pairs] for _, event in found]),
    )
