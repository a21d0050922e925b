"""Answers about nobody in particular: what is done in each area, and what anyone is doing.

They follow the whole minutes and the user's word. In between they show someone entering an empty
area, and a change of someone's activity unless there have been many.
"""

from dataclasses import replace

from ..engine.meaning.rooms import guess_kind
from ..engine.rate_limit import TokenBucket
from ..engine.types.answers import EMPTY, Answer
from ..engine.types.home import AWAY, HOUSEHOLD, OTHER, SLEEPING
from ..home.layout import GetLayout, Layout
from ..home.summary_keys import (
    ANYONE_HOME,
    AT_HOME,
    NOBODY,
    anyone_key,
    area_key,
    rooms,
    shared_activities,
)
from .overrides import Overrides
from .places import reconcile
from .run import PipelineRun
from .start_times import StartTimes
from .steady_areas import SteadyAreas
from .write_budget import BURST, SUMMARY_DRAFTS


class Summaries:
    """The stage that sets `PipelineRun.summaries`, and keeps `ongoing` and `areas`."""

    def __init__(self, layout: GetLayout, overrides: Overrides) -> None:
        self._layout, self._overrides = layout, overrides
        self.ongoing: tuple[str, ...] = ()
        self.areas: dict[str, str] = {}
        self._words: dict[str, str | None] = {}
        self._steady, self._drafts = SteadyAreas(), TokenBucket(BURST)
        self._previous: dict[str, Answer] = {}
        self._start_times = StartTimes()
        self._kinds: tuple[Layout | None, dict[str, str]] = None, {}

    def apply(self, run: PipelineRun) -> None:
        """Sum up the run's answers, with what else the model sees."""
        layout = self._layout()
        self._follow(run, layout)
        household = run.answers.get(HOUSEHOLD)
        seen = household is not None and household.activity is not None
        model_sees = any(answer.activity for answer in run.undamped.values())
        states: dict[str, str | None] = {
            area_key(area): activity for area, activity in self.areas.items()
        }
        if household and not seen:
            states |= {
                area_key(area.id): None for area in rooms(layout) if area.id not in self.areas
            }
        for activity in shared_activities(layout):
            if activity in self.ongoing:
                states[anyone_key(activity)] = activity
            elif household and not seen:
                states[anyone_key(activity)] = None
            elif household and (model_sees or household.activity in {AWAY, SLEEPING}):
                states[anyone_key(activity)] = NOBODY
        doing = {answer.activity for answer in run.answers.values()}
        if self._overrides.guests or doing - {None, AWAY}:
            states[ANYONE_HOME] = AT_HOME
        elif household:
            states[ANYONE_HOME] = NOBODY if seen else None

        run.summaries = {
            key: Answer(state, _confidence(run, state), run.now) for key, state in states.items()
        }
        news = run.changed - run.quiet
        if run.all_quiet or (not news and (run.settling or run.quiet)):
            run.quiet |= run.summaries.keys()
        self._start_times.date(run.summaries, self._previous, run.quiet, run.now)
        self._previous = run.summaries

    def _follow(self, run: PipelineRun, layout: Layout) -> None:
        kinds = self._room_kinds(layout)
        ongoing, areas = reconcile(replace(run.decision, answers=run.undamped), run.answers, kinds)
        household = run.answers.get(HOUSEHOLD)
        exact = (
            run.all_quiet
            or _words(run) != self._words
            or (household is not None and household.activity in {None, AWAY})
        )
        self._words = _words(run)
        if not (exact or run.final or self._takes_draft(run)):
            occupied = {area: doing for area, doing in areas.items() if doing != EMPTY}
            self._steady.entered(occupied)
            self.areas = self.areas | {
                area: doing if doing in self.ongoing else OTHER
                for area, doing in occupied.items()
                if self.areas.get(area) == EMPTY
            }
            return
        self.ongoing = tuple(one for one in shared_activities(layout) if one in ongoing)
        known = {
            area: doing if doing == EMPTY or doing in layout.activities else OTHER
            for area, doing in areas.items()
            if area in kinds
        }
        self.areas = self._steady.follow({} if exact else self.areas, known, self.ongoing, run.now)

    def _takes_draft(self, run: PipelineRun) -> bool:
        """Say whether to follow a change between two minutes. Sleep and absence never wait."""
        lanes = (run.previous, run.answers)
        changes = {
            lane[one].activity if one in lane else None for one in run.changed for lane in lanes
        }
        return bool(changes) and (
            not changes.isdisjoint({None, AWAY, SLEEPING})
            or self._drafts.take(run.now, SUMMARY_DRAFTS)
        )

    def _room_kinds(self, layout: Layout) -> dict[str, str]:
        if self._kinds[0] is not layout:
            entities = layout.home.entities
            self._kinds = layout, {area.id: guess_kind(area, entities) for area in rooms(layout)}
        return self._kinds[1]


def _words(run: PipelineRun) -> dict[str, str | None]:
    return {one: run.answers[one].activity for one in run.told}


def _confidence(run: PipelineRun, state: str | None) -> float:
    """Return the confidence of the surest who is doing this, or else the household's."""
    if doers := [one.confidence for one in run.answers.values() if one.activity == state]:
        return max(doers)
    household = run.answers.get(HOUSEHOLD)
    if household and state != AT_HOME and household.activity != AWAY:
        household = run.guesses.get(HOUSEHOLD)  # The user's word is not about what else goes on.
    return household.confidence if household and state else 0.0
