"""What the user says of this moment: the running labels and corrections, and the guests switch."""

from collections.abc import Callable

from homeassistant.const import STATE_OFF, STATE_ON
from homeassistant.core import callback

from ..engine.types.home import MINUTE
from ..home.guests import GUESTS
from ..home.layout import GetLayout
from ..storage import StoredLabel
from ..storage.label_store import LabelStore
from ..storage.state_store import StateStore


class Told:
    """Keeps the running labels at hand, and keeps the guests switch.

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

    def _feed_guests(self) -> None:
        self._feed(GUESTS.id, STATE_ON if self.guests else STATE_OFF)
