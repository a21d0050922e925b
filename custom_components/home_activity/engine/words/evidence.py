"""End an open-ended word, such as "I am away", once plain evidence contradicts it.

People give their word when the model is wrong, so the model's guess alone is no evidence. A person
has to come or go, or the sensors have to bear the guess out. There is no clock and no I/O here.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ..meaning.reader import StateReader
from ..meaning.roles import BY_HAND, Role
from ..meaning.sensors import Sensor, sensors_of
from ..types.answers import Answer
from ..types.home import AWAY, HOUSEHOLD, MINUTE, OTHER, SLEEPING, Home, Label

_UP = OTHER

_UP_FOR = 10 * MINUTE
"""Movement for this long, with no pause as long, is more than a trip to the bathroom."""

_SETTLING = 15 * MINUTE
"""After saying so, people take up to this long to leave or to get into bed."""

_USED = (*BY_HAND, Role.EXIT)


@dataclass(slots=True)
class Spell:
    """From when, and until when so far, something was so."""

    since: float = 0.0
    last: float = 0.0


@dataclass(slots=True)
class Seen:
    """All that is remembered, as plain data that can be saved over a restart."""

    at_home: dict[str, bool] = field(default_factory=dict)
    """Whether each person was at home, when that was last known."""
    crossed: dict[str, float] = field(default_factory=dict)
    """When each person last came or went."""
    guessed: dict[str, dict[str, Spell]] = field(default_factory=dict)
    """For the household and each resident, the latest spell of being guessed away, asleep and up."""
    moving: Spell = field(default_factory=Spell)
    used: float = 0.0
    """When a door or a fixture was last used, which a pet does not do."""
    exit_used: float = 0.0


class Evidence:
    """Give it every change with `observe`, and every decision with `guess`. Then ask `end_of`."""

    def __init__(self, home: Home, seen: Seen) -> None:
        self._seen, self._residents = seen, [one.id for one in home.residents]
        self._sensors = _telling(sensors_of(home))
        self._readers = {key: StateReader(sensor) for key, sensor in self._sensors.items()}
        self._persons = {
            key: one.resident for key, one in self._sensors.items() if one.role is Role.PERSON
        }
        self._has_fixtures = any(one.role in _USED for one in self._sensors.values())
        self._known: set[str] = set()
        self._in_use: set[str] = set()
        self._now: dict[str, str] = {}

    def observe(self, time: float, entity: str, state: str) -> None:
        """Take in a change."""
        if (sensor := self._sensors.get(entity)) is None:
            return
        seen, on = self._seen, self._readers[entity].read(time, state)
        if sensor.role is Role.PERSON:
            if on is not None and seen.at_home.setdefault(entity, on) != on:
                seen.at_home[entity], seen.crossed[entity] = on, time
            return
        # A sensor that comes back from being unavailable was not set off.
        began = entity in self._known and (
            on is not None if sensor.momentary else on and entity not in self._in_use
        )
        (self._known.discard if on is None else self._known.add)(entity)
        (self._in_use.add if on else self._in_use.discard)(entity)
        if began and sensor.role is not Role.BED:
            self._note_movement(time)
            if sensor.role in _USED:
                seen.used = time
            if sensor.role is Role.EXIT:
                seen.exit_used = time

    def guess(self, time: float, guesses: Mapping[str, Answer]) -> None:
        """Take in the model's answers, as they are before the user's word is laid over them."""
        if any(self._sensors[key].role is Role.MOTION for key in self._in_use):
            self._note_movement(time)
        before, self._now = self._now, {}
        for who, answer in guesses.items():
            if answer.activity:
                kind = answer.activity if answer.activity in (AWAY, SLEEPING) else _UP
                spells = self._seen.guessed.setdefault(who, {})
                if kind not in spells or before.get(who, kind) != kind:
                    spells[kind] = Spell(time)
                self._now[who], spells[kind].last = kind, time

    def end_of(self, word: Label) -> float | None:
        """Return when a running word stopped being true, if it plainly has."""
        if word.activity == AWAY:
            return self._came_home(word) or self._up_and_about(word)
        if word.activity == SLEEPING:
            return self._left_home(word) or self._up_and_about(word)
        return self._left_home(word)

    def still_holds(self, word: Label, resident: str) -> bool:
        """Say whether a word about everyone, which has ended, is still true of one resident."""
        if word.activity == AWAY:
            return self._is_out(resident)
        is_asleep = self._now.get(resident) == SLEEPING or self._is_in_bed(resident)
        return word.activity == SLEEPING and is_asleep

    def _came_home(self, word: Label) -> float | None:
        return min(self._crossings(word, at_home=True), default=None)

    def _left_home(self, word: Label) -> float | None:
        """Return when the last person left, or else the outer door was used, if the model agrees."""
        who, seen = word.resident, self._seen
        if self._now.get(who) != AWAY or seen.guessed[who][AWAY].since <= word.start:
            return None
        if left := self._crossings(word, at_home=False):
            return max(left)
        is_still = word.start < seen.exit_used > seen.moving.last - _UP_FOR
        return seen.exit_used if is_still else None

    def _up_and_about(self, word: Label) -> float | None:
        """Return since when someone who was said to be away or asleep has been up at home."""
        who, seen = word.resident, self._seen
        is_elsewhere = self._is_out(who) if word.activity == AWAY else self._is_in_bed(who)
        if self._now.get(who) != _UP or (who != HOUSEHOLD and is_elsewhere):
            return None
        agreed = seen.guessed[who].get(word.activity, Spell())
        if agreed.last > word.start:
            # The model saw it too, and has changed its mind.
            since = max(seen.moving.since, agreed.last)
            if word.activity == AWAY and self._has_fixtures:
                is_back = seen.used > max(agreed.since, word.start, agreed.last - _UP_FOR)
                return min(since, seen.used) if is_back else None
            return since if seen.moving.last - since >= _UP_FOR else None
        # The model never saw it. That takes a hand, which nobody else's can be.
        since = max(seen.moving.since, word.start + _SETTLING)
        is_alone = who == HOUSEHOLD or self._is_alone(who)
        is_up = seen.used >= since and seen.moving.last - since >= _UP_FOR
        return since if is_alone and is_up else None

    def _crossings(self, word: Label, *, at_home: bool) -> list[float]:
        """Return when the persons whom a word is about came home since, or when they left."""
        seen = self._seen
        return [
            seen.crossed[key]
            for key, owner in self._persons.items()
            if word.resident in (HOUSEHOLD, owner)
            and seen.crossed.get(key, 0) > word.start
            and seen.at_home[key] == at_home
        ]

    def _is_out(self, resident: str) -> bool:
        own = (key for key, owner in self._persons.items() if owner == resident)
        return {self._seen.at_home.get(key) for key in own} == {False}

    def _is_alone(self, resident: str) -> bool:
        return all(self._is_out(one) for one in self._residents if one != resident) and not any(
            self._seen.at_home.get(key) for key, owner in self._persons.items() if owner != resident
        )

    def _is_in_bed(self, resident: str) -> bool:
        in_use = (self._sensors[key] for key in self._in_use)
        return any(one.role is Role.BED and one.resident == resident for one in in_use)

    def _note_movement(self, time: float) -> None:
        moving = self._seen.moving
        if abs(time - moving.last) >= _UP_FOR:
            moving.since = time
        moving.last = time


def _telling(sensors: list[Sensor]) -> dict[str, Sensor]:
    """Return the sensors to follow. A sleeper moves too, so a bedroom's motion is a last resort."""
    motion = [x for x in sensors if x.role is Role.MOTION and x.room_kind != "outdoor"]
    rest = [
        x
        for x in sensors
        if x.role in (Role.PERSON, Role.BED, Role.EXIT)
        or (x.role in BY_HAND and x.room_kind != "outdoor")
    ]
    motion = [x for x in motion if x.room_kind != "bedroom"] or motion
    return {sensor.entity.id: sensor for sensor in (*motion, *rest)}
