"""Answers about nobody in particular: what is done in each area, and what anyone is doing.

They follow the whole minutes and every change of an answer. In between, only someone entering an
empty area shows, so they flicker no more than the answers do.
"""

from dataclasses import replace

from ..engine.meaning.rooms import guess_kind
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


class Summaries:
    """The stage that sets `PipelineRun.summaries`, and keeps `ongoing` and `areas`."""

    def __init__(self, layout: GetLayout, overrides: Overrides) -> None:
        self._layout, self._overrides = layout, overrides
        self.ongoing: tuple[str, ...] = ()
        self.areas: dict[str, str] = {}
        self._told: dict[str, str] = {}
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
        if run.final or run.changed or run.told != self._told:
            self.ongoing = tuple(one for one in shared_activities(layout) if one in ongoing)
            self.areas = {
                area: doing if doing == EMPTY or doing in layout.activities else OTHER
                for area, doing in areas.items()
                if area in kinds
            }
        else:
            self.areas = self.areas | {
                area: doing if doing in self.ongoing else OTHER
                for area, doing in areas.items()
                if doing != EMPTY and self.areas.get(area) == EMPTY
            }
        self._told = run.told

    def _room_kinds(self, layout: Layout) -> dict[str, str]:
        if self._kinds[0] is not layout:
            entities = layout.home.entities
            self._kinds = layout, {area.id: guess_kind(area, entities) for area in rooms(layout)}
        return self._kinds[1]


def _confidence(run: PipelineRun, state: str | None) -> float:
    """Return the confidence of the surest who is doing this, or else the household's."""
    if doers := [one.confidence for one in run.answers.values() if one.activity == state]:
        return max(doers)
    household = run.answers.get(HOUSEHOLD)
    if household and state != AT_HOME and household.activity != AWAY:
        household = run.guesses.get(HOUSEHOLD)  # The user's word is not about what else goes on.
    return household.confidence if household and state else 0.0
