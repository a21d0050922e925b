"""What each entity shows, and since when. A restart or a short outage resets no duration."""

import math

from ..meaning.reader import StateReader
from ..meaning.sensors import Sensor, sensors_of
from ..meaning.states import MISSING, NO_EVENT_YET, Kind, is_on, kind_of, number
from ..parameters import explain as params
from ..types.home import Entity, History, Home

_WATTS = {"W": 1, "kW": 1000}


class Reading:
    """One entity's state.

    It has been `in_use`, or not, `since` a time. That is its true start if `seen_to_change`, and
    otherwise the earliest that is known. `began` and `ended` are those of its latest uses, and
    `spell` is the start of the latest run of uses.
    """

    def __init__(self, entity: Entity, sensor: Sensor | None) -> None:
        self.entity, self.sensor, self.kind = entity, sensor, kind_of(entity)
        self.role = sensor.role if sensor else None
        self.state = ""
        self.in_use = self.seen_to_change = False
        self.since = self.began = self.ended = self.spell = -math.inf
        self._reader = StateReader(sensor) if sensor else None
        self._lost: float | None = None

    @property
    def known(self) -> bool:
        """Whether the entity has a state now."""
        return bool(self.state) and self._lost is None

    def last_use(self, now: float) -> float:
        """Return when the entity was last in use."""
        return now if self.in_use else self.ended

    def observe(self, time: float, state: str) -> None:
        """Take in a state."""
        in_use = bool(self._reader.read(time, state) if self._reader else self._guess(state))
        if state in MISSING and (self.kind, state) != (Kind.EVENT, NO_EVENT_YET):
            self._lost = time if self._lost is None else self._lost
            return
        last_seen = time if self._lost is None else self._lost
        unbroken = bool(self.state) and time - last_seen <= params.LONGEST_GAP
        renamed = self.kind is Kind.TEXT and not in_use and not self.in_use and state != self.state
        if not unbroken or renamed or in_use != self.in_use:
            self.ended = last_seen if self.in_use else self.ended
            self.since, self.seen_to_change = time, unbroken
            if in_use:
                self._begin(time)
        if unbroken and self._is_a_use(state):
            self._begin(time)
            self.ended = time
        self.state, self.in_use, self._lost = state, in_use, None

    def _begin(self, time: float) -> None:
        self.began = time
        if time - self.ended > params.PAUSE:
            self.spell = time

    def _guess(self, state: str) -> bool | None:
        """Say whether an entity that has no role is in use."""
        if self.kind is Kind.NUMERIC:
            return (number(state) or 0) * _WATTS.get(self.entity.unit, 0) > params.IDLE_WATTS
        return is_on(self.entity, state)

    def _is_a_use(self, state: str) -> bool:
        """Say whether a button was pressed, or a meter went up."""
        if self.kind is Kind.COUNTER:
            return (number(state) or 0) > (number(self.state) or 0)
        return self.kind is Kind.EVENT and state not in (self.state, NO_EVENT_YET)


class Readings:
    """Follows a home's entities, starting from a history."""

    def __init__(self, home: Home, history: History = ()) -> None:
        self.home = home
        sensors = {sensor.entity.id: sensor for sensor in sensors_of(home)}
        self._readings = {one.id: Reading(one, sensors.get(one.id)) for one in home.entities}
        for change in history:
            self.observe(*change)

    def observe(self, time: float, entity: str, state: str) -> None:
        """Take in a change."""
        if reading := self._readings.get(entity):
            reading.observe(time, state)

    def known(self) -> list[Reading]:
        """Return the readings of the entities that have a state now."""
        return [reading for reading in self._readings.values() if reading.known]
