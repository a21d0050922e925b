"""Keep the answers from before a restart while the devices come back."""

from collections.abc import Callable
from dataclasses import replace

from homeassistant.core import HomeAssistant

from ..engine.meaning.states import MISSING, number
from ..engine.types.answers import Answer, Decision
from ..engine.types.home import HOUR, MINUTE
from ..storage.state_store import Saved, StateStore
from .run import PipelineRun

# After a longer stop, the old answer says little about the home.
_STALE_AFTER = HOUR
_LONGEST_HOLD = 3 * MINUTE


class Restore:
    """The stages that save the answers, and hold them after a start unless someone moves."""

    def __init__(
        self,
        hass: HomeAssistant,
        state: StateStore,
        now: float,
        states: Callable[[], dict[str, str]],
    ) -> None:
        self._hass, self._read_states = hass, states
        self._answers: Saved[dict[str, Answer]] = state.slot("answers", dict[str, Answer], {})
        self._answered_at = state.slot("answered_at", float, 0.0)
        # A board without a clock wakes up in the past, which counts as fresh.
        fresh = now - self._answered_at.value < _STALE_AFTER
        # What is certain was the user's word, which is saved by itself and can be taken back.
        self._held = {
            resident: old
            for resident, old in self._answers.value.items()
            if fresh and old.activity and old.confidence < 1
        }
        # They are saved at a stop only, so after a power cut they would be those of the last one.
        self._answers.set({})
        self._latest = self._answered_at.value, self._held
        self._given: dict[str, Answer] = {}
        self._states: dict[str, str] = {}
        self._at_rest: dict[str, str | None] = {}
        self._began: float | None = None
        self._moved = self._over = False

    def apply(self, run: PipelineRun) -> None:
        """Take the model's answers or the held ones. A change that the restart made is quiet."""
        before = self._given
        self._given, unsettled = self.bridge(run.decision)
        run.answers, run.settling = self._given, bool(unsettled)
        run.quiet |= {
            one
            for one in unsettled & before.keys() & run.answers.keys()
            if run.answers[one].activity != before[one].activity
        }

    def remember(self, run: PipelineRun) -> None:
        """Keep the model's answers in memory, for `save`."""
        # Devices drop out as Home Assistant shuts down, which is not what to come back to.
        if not run.decision.answers or self._hass.is_stopping:
            return
        shown = run.answers
        self._latest = (
            run.now,
            {
                one: replace(guess, since=shown[one].since)
                if shown[one].activity == guess.activity
                else guess
                for one, guess in run.guesses.items()
            },
        )

    def save(self) -> None:
        """Save the answers for the next start."""
        self._answered_at.set(self._latest[0])
        self._answers.set(self._latest[1])

    def bridge(self, decision: Decision) -> tuple[dict[str, Answer], set[str]]:
        """Return the answers to give, and for whom a change would be the restart's doing."""
        answers = decision.answers
        if self._over:
            return answers, set()
        if not answers:
            return self._held, set()
        if self._began is None:
            self._began = decision.time
        self._watch_for_movement()
        if not self._moved:
            self._at_rest = {resident: answer.activity for resident, answer in answers.items()}
        else:
            self._held = {
                resident: old
                for resident, old in self._held.items()
                if resident in answers
                and old.activity != answers[resident].activity == self._at_rest.get(resident)
            }
        unsettled = set(self._held if self._moved else answers)
        self._over = abs(decision.time - self._began) >= _LONGEST_HOLD
        return answers if self._over else answers | self._held, unsettled

    def _watch_for_movement(self) -> None:
        before, self._states = self._states, self._read_states()
        self._moved |= any(
            state != old and not MISSING & {state, old} and number(state) is None
            for key, state in self._states.items()
            for old in [before.get(key, state)]
        )
