"""Each resident's answer, and the household's, which is never `away` on a phone's word alone."""

from collections.abc import Mapping, Sequence

from ..model import Model
from ..occupancy.belief import Belief
from ..occupancy.model import ACTIVITIES, IS_UP, coarse
from ..occupancy.trackers import HOME, UNKNOWN
from ..parameters import recogniser as params
from ..types.answers import Answer
from ..types.home import AWAY, HOUSEHOLD, OTHER, SLEEPING

type Lead = tuple[int, float]
"""A head's answer in the filter, and how far a rival has got in taking over from it."""

NO_LEAD: Lead = (-1, 0.0)


def answer_head(
    model: Model,
    index: int,
    probabilities: list[float] | None,
    lead: Lead,
    belief: Belief,
    now: float,
) -> tuple[Lead, Answer]:
    """Return a head's answer. What a tracker rules out is taken out of its `probabilities`."""
    heads, smoother = model.heads, model.network.filter
    head = heads[index]
    has_tracker = head != HOUSEHOLD and belief.own_trackers[index] != UNKNOWN
    believed = belief.people[-1 if head == HOUSEHOLD else index]
    if has_tracker and believed[0] > params.OCCUPIED:
        return NO_LEAD, Answer(AWAY, min(believed[0], params.MOST_CONFIDENCE), now, tracked=True)
    if probabilities is None:
        return lead, Answer(None, 0.0, now)
    if head in model.untaught and not model.taught:
        _follow_belief(model.activities, probabilities, believed)
    is_everyone = head == HOUSEHOLD or len(heads) == 1
    is_in = has_tracker or (is_everyone and belief.trackers == HOME)
    if is_in and AWAY in model.activities:
        probabilities[away := model.activities.index(AWAY)] = 0.0
        if (total := sum(probabilities)) < 1e-12:
            return NO_LEAD, Answer(OTHER, params.FALLBACK_CONFIDENCE, now)
        probabilities[:] = [share / total for share in probabilities]
        lead = NO_LEAD if lead[0] == away else lead
    lead = smoother.settle(index, probabilities, *lead)
    activity = model.activities[lead[0]]
    confidence = min(smoother.confidence(probabilities[lead[0]]), params.MOST_CONFIDENCE)
    if head in model.untaught:
        known = ACTIVITIES.index(activity if activity in ACTIVITIES else OTHER)
        confidence = min(confidence, max(believed[known], params.LEAST_CONFIDENCE))
    return lead, Answer(activity, confidence, now)


def _follow_belief(
    activities: Sequence[str], probabilities: list[float], believed: list[float]
) -> None:
    """Scale `away` and `sleeping` by the belief, as a starter knows no better who it is."""
    for at, name in enumerate(activities):
        if (kind := coarse(name)) != IS_UP:
            probabilities[at] *= believed[kind] ** params.UNTAUGHT_BELIEF_GAIN + 1e-9
    probabilities[:] = [share / sum(probabilities) for share in probabilities]


def answer_others(
    household: Answer | None,
    residents: Mapping[str, Answer],
    belief: Belief,
    stranger_is_home: bool,
    now: float,
) -> Answer | None:
    """Return the answer for whoever else is at home, given that of the household's own head."""
    said = {answer.activity for answer in residents.values()}
    if household is None and any(answer.tracked for answer in residents.values()):
        away, asleep = belief.people[-1][:2]  # There is no such head until the next retrain.
        chance, activity = max((away, AWAY), (asleep, SLEEPING), (1 - away - asleep, OTHER))
        household = Answer(activity, min(chance, params.MOST_CONFIDENCE), now)
    if household and household.activity is not None:
        if household.activity not in said or (stranger_is_home and household.activity == SLEEPING):
            return household
    elif said != {AWAY}:
        return None
    return Answer(OTHER, params.FALLBACK_CONFIDENCE, now) if stranger_is_home else None
