"""Join the perceptron's scores and the occupancy model's belief into the chance of each activity.

    logit(a) = score gain * score(a) + belief gain * log(sum_s P(s) * doing[s, a]) + correction(a)

P(s) is the chance that the person is in the occupancy model's state s, and `doing[s, a]` the
share of that state which is the activity a. The correction is what the user's labels have shown
to be different in this place at this hour.

Out, asleep and up are weighed against each other with a score gain of their own. A few labels can
teach what someone does while up, but tell less than the occupancy model of whether anyone is.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp, log

import numpy as np

from ..meaning.roles import ROOMS_OF
from ..occupancy.hmm import normalised
from ..occupancy.model import LYING, Occupancy, State
from ..occupancy.states import IS_OUT, IS_UP, States, kind_of_activity
from ..parameters import classifier as params
from ..types.arrays import Floats, Ints
from ..types.home import AWAY, OTHER, SLEEPING


@dataclass(frozen=True, slots=True, eq=False)
class Blend:
    """What has been learnt about joining the two."""

    gains: Floats
    """By head, the score gain among waking activities, that for out and asleep, and the belief gain."""
    doing: Floats
    """By head, state and activity."""
    labelled: float = 0.0
    """The share of the household's time that the user had labelled."""
    corrections: Floats | None = None
    """By hour, situation and activity. `situations` says which states make up a situation."""
    stays: Floats | None = None
    """By hour and room, how much more careful to be with `empty`, as someone was found there."""
    calibration: tuple[float, float] = params.USUAL_CALIBRATION
    """The slope and the offset, in logits, that made confidence honest on held-out days."""

    def belief_logits(self, people: Floats, heads: Ints) -> Floats:
        """Return the belief's part of the logits. `people[..., row, state]` are of these `heads`."""
        support = (people[..., None, :] @ self.doing[heads])[..., 0, :]
        found: Floats = self.gains[heads, 2:] * np.log(support + params.LEAST_BELIEF)
        return found

    def fitting(self, states: States, activities: Sequence[str]) -> Floats:
        """Return 1 by state and activity, but 0 in a room in which that is hardly ever done."""
        done, rooms = self.doing.mean(axis=0), states.room[:, None] == states.room
        in_room = (rooms[:, :, None] * done).max(axis=1)
        is_vague = np.isin(activities, (AWAY, SLEEPING, OTHER))
        return np.where((in_room >= params.SELDOM_THERE * done.max(axis=0)) | is_vague, 1.0, 0.0)

    def confidence(self, chance: float) -> float:
        """Return the share of answers given at this chance that are right."""
        slope, offset = self.calibration
        return 1 / (1 + exp(-slope * log((chance + 1e-4) / (1 - chance + 1e-4)) - offset))


def usual_blend(
    occupancy: Occupancy, activities: Sequence[str], heads: int, labelled: float
) -> Blend:
    """Return the blend of a home of which only this much is known: the share of time `labelled`."""
    states = States(occupancy.rooms)
    doing = (np.array(states.activities)[:, None] == np.array(activities)).astype(float)
    for at, activity in enumerate(activities):
        if kind_of_activity(activity) == IS_UP:
            kinds = () if activity == OTHER else ROOMS_OF.get(activity, ())
            fits = np.array([*(bool({*kinds} & {*room.uses}) for room in occupancy.rooms), False])
            doing[:, at] += np.where(fits[states.room] | ~fits.any(), *params.MISTAKEN) * (
                states.kinds == IS_UP
            )
    doing[states.among(State.RESTING, State.LOUNGING), activities.index(SLEEPING)] += (
        params.UNTAUGHT_NAP
    )
    gains = np.tile(gains_for(labelled), (heads, 1))
    return Blend(
        gains.astype(np.float32), np.tile(normalised(doing), (heads, 1, 1)).astype(np.float32)
    )


def gains_for(labelled: float) -> list[float]:
    """Return the three gains of a head with this share of its time labelled."""
    return [
        float(np.interp(labelled, params.LABELLED_SHARES, ends))
        for ends in (params.SCORE_GAINS, params.KIND_GAINS, params.BELIEF_GAINS)
    ]


def situations(states: States) -> Ints:
    """Return each state's situation: out, or a room or none, with the person moving or lying."""
    found: Ints = 1 + 2 * (states.room + 1) + states.among(*LYING)
    found[states.kinds == IS_OUT] = 0
    return found


def joined(scores: Floats, gains: Floats, logits: Floats, is_up: Floats) -> Floats:
    """Return the chances by row and activity, given each row's two score gains and other `logits`."""
    limited = np.minimum(np.maximum(scores, -params.SCORE_LIMIT), params.SCORE_LIMIT)
    both = softmax(gains.T[:, :, None] * limited + logits)
    awake, up = both @ is_up[:, None]
    found: Floats = np.where(is_up, both[0] * (up / (awake + 1e-300)), both[1])
    return found


def waking(activities: Sequence[str]) -> Floats:
    """Return 1 for each activity that is done while up, and 0 for the others."""
    return np.array([kind_of_activity(one) == IS_UP for one in activities], float)


def softmax(logits: Floats) -> Floats:
    """Turn the last axis into probabilities."""
    powers = np.exp(logits - np.maximum.reduce(logits, axis=-1, keepdims=True))
    found: Floats = powers / np.add.reduce(powers, axis=-1, keepdims=True)
    return found
