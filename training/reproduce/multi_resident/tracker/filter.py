"""A filter over all residents' tasks and places at once. It looks only backwards.

It keeps the likeliest hypotheses. Each event is put down to every tag in turn, and the results
are weighed by the event model and by the forest's votes.
"""

from collections.abc import Iterator

import numpy as np

from custom_components.home_activity.engine.types.arrays import Floats, Ints, Mask

from ..records import Records, holds
from .event_model import EventModel
from .forest import Votes
from .hypotheses import Hypotheses

KEPT, TRIED = 48, 144
"""So many hypotheses are kept, of so many before those that agree are merged."""

TASK_VOTE, WHO_VOTE, TAG_VOTE = (0.01, 0.6), (0.02, 0.5), (0.003, 2.0)
"""A floor and a power for each vote.

Those on the tasks and on who moved add up from event to event, so they count for less than the
vote on the tag, which names one event and is then dropped.
"""


def follow(
    records: Records, rows: Ints, forwarded: Mask, model: EventModel, votes: Votes
) -> Iterator[tuple[int, Ints]]:
    """Yield the pair behind each event, and each resident's pair after it.

    An event that is not `forwarded` is named too, but changes no belief.
    """
    count, tags = len(records.pairs), model.tags
    tasks = _weigh(votes.shares @ holds(votes.pairs, count), *TASK_VOTE)
    same_people = ((votes.tags[:, None] >= 0) == (tags >= 0)).all(axis=2)
    movers = _weigh(votes.shares @ same_people, *WHO_VOTE)
    naming = _weigh(votes.shares @ (votes.tags[:, None] == tags).all(axis=2), *TAG_VOTE)
    named_by = holds(tags, count)[:, :-1]
    for at, row in enumerate(rows.tolist()):
        time, symbol = records.time[row], records.symbol[row]
        if records.opens[row]:
            kept = Hypotheses.opening(len(records.residents), len(records.sensors), time)
            weights: Floats = np.ones(1)
        chances = weights[:, None] * model.likelihoods(kept, symbol, time) * movers[at]
        chances *= tasks[at, np.where(tags >= 0, tags, kept.pair[:, None])].prod(axis=2)
        if forwarded[at]:
            best = np.argsort(-chances, axis=None)[:TRIED]
            parent, tag = np.divmod(best, len(tags))
            tried = kept.take(parent).after(tags[tag], model.who[tag], symbol, time)
            first, weights = _merge(np.hstack([tried.pair, tried.place]), chances.take(best))
            kept, weights = tried.take(first[:KEPT]), weights[:KEPT] / weights[:KEPT].sum()
        named = int(((chances.sum(axis=0) * naming[at]) @ named_by).argmax())
        yield named, kept.pair[_merge(kept.pair, weights)[0][0]]


def _weigh(shares: Floats, floor: float, power: float) -> Floats:
    found: Floats = (shares + floor) ** power
    return found


def _merge(keys: Ints, weights: Floats) -> tuple[Ints, Floats]:
    """Return the first row of each set with equal `keys`, and the set's weight, heaviest first."""
    _, first, sets = np.unique(keys, axis=0, return_index=True, return_inverse=True)
    totals = np.bincount(sets, weights).astype(float)
    order = np.argsort(-totals)
    return first[order], totals[order]
