"""Carry the snapshot and the mode over a restart."""

from collections.abc import Callable
from dataclasses import replace

from homeassistant.core import HomeAssistant

from ..engine.decoder.mode import ModeState
from ..engine.meaning.states import MISSING, number
from ..engine.model import Model
from ..engine.parameters.decoder import TOSS_UP
from ..engine.types.answers import NIGHT, Answer, Snapshot
from ..engine.types.home import HOUR, MINUTE
from ..storage.state_store import Saved, StateStore

# After a longer stop, the old snapshot says little about the home.
_STALE_AFTER = HOUR
_LONGEST_HOLD = 3 * MINUTE
_LONGEST_NIGHT = 12 * HOUR


class Restore:
    """Holds the snapshot from before a restart until the devices are back, or someone moves.

    The snapshot is saved at a stop only. The mode is saved as it changes, to outlast a power cut.
    """

    def __init__(
        self,
        hass: HomeAssistant,
        state: StateStore,
        now: float,
        states: Callable[[], dict[str, str]],
    ) -> None:
        self._hass, self._read_states = hass, states
        self._saved: Saved[Snapshot | None] = state.slot("snapshot", Snapshot | None, None)
        self._held = self._latest = self._saved.value or _take_old_answers(state)
        self._saved.set(None)  # Or the start after a power cut would find it again.
        self._mode: Saved[ModeState | None] = state.slot("mode", ModeState | None, None)
        mode = self._mode.value
        if mode and mode.mode == NIGHT and now - mode.since > _LONGEST_NIGHT:
            self._mode.set(None)
        self._states: dict[str, str] = {}
        self._began: float | None = None
        self.is_settling = True
        """True while a change of answer would be the restart's doing, and not the home's."""

    @property
    def mode(self) -> ModeState | None:
        """A copy of what the mode last remembered, for a new decoder to go on from."""
        return self._mode.value and replace(self._mode.value)

    @property
    def shown_mode(self) -> Answer | None:
        """The mode to show until a model has loaded."""
        mode = self._mode.value
        return Answer(mode.mode, 1.0 if mode.told else TOSS_UP, mode.since) if mode else None

    def observe(self, key: str, state: str) -> None:
        """Take in a change. One between two known states shows that the home has moved on."""
        if self.is_settling and self._began is not None:
            before, self._states[key] = self._states.get(key, state), state
            if state != before and not MISSING & {state, before} and number(state) is None:
                self.end()

    def held(self, now: float, model: Model | None) -> Snapshot | None:
        """Return the old snapshot, until there is a model and that model's inputs are back."""
        # A board without a clock wakes up in the past, which counts as fresh.
        if self._held and now - self._held.time >= _STALE_AFTER:
            self._held = None
        if model and self.is_settling:
            if self._began is None:
                self._began, self._states = now, self._read_states()
            if abs(now - self._began) >= _LONGEST_HOLD:
                # The decision that ends a hold is still the restart's doing.
                self._held, self.is_settling = None, self._held is not None
            elif MISSING.isdisjoint(map(self._states.get, model.inputs)):
                self._held = None
        return self._held

    def end(self) -> None:
        """Stop holding, and take every change from now on for news."""
        self._held, self.is_settling = None, False

    def remember(self, snapshot: Snapshot, mode: ModeState) -> None:
        """Keep the outcome of a decision."""
        # Devices drop out as Home Assistant shuts down, which is not what to come back to.
        if self._hass.is_stopping:
            return
        before, self._mode.value, self._latest = self._mode.value, replace(mode), snapshot
        if before is None or (before.mode, before.told) != (mode.mode, mode.told):
            self._mode.save_soon()

    def save(self) -> None:
        """Save the last snapshot for the next start."""
        self._saved.set(self._latest)


def _take_old_answers(state: StateStore) -> Snapshot | None:
    """Return what 0.1.0 and 0.2.0 saved, which is the people's answers alone."""
    saved: Saved[dict[str, Answer]] = state.slot("answers", dict[str, Answer], {})
    # What is certain was the user's word, which is saved by itself and can be taken back.
    answers = {one: answer for one, answer in saved.value.items() if answer.confidence < 1}
    saved.set({})
    return Snapshot(state.slot("answered_at", float, 0.0).value, answers) if answers else None
