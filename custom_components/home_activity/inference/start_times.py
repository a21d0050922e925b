"""Say since when each activity has lasted, and which changes are no news."""

import math
from dataclasses import replace

from ..engine.types.answers import Answer
from ..engine.types.home import MINUTE
from .run import PipelineRun

# An activity that is back within these times counts as never having ended.
_FALSE_START, _OUTAGE = MINUTE, 15 * MINUTE


class StartTimes:
    """The stage that sets `Answer.since` by what the sensors have shown."""

    def __init__(self) -> None:
        self._ended: dict[str, tuple[Answer, float]] = {}

    def apply(self, run: PipelineRun) -> None:
        """Set the start of each answer."""
        if run.all_quiet:
            run.quiet = set(run.answers)
        self.date(run.answers, run.previous, run.quiet, run.now)

    def date(
        self, answers: dict[str, Answer], previous: dict[str, Answer], quiet: set[str], now: float
    ) -> None:
        """Set each start in place. Losing or regaining sight is added to the `quiet` changes."""
        for key, answer in answers.items():
            before = previous.get(key)
            if before and before.activity == answer.activity:
                answers[key] = replace(answer, since=min(before.since, now))
                continue
            if not (before and before.activity and answer.activity):
                quiet.add(key)
            if key not in quiet:
                answers[key] = replace(answer, since=now)
            answers[key] = self._resumed(key, before, answers[key], now)

    def _resumed(self, key: str, before: Answer | None, new: Answer, now: float) -> Answer:
        """Give an activity its old start, if it is back after an outage or a false start."""
        if before is None:
            return new
        old, ended = self._ended.get(key, (new, -math.inf))
        self._ended[key] = before, now
        longest_gap = _FALSE_START if before.activity else _OUTAGE
        if new.activity and old.activity == new.activity and 0 <= now - ended <= longest_gap:
            return replace(new, since=min(old.since, now))
        return new
