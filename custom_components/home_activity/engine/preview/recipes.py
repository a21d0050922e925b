"""What each recipe's automation would have done. A recipe is one of the blueprints, filled in."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from ..firings import Firing, Firings, Rule
from ..subjects import Part, Subject
from ..types.answers import AT_HOME, HOLIDAY, NIGHT
from ..types.home import AWAY, SLEEPING
from .lights import lit_spells
from .track import Spell, Track
from .week import AWAY_SETTING, ROOMS, SLEEP, Run, Week

ACTIVITY_DURATION = 30
"""The seconds that the activity blueprint waits by default."""


class Kind(StrEnum):
    """The recipes."""

    LIGHTS = auto()
    NIGHT = auto()
    AWAY = auto()
    ACTIVITY = auto()


class What(StrEnum):
    """What an automation does. Each recipe has two of these: a beginning and an end."""

    ON = auto()
    OFF = auto()
    NIGHT = auto()
    MORNING = auto()
    AWAY = auto()
    HOME = auto()
    STARTED = auto()
    ENDED = auto()


@dataclass(frozen=True, slots=True)
class Recipe:
    """An automation to try. `duration` is the trigger's `for`, or the lights' wait, in seconds."""

    kind: Kind
    subject: Subject = Subject(Part.MODE)  # noqa: RUF009
    activity: str = ""
    duration: float = 0.0
    min_confidence: float = 0.0
    motion: tuple[str, ...] = ()
    step: str | None = None
    """The step of caution to try, in place of the saved one."""

    @property
    def area(self) -> str:
        """The id of the room that it follows, if any."""
        return self.subject.id if self.subject.part is Part.AREA else ""

    @property
    def setting(self) -> str | None:
        """The setting of caution that bears on it."""
        by_kind = {Kind.LIGHTS: ROOMS, Kind.NIGHT: SLEEP, Kind.AWAY: AWAY_SETTING}
        return by_kind.get(self.kind) or {SLEEPING: SLEEP, AWAY: AWAY_SETTING}.get(self.activity)


class Event(NamedTuple):
    """One run of an automation at `time`, for a change at `changed` that held `until` then."""

    what: What
    time: float
    changed: float
    until: float


def run_of(week: Week, recipe: Recipe) -> Run:
    """Return what the sensors would have shown, at the recipe's step of caution."""
    return week.run(recipe.setting, recipe.step, recipe.area)


def track_of(week: Week, recipe: Recipe) -> Track:
    """Return what the recipe's own sensor would have shown."""
    return run_of(week, recipe)[recipe.subject]


def lit(week: Week, recipe: Recipe, timer: float | None = None) -> list[Spell]:
    """Return when the lights would have burnt: by the recipe, or else on a `timer` of some seconds."""
    motion = [week.motion[sensor] for sensor in recipe.motion]
    if timer is None:
        return lit_spells(motion, track_of(week, recipe), recipe.duration)
    return lit_spells(motion, None, timer)


def switchings(week: Week, spells: list[Spell]) -> list[Event]:
    """Return the week's events of lights that burnt for some `spells`."""
    following = [*(spell.start for spell in spells[1:]), week.end]
    events = []
    for (start, end, _), again in zip(spells, following, strict=False):
        events += [Event(What.ON, start, start, end), Event(What.OFF, end, end, again)]
    return [event for event in events if week.start <= event.time < week.end]


def events_of(week: Week, recipe: Recipe) -> list[Event]:
    """Return the week's runs of a recipe's automation, in order."""
    if recipe.kind is Kind.LIGHTS:
        return switchings(week, lit(week, recipe))
    track = track_of(week, recipe)
    found = _activity(track, recipe) if recipe.kind is Kind.ACTIVITY else _modes(track, recipe)
    return sorted((x for x in found if x.time >= week.start), key=lambda event: event.time)


def _modes(track: Track, recipe: Recipe) -> Iterator[Event]:
    """Follow `blueprints/modes.yaml`."""
    ends, out = {spell.start: spell.end for spell in track.spells()}, (AWAY, HOLIDAY)
    for firing in _fire(track, Rule(starts=True, wants=bool)):
        old, new = firing.before, firing.activity
        runs = (
            {What.NIGHT: new == NIGHT, What.MORNING: (old, new) == (NIGHT, AT_HOME)}
            if recipe.kind is Kind.NIGHT
            else {What.AWAY: new in out and old != AWAY, What.HOME: old in out and new not in out}
        )
        for what in filter(runs.get, runs):
            yield Event(what, firing.time, firing.changed, ends[firing.changed])


def _activity(track: Track, recipe: Recipe) -> Iterator[Event]:
    """Follow `blueprints/activity.yaml`."""

    def wants(activity: str | None) -> bool:
        return activity == recipe.activity

    ends, until, back = dict[float, float](), track.end, track.end
    for spell in reversed(list(track.spells())):
        until, back = (spell.end, spell.start) if wants(spell.activity) else (back, back)
        ends[spell.start] = until
    rules = {
        What.STARTED: Rule(True, wants, recipe.min_confidence, recipe.duration),
        What.ENDED: Rule(False, wants, duration=recipe.duration, lasted=recipe.duration),
    }
    for what, rule in rules.items():
        yield from (Event(what, x.time, x.changed, ends[x.changed]) for x in _fire(track, rule))


def _fire(track: Track, rule: Rule) -> Iterator[Firing[int]]:
    """Run the live trigger's logic over a track, with its timer."""
    firings, now = Firings[int](rule), -math.inf
    before = {0: track.at(now)}
    for time, answer in (*track.answers(), (track.end, track.at(track.end))):
        while (due := firings.next_due(now)) is not None and due < time:
            yield from firings.update(before, before, now := due)
        after, now = {0: answer}, time
        if answer.activity != before[0].activity or firings.waiting_since:
            yield from firings.update(before, after, now)
        before = after
