"""When a trigger fires. It has no clock, so the live trigger and the preview share it."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from .types.answers import Answer


@dataclass(frozen=True, slots=True)
class Rule:
    """A trigger's settings. Times are in seconds."""

    starts: bool
    """Whether it follows the start of an activity, or the end."""
    wants: Callable[[str | None], bool]
    min_confidence: float = 0.0
    duration: float = 0.0
    """For how long the change must have held."""
    lasted: float = 0.0
    """For how long the activity that ended must have gone on."""

    def is_sure(self, answer: Answer) -> bool:
        """Say whether something is recognised, with enough confidence."""
        return answer.activity is not None and answer.confidence >= self.min_confidence


class Firing[Key](NamedTuple):
    """An `activity` of a subject started or ended at `changed`, and the trigger fired at `time`."""

    subject: Key
    activity: str
    before: str
    answer: Answer
    changed: float
    time: float


class Firings[Key: Hashable]:
    """Fires once for each change that the home made, as soon as that is long and sure enough."""

    def __init__(self, rule: Rule) -> None:
        self._rule = rule
        self._waiting: list[Firing[Key]] = []
        # By subject: an activity that came back before its end was reported, and is long enough.
        self._resumed: dict[Key, str] = {}
        # A floor's or an occupied room's `since` is that of the latest activity in it, so is too late.
        self._began: dict[Key, float] = {}

    @property
    def waiting_since(self) -> list[float]:
        """The times of the changes that have yet to be long enough or sure enough."""
        return [one.changed for one in self._waiting]

    def next_due(self, now: float) -> float | None:
        """Return when a waiting change will next be long enough."""
        times = (one.changed + self._rule.duration for one in self._waiting)
        return min((time for time in times if time > now), default=None)

    def update(
        self,
        before: Mapping[Key, Answer],
        after: Mapping[Key, Answer],
        now: float,
        *,
        quiet: bool = False,
    ) -> list[Firing[Key]]:
        """Take in the subjects' answers before and after a decision, and return what fires.

        A `quiet` change came from a restart or a new model, and is no news of the home.
        """
        rule, fired, waiting = self._rule, list[Firing[Key]](), list[Firing[Key]]()
        for subject, answer in after.items():
            if (old := before.get(subject)) and old.activity != answer.activity:
                if not quiet:
                    self._consider(subject, old, answer, now)
                self._began[subject] = now
            if answer.activity != self._resumed.get(subject):
                self._resumed.pop(subject, None)
        for one in self._waiting:
            present = after.get(one.subject)
            if present is None or (present.activity == one.activity) != rule.starts:
                if present and not rule.starts:
                    self._resumed[one.subject] = one.activity
            elif now < one.changed + rule.duration:
                waiting.append(one)
            elif not quiet:  # That a new model is surer is no news either.
                found = one._replace(answer=present, time=now)
                (fired if rule.is_sure(present) else waiting).append(found)
        self._waiting = waiting
        return fired

    def _consider(self, subject: Key, old: Answer, new: Answer, now: float) -> None:
        if old.activity is None or new.activity is None:
            return
        rule = self._rule
        activity = new.activity if rule.starts else old.activity
        began = min(old.since, self._began.get(subject, now))
        is_long = max(now - began, 0) >= rule.lasted or self._resumed.get(subject) == activity
        if is_long and rule.wants(activity):
            self._waiting.append(Firing(subject, activity, old.activity, new, now, now))
