"""Pick the few habits whose name would teach the model most.

A habit is worth asking about in so far as it fills time, looks unlike what is labelled, and is
probably an activity with few labels. Doubt alone is a poor guide: the model is sure and wrong
about what nobody has taught it.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from ..meaning.rooms import room_kinds
from ..parameters import questions as params
from ..progress import Progress
from ..types.arrays import Floats, Ints, Mask
from ..types.home import AWAY, HOUSEHOLD, MINUTE, OTHER, SLEEPING, History, Home, Label
from ..types.timeline import Episode, label_indices
from .habits import Habit, describe_habit, squared_distances, usual_sensors
from .likely_answers import likely_answers
from .visits import Visits, find_visits

type Span = tuple[float, float]

_MOMENTS = 7  # A visit is looked at so many times, to tell what filled most of it.


@dataclass(frozen=True, slots=True)
class Question:
    """What does `resident` do at these times? `options` are the likeliest answers.

    `start` and `end` are those of a recent occurrence, for which `guess` was recognised, and
    `others` are the rest. A question with no `habit` is about that one time alone.
    """

    start: float
    end: float
    resident: str
    guess: str
    confidence: float
    options: tuple[str, ...]
    others: tuple[Span, ...] = ()
    habit: Habit | None = None

    @property
    def occurrences(self) -> tuple[Span, ...]:
        """Every time that it is about, the example first."""
        return ((self.start, self.end), *self.others)

    def labels(self, activity: str, spans: Iterable[Span]) -> list[Label]:
        """Return the labels that an answer gives to some of its time."""
        weight = params.OCCURRENCE_WEIGHT if self.habit else 1.0
        return [Label(*span, activity, self.resident, weight=weight) for span in spans]


@dataclass(frozen=True, slots=True)
class Past:
    """The last two weeks before `now`. Only time that is in `recognised` is asked about."""

    home: Home
    history: History
    recognised: Mapping[str, Sequence[Episode]]
    labels: Sequence[Label]
    now: float


def pick_questions(
    past: Past,
    activities: Collection[str],
    asked: Sequence[Question],
    limit: int,
    progress: Progress | None = None,
) -> list[Question]:
    """Return up to `limit` questions, best first, about habits other than those `asked`."""
    home, progress = past.home, progress or Progress()
    visits = find_visits(home, past.history, past.now - params.COMPARED, past.now, progress)
    recent = np.flatnonzero(visits.starts > past.now - params.REMEMBERED)[-params.MOST_CANDIDATES :]
    if not len(recent):
        return []
    distances = squared_distances(home, visits, recent)
    pickers = [
        _Picker(past, resident, list(activities), visits, recent, distances, progress)
        for resident in [one.id for one in home.residents] or [HOUSEHOLD]
    ]
    for picker in pickers:
        picker.leave_out(asked)
    picked: list[Question] = []
    while len(picked) < limit:
        progress.tick()
        worth = np.array([picker.worth() for picker in pickers])
        if not worth.any():
            break
        who, candidate = np.unravel_index(worth.argmax(), worth.shape)
        picked.append(pickers[who].question(int(candidate)))
        pickers[who].leave_out(picked[-1:])
    return picked


class _Picker:
    """One resident's view of the visits. Each recent visit is a candidate to be an example."""

    def __init__(
        self,
        past: Past,
        resident: str,
        activities: list[str],
        visits: Visits,
        recent: Ints,
        distances: Floats,
        progress: Progress,
    ) -> None:
        self._progress = progress
        self._home, self._resident, self._activities = past.home, resident, activities
        self._visits, self._recent, self._distances = visits, recent, distances
        shares = (np.arange(_MOMENTS) + 0.5) / _MOMENTS
        self._moments = visits.starts[:, None] + np.outer(visits.ends - visits.starts, shares)
        labels = [x for whose in (HOUSEHOLD, resident) for x in past.labels if x.resident == whose]
        episodes = past.recognised.get(resident, ())
        self._labelled, self._guessed = self._mostly(labels), self._mostly(episodes)
        sureness = np.array([*(x.confidence for x in episodes), 0.0])
        self._confidence = sureness[label_indices(episodes, self._moments[:, _MOMENTS // 2])]
        known: list[Label | Episode] = [*episodes, *labels]
        names = np.array([*(x.activity for x in known), ""])
        self._earlier = names[label_indices(known, visits.starts - 2 * MINUTE)]
        counts = Counter(x.activity for x in past.labels if x.resident in (HOUSEHOLD, resident))
        self._examples = np.array([counts[name] for name in activities], float)

        # What sets a sensor off in an empty or a sleeping home is another habit, such as a cat's.
        absent = np.isin(self._guessed, self._codes(AWAY, SLEEPING))
        state = np.where(absent, self._guessed, -1)
        self._alike = (distances < params.SAME_HABIT**2) & (state[recent, None] == state)
        self._open = (self._labelled < 0) & (self._guessed >= 0)
        tracked = any(one.id == resident and one.person for one in past.home.residents)
        self._may_be_out = len(past.home.residents) > 1 and not tracked
        if tracked:
            self._open &= ~np.isin(self._guessed, self._codes(AWAY))  # Their phone has said so.
        self._unasked = np.ones(len(recent), bool)
        self._votes = np.zeros((len(recent), len(activities)))
        for code in np.unique(self._labelled[self._labelled >= 0]):
            self._votes[:, code] = self._likeness(self._labelled == code)
        self._familiar = self._votes.sum(axis=1)

    def leave_out(self, questions: Iterable[Question]) -> None:
        """Ask no more about these habits, and prefer what is unlike them."""
        for question in (one for one in questions if one.resident == self._resident):
            spans = [Label(*span, "") for span in question.occurrences]
            rows = (self._covering(spans) >= 0).any(axis=1)
            self._open &= ~rows
            if (rows := rows & (self._labelled < 0)).any():
                self._familiar += self._likeness(rows)
                self._unasked &= self._alike[:, rows].mean(axis=1) < 0.5

    def worth(self) -> Floats:
        """Return what a question would be worth, for each candidate."""
        visits, recent = self._visits, self._recent
        count = (self._alike & self._open).sum(axis=1)
        seconds = np.minimum((visits.ends - visits.starts)[recent], params.LONG_ENOUGH)
        fit = self._open[recent] & self._unasked & (count >= params.FEWEST_OCCURRENCES)
        gain = np.sqrt(count * seconds) * self._need() / (1 + self._familiar)
        gain *= np.exp((visits.ends[recent] - visits.ends[-1]) / params.FADING)
        return np.where(fit & ~self._sure(), gain, 0.0)

    def question(self, candidate: int) -> Question:
        """Return the question that has a candidate as its example."""
        visits, example = self._visits, int(self._recent[candidate])
        alike = np.flatnonzero(self._alike[candidate])
        others = alike[self._open[alike] & (alike != example)]
        nearest = np.argsort(self._distances[candidate, others], kind="stable")
        rows = np.array([example, *np.sort(others[nearest[: params.MOST_OCCURRENCES - 1]])[::-1]])
        guess = self._activities[self._guessed[example]]
        earlier = ["" if name in (guess, OTHER) else name for name in self._earlier[rows].tolist()]
        habit = describe_habit(self._home, visits, rows, alike, earlier)
        options = likely_answers(
            habit,
            room_kinds(self._home.entities, self._home.areas)[habit.area],
            {sensor.role for sensor in usual_sensors(visits, rows)},
            self._taught(candidate),
            guess,
            self._activities,
        )
        first, *rest = (visits.span(row) for row in rows)
        confidence = float(self._confidence[example])
        return Question(*first, self._resident, guess, confidence, options, tuple(rest), habit)

    def _need(self) -> Floats:
        """Return less for a habit that is probably an activity with many labels."""
        head_start = [params.HEAD_START.get(name, 0) for name in self._activities]
        needs = (1 + self._examples / params.VISITS_AN_ANSWER + head_start) ** -0.5
        guessed = self._guessed[self._recent]
        # Untaught activities hide in `other`, however often that has been the answer.
        prior = np.where(np.isin(guessed, self._codes(OTHER)), 1, needs[guessed])
        doubt = params.GUESS_WORTH
        found: Floats = (self._votes @ needs + doubt * prior) / (self._votes.sum(axis=1) + doubt)
        return found

    def _sure(self) -> Mask:
        """Mark the candidates that are surely what the user has taught."""
        guessed, votes = self._guessed[self._recent], self._votes
        agreed = votes[np.arange(len(votes)), guessed] >= votes.max(axis=1)
        confident = self._confidence[self._recent] >= params.SURE
        found: Mask = agreed & confident & (self._examples[guessed] >= params.TAUGHT)
        return found

    def _taught(self, candidate: int) -> dict[str, float]:
        """Return the votes of the labels of similar visits, and of visits to the same area."""
        visits, votes = self._visits, self._votes[candidate]
        here = (visits.areas == visits.areas[self._recent[candidate]]) & (self._labelled >= 0)
        room = np.bincount(self._labelled[here], minlength=len(votes))
        total = params.SIMILAR_VOTE * votes / (votes.sum() + 1)
        total += params.ROOM_VOTE * room / (room.sum() + params.VISITS_AN_ANSWER)
        total[self._codes(AWAY)] += params.OUT_VOTE * self._may_be_out
        return {
            name: vote
            for name, vote in zip(self._activities, total.tolist(), strict=True)
            if vote >= params.LEAST_VOTE
        }

    def _likeness(self, rows: Mask) -> Floats:
        """Return how many answers' worth of some visits are like each candidate."""
        each = self._progress.track(self._distances)
        found: Floats = np.array([np.exp(-own[rows] / params.SIMILAR**2).sum() for own in each])
        return found / params.VISITS_AN_ANSWER

    def _codes(self, *names: str) -> list[int]:
        return [code for code, name in enumerate(self._activities) if name in names]

    def _covering(self, labels: Sequence[Label | Episode]) -> Ints:
        return label_indices(labels, self._moments.ravel()).reshape(self._moments.shape)

    def _mostly(self, labels: Sequence[Label | Episode]) -> Ints:
        """Return each visit's commonest activity, or -1 where most of it has none."""
        codes = {name: code for code, name in enumerate(self._activities)}
        table = np.array([*(codes.get(label.activity, -1) for label in labels), -1])
        found = table[self._covering(labels)]
        counts = (found[:, :, None] == np.arange(len(codes))).sum(axis=1)
        return np.where(2 * counts.sum(axis=1) > _MOMENTS, counts.argmax(axis=1), -1)
