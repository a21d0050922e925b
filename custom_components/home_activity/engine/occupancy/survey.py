"""A first look through the history, for how each sensor behaves."""

from collections import Counter, defaultdict, deque
from dataclasses import replace

import numpy as np

from ..meaning.power_levels import PowerLevels, is_metered
from ..meaning.roles import WASHROOMS
from ..meaning.sensors import sensors_of
from ..parameters import sensors as params
from ..types.home import Home
from .model import SHUT_IN, Occupancy, Signal
from .observer import Observer
from .priors import Quirks, prior_occupancy
from .signals import NEVER, LiveSignal

_IN_THE_ROOM = ("food", "cooker", "handled", "basin")
"""Things that show someone to be well inside a room."""


class SignalSurvey:
    """Takes in a history's changes, and then gives the prior model that suits the sensors."""

    def __init__(self, home: Home) -> None:
        self._home = home
        prior = prior_occupancy(home, Quirks(shuts_in=[area.id for area in home.areas]))
        self._observer, self._now = Observer(home, prior), 0.0
        self._signals = {key: one for one in self._observer.signals for key in one.stored.entities}
        self._plugs = {s.entity.id: PowerLevels(s) for s in sensors_of(home) if is_metered(s)}
        washrooms = {room.area for room in prior.rooms if room.uses[0] in WASHROOMS}
        doors = (s for s in prior.signals if s.role == "door" and s.area in washrooms)
        self._door_seconds = {signal.entities[0]: Counter[str]() for signal in doors}
        self._door_states: dict[str, tuple[float, str]] = {}
        self._visits = defaultdict[str, tuple[float, float]](lambda: (NEVER, NEVER))
        self._with_motion = defaultdict[LiveSignal, deque[bool]](
            lambda: deque(maxlen=params.HOLD_SAMPLES[1])
        )
        """For a light, whether motion turned it on. For motion, whether it saw things being used."""

    def observe(self, time: float, entity: str, state: str) -> None:
        """Take in a change."""
        if (signal := self._signals.get(entity)) is None:
            return
        self._now = time
        if plug := self._plugs.get(entity):
            plug.observe(time, state)
        if entity in self._door_seconds:
            since, before = self._door_states.get(entity, (time, ""))
            self._door_seconds[entity][before] += round(time - since)
            self._door_states[entity] = time, state
        if self._observer.observe(time, entity, state) and signal.started == time:
            self._note_start(signal, time)

    def result(self, recorded: float) -> Occupancy:
        """Return the priors. With a few days' seconds `recorded`, they allow for the quirks."""
        holds = {
            signal.stored.entities: round(
                min(float(np.quantile(signal.lengths, params.HOLD_QUANTILE)), params.LONGEST_HOLD)
            )
            for signal in self._observer.signals
            if signal.stored.role == "motion" and len(signal.lengths) >= params.HOLD_SAMPLES[0]
        }

        def with_hold(signal: Signal) -> Signal:
            return replace(signal, hold=holds.get(signal.entities, 0) * (signal.role == "motion"))

        quirks = self._quirks(recorded) if recorded >= params.ENOUGH_HISTORY else Quirks()
        prior = prior_occupancy(self._home, quirks)
        thresholds = tuple((key, plug.threshold()) for key, plug in self._plugs.items())
        counts, rooms = self._observer.movements.after_stillness, prior.rooms
        next_rooms = np.array([counts[a.area, b.area] for a in rooms for b in rooms], np.float32)
        return replace(
            prior,
            signals=tuple(map(with_hold, prior.signals)),
            next_rooms=next_rooms.reshape(len(rooms), len(rooms)) if rooms else None,
            thresholds=thresholds,
        )

    def _note_start(self, signal: LiveSignal, time: float) -> None:
        area, role = signal.stored.area, signal.stored.role
        if (room := self._observer.movements.rooms.get(area)) is None:
            return
        if role == "light":
            self._with_motion[signal].append(time - room.started <= params.AUTOMATIC_DELAY)
        elif role in _IN_THE_ROOM:
            began, last = self._visits[area]
            began = time if time - last > params.VISIT_PAUSE else began
            self._visits[area] = began, time
            if time - began >= params.WELL_INSIDE:
                for one in room.signals:
                    if one.stored.role == "motion" and one.on is not None:
                        self._with_motion[one].append(one.on or time - one.ended < params.JUST_SEEN)

    def _quirks(self, recorded: float) -> Quirks:
        useless, half_blind, shuts_in = set[str](), set[str](), set[str]()
        for signal in self._observer.signals:
            stored, samples = signal.stored, self._with_motion[signal]
            is_measured = len(samples) >= params.HOLD_SAMPLES[0]
            share = sum(samples) / max(len(samples), 1)
            if stored.role == SHUT_IN:
                shut = signal.seconds_on + (self._now - signal.started if signal.on else 0)
                if signal.lengths and shut < params.MOST_SHUT_IN * recorded:
                    shuts_in.add(stored.area)
            # A plug's spells were counted at the usual wattage, which may not be its own.
            elif not (signal.lengths or self._plugs.keys() & stored.entities) or (
                stored.role == "light" and is_measured and share >= params.AUTOMATIC_SHARE
            ):
                useless.update(stored.entities)
            elif stored.role == "motion" and is_measured and share < params.LEAST_SIGHT:
                half_blind.update(stored.entities)
        rests_open = {
            key: own["on"] > own["off"]
            for key, own in self._door_seconds.items()
            if min(own["on"], own["off"]) < params.SELDOM * (own["on"] + own["off"])
        }
        return Quirks(useless, rests_open, half_blind, shuts_in)
