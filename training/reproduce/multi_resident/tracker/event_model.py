"""How likely each resident and task is to be behind the next event, learnt from tagged events.

A *tag* is what one event is put down to: one resident's task, or those of two together.

    P(tag, event | hypothesis) = P(tag | hypothesis) * P(event | tag, where they were last seen)

The first is a logistic regression on everyone's tasks, how long these have lasted, and where and
when each resident was last seen. The second is counted, and gives a sensor's turning off to
whoever turned it on.
"""

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import OneHotEncoder

from custom_components.home_activity.engine.classifier.blend import softmax
from custom_components.home_activity.engine.types.arrays import Floats, Ints

from ..records import Records
from .hypotheses import Hypotheses

DURATIONS = 2.0 ** np.arange(3, 12, 0.5)
"""Seconds. A task's age is told apart in steps of 41%, from eight seconds to an hour."""

SILENCES = 2.0 ** np.arange(-1, 7)
"""Seconds since a resident's last event."""

PRIOR_EVENTS = 10.0
"""A count of this many events weighs as much as the coarser estimate that it refines."""

EVENT_WEIGHT = 0.7
"""Events come in bursts, so each says less than if it stood alone."""

USUAL_CHANGES, UNUSUAL = 2, 1e-4
"""A change of task seen fewer times than this is taken for a stray tag, and is this unlikely."""


class EventModel:
    """Fitted to `rows` that make up whole recordings. `tags[tag, resident]` is a pair, or -1."""

    def __init__(self, records: Records, rows: Ints) -> None:
        self._pairs, self._symbols = len(records.pairs) + 1, 2 * len(records.sensors) + 1
        self._width = max(self._pairs, self._symbols, len(DURATIONS) + 1)
        self.tags, tag = np.unique(records.tags()[rows], axis=0, return_inverse=True)
        self.who = np.unique(self.tags >= 0, axis=0, return_inverse=True)[1]
        self._lead = (self.tags >= 0).argmax(axis=1)
        before, symbol = self._replay(records, rows, tag), records.symbol[rows]
        self._fit_tags(self._features(before, records.time[rows, None]), tag)
        self._fit_events(before, tag, symbol)
        self._fit_order(before, tag)

    def likelihoods(self, hypotheses: Hypotheses, symbol: int, time: float) -> Floats:
        """Return P(tag, event | hypothesis), by hypothesis and tag."""
        tags = softmax(self._weights[self._features(hypotheses, time)].sum(axis=1) + self._bias)
        events = self._events[symbol][np.arange(len(self.tags)), hypotheses.place[:, self._lead]]
        owners = self._owners[symbol % 2, hypotheses.owner[:, symbol // 2]]
        tags *= self._order[np.arange(self.tags.shape[1]), hypotheses.pair].prod(axis=1)
        tags /= tags.sum(axis=1, keepdims=True)
        found: Floats = tags * (events * owners[:, self.who]) ** EVENT_WEIGHT
        return found

    def _replay(self, records: Records, rows: Ints, tags: Ints) -> Hypotheses:
        """Return what was true just before each event."""
        found = []
        for row, opens, tag in zip(rows.tolist(), records.opens[rows], tags[:, None], strict=True):
            time = records.time[row]
            if opens:
                now = Hypotheses.opening(len(records.residents), len(records.sensors), time)
            found.append(now)
            now = now.after(self.tags[tag], self.who[tag], records.symbol[row], time)
        return Hypotheses.stack(found)

    def _features(self, hypotheses: Hypotheses, time: Floats | float) -> Ints:
        """Return the numbers of the features that hold for each hypothesis."""
        pair, place = hypotheses.pair + 1, hypotheses.place + 1
        age = DURATIONS.searchsorted(time - hypotheses.began)
        silence = SILENCES.searchsorted(time - hypotheses.seen)
        none = np.zeros_like(pair)
        given = np.hstack([pair, pair, pair, pair, none, none, pair])
        values = np.hstack([none, np.roll(pair, 1, axis=1), age, place, place, silence, silence])
        found: Ints = (np.arange(given.shape[1]) * self._pairs + given) * self._width + values
        return found

    def _fit_tags(self, features: Ints, tag: Ints) -> None:
        self._weights = np.zeros((features.shape[1] * self._pairs * self._width, len(self.tags)))
        self._bias = np.zeros(len(self.tags))
        if len(self.tags) > 1:
            encoder = OneHotEncoder()
            fitted = LogisticRegression(max_iter=1_000, tol=3e-4).fit(
                encoder.fit_transform(features), tag
            )
            # Of two classes, scikit-learn gives only the second a line.
            lines = slice(-len(fitted.coef_), None)
            self._weights[np.concatenate(encoder.categories_), lines] = fitted.coef_.T
            self._bias[lines] = fitted.intercept_

    def _fit_order(self, before: Hypotheses, tag: Ints) -> None:
        """Find which tasks follow which: by resident, their present pair, and tag."""
        residents = np.arange(self.tags.shape[1])
        counts = np.zeros((len(residents), self._pairs, self._pairs))
        np.add.at(counts, (residents, before.pair, self.tags[tag]), 1)
        counts[:, :, -1] = np.inf  # Anyone may have no part in an event.
        counts[:, np.arange(self._pairs), np.arange(self._pairs)] = np.inf  # Or carry on.
        self._order = np.where(counts >= USUAL_CHANGES, 1, UNUSUAL)[
            residents, :, self.tags
        ].transpose(1, 2, 0)

    def _fit_events(self, before: Hypotheses, tag: Ints, symbol: Ints) -> None:
        rows = np.arange(len(tag))
        counts = np.zeros((len(self.tags), self._symbols, self._symbols))
        np.add.at(counts, (tag, before.place[rows, self._lead[tag]], symbol), 1)
        overall = _refine(1 / self._symbols, counts.sum(axis=(0, 1)))
        by_tag, by_place = (_refine(overall, counts.sum(axis=axis)) for axis in (1, 0))
        both = by_tag[:, None] * by_place / overall
        self._events = _refine(both / both.sum(axis=2, keepdims=True), counts).transpose(2, 0, 1)

        sets = self.who.max() + 1
        counts = np.zeros((2, sets + 1, sets))
        np.add.at(counts, (symbol % 2, before.owner[rows, symbol // 2], self.who[tag]), 1)
        usual = _refine(1 / sets, counts.sum(axis=1, keepdims=True))
        self._owners = _refine(usual, counts) / usual
        self._owners[1] = 1  # Who turns a sensor on is told by the places.


def _refine(prior: Floats | float, counts: Floats) -> Floats:
    """Return the shares of the last axis, drawn towards `prior` where the counts are few."""
    found: Floats = (counts + PRIOR_EVENTS * prior) / (
        counts.sum(axis=-1, keepdims=True) + PRIOR_EVENTS
    )
    return found
