"""Let the user's word overrule the model: a label that covers this moment, or a correction."""

from dataclasses import dataclass

from homeassistant.core import callback

from ..engine.types.answers import Answer, combine
from ..engine.types.home import AWAY, HOUSEHOLD, MINUTE, SLEEPING
from ..home.layout import GetLayout
from ..storage import StoredLabel
from ..storage.label_store import LabelStore
from ..storage.state_store import Saved, StateStore
from .run import PipelineRun

_SHORTEST_HOLD, _LONGEST_HOLD = 5 * MINUTE, 30 * MINUTE


@dataclass(frozen=True, slots=True)
class Correction:
    """At `time`, the user said that it was not `wrong` but `activity`, which made `label`."""

    time: float
    activity: str
    wrong: str | None
    label: str


class Overrides:
    """The stage that applies the user's word. It keeps the corrections."""

    def __init__(self, labels: LabelStore, layout: GetLayout, state: StateStore) -> None:
        self._labels, self._layout = labels, layout
        self._corrections: Saved[dict[str, Correction]] = state.slot(
            "corrections", dict[str, Correction], {}
        )
        self._current: list[StoredLabel] = []
        self._current_minute: float | None = None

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
    def apply(self, run: PipelineRun) -> None:
        """Put the user's word in place of the model's."""
        guesses, now, layout = run.answers, run.now, self._layout()
        for resident, correction in list(self._corrections.value.items()):
            held = self._holds(correction, guesses.get(resident), now)
            if not held or self.label_at(resident, now):
                del self._corrections.value[resident]
        words = {one: word for one in layout.everyone if (word := self.stated_activity(one, now))}
        # Only these two say something about everybody. Whoever is out is not asleep here.
        if (shared := words.get(HOUSEHOLD)) in {AWAY, SLEEPING}:
            for one in layout.residents:
                if shared == AWAY or one not in guesses or guesses[one].activity != AWAY:
                    words.setdefault(one, shared)
        answers = guesses | {one: Answer(word, 1.0, now) for one, word in words.items()}
        if words and HOUSEHOLD not in words:
            unseen = Answer(None, 0.0, now)
            answers[HOUSEHOLD] = combine(answers.get(one, unseen) for one in layout.residents)
        run.guesses, run.answers, run.told = guesses, answers, frozenset(words)
        run.quiet -= run.told

    def _holds(self, correction: Correction, guess: Answer | None, now: float) -> bool:
        age = now - correction.time
        if not 0 <= age < _LONGEST_HOLD or self._labels.get(correction.label) is None:
            return False
        # A third activity means that the home has moved on: someone came back, say.
        stale = (None, correction.wrong, correction.activity)
        return age < _SHORTEST_HOLD or guess is None or guess.activity in stale
