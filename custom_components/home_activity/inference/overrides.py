"""Let the user's word overrule the model: a label of this moment, a correction, or guests."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace

from homeassistant.const import STATE_OFF, STATE_ON
from homeassistant.core import callback

from ..engine.analysis.overrule import Overruled, meant_by_household, overrule
from ..engine.types.answers import Answer, Decision
from ..engine.types.home import AWAY, HOUSEHOLD, MINUTE, OTHER
from ..home.guests import GUESTS
from ..home.layout import GetLayout
from ..storage import StoredLabel
from ..storage.label_store import LabelStore
from ..storage.state_store import Saved, StateStore
from .run import PipelineRun

_SHORTEST_HOLD, _LONGEST_HOLD = 5 * MINUTE, 30 * MINUTE
# Someone is in, but the switch does not say what they are doing.
_GUESTS_CONFIDENCE = 0.5


@dataclass(frozen=True, slots=True)
class Correction:
    """At `time`, the user said that it was not `wrong` but `activity`, which made `label`."""

    time: float
    activity: str
    wrong: str | None
    label: str


class Overrides:
    """The stage that applies the user's word. It keeps the corrections and the guests switch.

    `feed` passes that switch's state on to the model and the archive.
    """

    def __init__(
        self,
        labels: LabelStore,
        layout: GetLayout,
        state: StateStore,
        feed: Callable[[str, str], None],
    ) -> None:
        self._labels, self._layout, self._feed = labels, layout, feed
        self._corrections: Saved[dict[str, Correction]] = state.slot(
            "corrections", dict[str, Correction], {}
        )
        self._current: list[StoredLabel] = []
        self._current_minute: float | None = None
        self._guests = state.slot("guests", bool, default=False)
        self._feed_guests()

    @property
    def guests(self) -> bool:
        """Whether the user says that there are guests."""
        return self._guests.value

    @callback
    def set_guests(self, *, guests: bool) -> None:
        """Say whether there are guests."""
        if guests != self.guests:
            self._guests.set(guests)
            self._feed_guests()

    @callback
    def correction(self, resident: str) -> Correction | None:
        """Return the correction that holds for a resident."""
        return self._corrections.value.get(resident)

    @callback
    def add_correction(self, resident: str, correction: Correction) -> None:
        """Hold a correction from now on."""
        self._corrections.set(self._corrections.value | {resident: correction})

    @callback
    def end_correction(self, resident: str) -> bool:
        """End a resident's correction, and say whether there was one."""
        if ended := self._corrections.value.pop(resident, None):
            self._corrections.save_soon()
        return ended is not None

    @callback
    def labels_changed(self) -> None:
        """Read the labels afresh the next time."""
        self._current_minute = None

    @callback
    def label_at(self, resident: str, now: float) -> StoredLabel | None:
        """Return a resident's label that covers this moment."""
        if (minute := now // MINUTE * MINUTE) != self._current_minute:
            self._current_minute = minute
            self._current = self._labels.between(minute, minute + MINUTE)
        for label in self._current:
            if label.resident == resident and label.start <= now < label.end:
                return label
        return None

    @callback
    def stated_activity(self, resident: str, now: float) -> str | None:
        """Return what the user says that a resident is doing."""
        said = self.label_at(resident, now) or self.correction(resident)
        return said.activity if said and said.activity in self._layout().activities else None

    @callback
    def meant_by_household(
        self, activity: str, guesses: Mapping[str, Answer], now: float, heard: Iterable[str]
    ) -> list[str]:
        """Return whom a new word about the household is about, given the words of those `heard`."""
        answers = self._overrule(guesses, self._said(heard, now), None).answers
        return meant_by_household(activity, answers, self._layout().home.residents)

    @callback
    def apply(self, run: PipelineRun) -> None:
        """Put the user's word in place of the model's."""
        guesses, now = run.answers, run.now
        for resident, correction in list(self._corrections.value.items()):
            held = self._holds(correction, guesses.get(resident), now)
            if not held or self.label_at(resident, now):
                del self._corrections.value[resident]
        said = self._said(self._layout().everyone, now)
        run.guesses = guesses
        run.answers, run.told = self._overrule(guesses, said, run.decision.others)
        run.quiet -= run.told.keys()

    @callback
    def without_labels(self, run: PipelineRun) -> Decision:
        """Return a run's decision with that part of the user's word which no label keeps."""
        answers = self._overrule(run.decision.answers, {}, None).answers
        if corrected := self._corrections.value:
            labelled = {one for one, whose in run.told.items() if whose not in corrected}
            answers |= {one: shown for one, shown in run.answers.items() if one not in labelled}
            residents = [answer for one, answer in answers.items() if one != HOUSEHOLD]
            if residents and HOUSEHOLD in labelled:
                answers[HOUSEHOLD] = run.decision.household(residents)
        return replace(run.decision, answers=answers)

    def _said(self, people: Iterable[str], now: float) -> dict[str, StoredLabel | Correction]:
        return {
            one: word for one in people if (word := self.label_at(one, now) or self.correction(one))
        }

    def _overrule(
        self,
        guesses: Mapping[str, Answer],
        said: Mapping[str, StoredLabel | Correction],
        others: Answer | None,
    ) -> Overruled:
        layout = self._layout()
        # A label's id begins with the time at which it was given.
        dated = sorted(
            (x.label, one, x.activity, x.time)
            if isinstance(x, Correction)
            else (x.id, one, x.activity, x.start)
            for one, x in said.items()
            if x.activity in layout.activities
        )
        words = [(one, Answer(activity, 1.0, since)) for _, one, activity, since in dated]
        # A correction has ended the labels that it overruled. The timeline lays the rest over it.
        labelled = [word for word in words if isinstance(said[word[0]], StoredLabel)]
        if len(labelled) < len(words):
            words += labelled
        answers, told = result = overrule(guesses, words, layout.home.residents, others)
        if self.guests and (household := answers.get(HOUSEHOLD)) and household.activity == AWAY:
            answers[HOUSEHOLD] = Answer(OTHER, _GUESTS_CONFIDENCE, household.since)
            told.pop(HOUSEHOLD, None)
        return result

    def _feed_guests(self) -> None:
        self._feed(GUESTS.id, STATE_ON if self.guests else STATE_OFF)

    def _holds(self, correction: Correction, guess: Answer | None, now: float) -> bool:
        age = now - correction.time
        if not 0 <= age < _LONGEST_HOLD or self._labels.get(correction.label) is None:
            return False
        # A third activity means that the home has moved on: someone came back, say.
        stale = (None, correction.wrong, correction.activity)
        return age < _SHORTEST_HOLD or guess is None or guess.activity in stale
