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
        """Set each start. Losing or regaining sight of someone is a quiet change."""
        answers, now = run.answers, run.now
        if run.all_quiet:
            run.quiet = set(answers)
        for resident, answer in answers.items():
            before = run.previous.get(resident)
            if before and before.activity == answer.activity:
                answers[resident] = replace(answer, since=min(before.since, now))
                continue
            if not (before and before.activity and answer.activity):
                run.quiet.add(resident)
            if resident not in run.quiet:
                answers[resident] = replace(answer, since=now)
            answers[resident] = self._resumed(resident, before, answers[resident], now)

    def _resumed(self, resident: str, before: Answer | None, new: Answer, now: float) -> Answer:
        """Give an activity its old start, if it is back after an outage or a false start."""
        if before is None:
            return new
        old, ended = self._ended.get(resident, (new, -math.inf))
        self._ended[resident] = before, now
        longest_gap = _FALSE_START if before.activity else _OUTAGE
        if new.activity and old.activity == new.activity and 0 <= now - ended <= longest_gap:
            return replace(new, since=min(old.since, now))
        return new
