"""Let the user's word overrule the model: a label or a correction of this moment, or guests."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace

from homeassistant.const import STATE_OFF, STATE_ON
from homeassistant.core import callback

from ..engine.types.answers import Answer, Decision
from ..engine.types.home import AWAY, HOUSEHOLD, MINUTE, OTHER, Label
from ..engine.words.precedence import Counted, what_counts
from ..home.guests import GUESTS
from ..home.layout import GetLayout
from ..storage import StoredLabel
from ..storage.label_store import LabelStore
from ..storage.state_store import StateStore
from .run import PipelineRun

# Someone is in, but the switch does not say what they are doing.
_GUESTS_CONFIDENCE = 0.5


class Overrides:
    """The stage that applies the user's word. It keeps the guests switch.

    `feed` passes that switch's state on to the model and the archive. `ended` has the ids of the
    labels that are over, though that could not be stored yet.
    """

    def __init__(
        self,
        labels: LabelStore,
        layout: GetLayout,
        state: StateStore,
        feed: Callable[[str, str], None],
    ) -> None:
        self._labels, self._layout, self._feed = labels, layout, feed
        self.ended: set[str] = set()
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
    def labels_changed(self) -> None:
        """Read the labels afresh the next time."""
        self._current_minute = None

    @callback
    def running(self, now: float) -> dict[str, StoredLabel]:
        """Return the label or the hold that covers this moment, for everyone who has one."""
        if (minute := now // MINUTE * MINUTE) != self._current_minute:
            self._current_minute = minute
            self._current = self._labels.words(minute, minute + MINUTE)
        return {
            label.resident: label
            for label in self._current
            if label.start <= now < label.end
            and label.id not in self.ended
            and self._layout().knows(label)
        }

    @callback
    def apply(self, run: PipelineRun) -> None:
        """Put the user's word in place of the model's."""
        words = [label.word() for label in self.running(run.now).values()]
        run.guesses = run.answers
        run.answers, told = self._count(run.guesses, words, run.decision.others)
        run.told = {one: word.resident for one, word in told.items()}
        run.quiet -= run.told.keys()

    @callback
    def without_labels(self, run: PipelineRun) -> Decision:
        """Return a run's decision with the guests, of whom no label tells."""
        return replace(run.decision, answers=self._count(run.decision.answers, (), None).answers)

    def _count(
        self, guesses: Mapping[str, Answer], words: Iterable[Label], others: Answer | None
    ) -> Counted:
        answers, told = counted = what_counts(guesses, words, self._layout().home.residents, others)
        if self.guests and (household := answers.get(HOUSEHOLD)) and household.activity == AWAY:
            answers[HOUSEHOLD] = Answer(OTHER, _GUESTS_CONFIDENCE, household.since)
            told.pop(HOUSEHOLD, None)
        return counted

    def _feed_guests(self) -> None:
        self._feed(GUESTS.id, STATE_ON if self.guests else STATE_OFF)
