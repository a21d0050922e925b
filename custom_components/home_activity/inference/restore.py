"""Keep the snapshot from before a restart while the devices come back."""

from collections.abc import Callable

from homeassistant.core import HomeAssistant

from ..engine.meaning.states import MISSING, number
from ..engine.model import Model
from ..engine.types.answers import Snapshot
from ..engine.types.home import HOUR, MINUTE
from ..storage.state_store import Saved, StateStore

# After a longer stop, the old snapshot says little about the home.
_STALE_AFTER = HOUR
_LONGEST_HOLD = 3 * MINUTE


class Restore:
    """Saves the last snapshot at a stop, and holds it after the start unless someone moves."""

    def __init__(
        self,
        hass: HomeAssistant,
        state: StateStore,
        now: float,
        states: Callable[[], dict[str, str]],
    ) -> None:
        self._hass, self._read_states = hass, states
        self._saved: Saved[Snapshot | None] = state.slot("snapshot", Snapshot | None, None)
        saved = self._saved.value
        # A board without a clock wakes up in the past, which counts as fresh.
        self._held = self._latest = saved if saved and now - saved.time < _STALE_AFTER else None
        # It is saved at a stop only, so after a power cut it would be that of the last one.
        self._saved.set(None)
        self._states: dict[str, str] | None = None
        self._began: float | None = None
        self.is_settling = True
        """True while a change of answer would be the restart's doing, and not the home's."""

    def observe(self, key: str, state: str) -> None:
        """Take in a change. One between two known states shows that the home has moved on."""
        if self.is_settling and self._states is not None:
            before, self._states[key] = self._states.get(key, state), state
            if state != before and not MISSING & {state, before} and number(state) is None:
                self.end()

    def held(self, now: float, model: Model | None) -> Snapshot | None:
        """Return the old snapshot, until there is a model and that model's inputs are back."""
        if model is None:
            return self._held
        if self.is_settling:
            if self._began is None or self._states is None:
                self._began, self._states = now, self._read_states()
            if abs(now - self._began) >= _LONGEST_HOLD:
                self._held, self.is_settling = None, self._held is not None
            elif all(self._states.get(key) not in MISSING for key in model.inputs):
                self._held = None
        return self._held

    def end(self) -> None:
        """Stop holding."""
        self._held, self.is_settling = None, False

    def remember(self, snapshot: Snapshot) -> None:
        """Keep a snapshot in memory, for `save`."""
        # Devices drop out as Home Assistant shuts down, which is not what to come back to.
        if not self._hass.is_stopping:
            self._latest = snapshot

    def save(self) -> None:
        """Save the last snapshot for the next start."""
        self._saved.set(self._latest)
