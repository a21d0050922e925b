"""The model in use: load it, keep it fed with changes, and ask it."""

import asyncio
import time
from collections.abc import Callable
from contextlib import AbstractContextManager

from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_send

from ..common import issues
from ..common.jobs import async_work
from ..const import SIGNAL_MODEL
from ..engine.model import Model
from ..engine.progress import Progress
from ..engine.recogniser import Recogniser
from ..engine.types.answers import Ailment
from ..engine.types.home import DAY, HOUR, Change
from ..formats.units import convert
from ..home.layout import GetLayout
from ..storage import Storage
from .state_listener import StateListener

# Telling a dead sensor takes days of history, while the decoder forgets within hours.
_WARM_UP, _DECODER_WARM_UP = 3 * DAY, 12 * HOUR


class LiveModel:
    """`model` and `recogniser` are `None` until the first model has been loaded."""

    def __init__(
        self, hass: HomeAssistant, storage: Storage, layout: GetLayout, listener: StateListener
    ) -> None:
        self._hass, self._storage, self._layout, self._listener = hass, storage, layout, listener
        self.model: Model | None = None
        self.recogniser: Recogniser | None = None
        self.knows_the_home = False
        """Whether the model has the home's residents, and no activity that the home has lost."""
        self._units: dict[str, tuple[str, str, str]] = {}
        self._backlog: list[Change] | None = None
        self._loading = asyncio.Lock()

    @property
    def has_old_names(self) -> bool:
        """Whether an entity was renamed, or a floor or the time zone changed, since the model was loaded."""
        model = self.model
        return model is not None and self._layout().with_current_names(model.home) != model.home

    @callback
    def observe(self, when: float, key: str, state: str) -> bool:
        """Take in a change, and say whether it calls for a decision."""
        if self._backlog is not None:
            self._backlog.append((when, key, state))
        if self.recogniser is None:
            return False
        if key in self._units:
            state = convert(state, *self._units[key])
        return self.recogniser.observe(when, key, state)

    @callback
    def follow_layout(self) -> None:
        """Bring the model up to date with the entities that came, went or changed unit."""
        if self.model is None:
            return
        layout, model = self._layout(), self.model
        has_everyone = {*model.heads} == {*layout.everyone}
        self.knows_the_home = has_everyone and {*model.activities} <= layout.activities.keys()
        if self.recogniser:
            self.recogniser.decoder.set_caution(layout.caution)
        entities, states = layout.recorded, self._listener.states
        self._units = {
            old.id: (new.unit, old.unit, new.device_class)
            for old in self.model.home.entities
            if (new := entities.get(old.id)) and new.unit != old.unit
        }
        now = time.time()
        for entity in self.model.home.entities:
            self.observe(now, entity.id, states.get(entity.id, STATE_UNAVAILABLE))

    async def async_load(self, switching: Callable[[], AbstractContextManager[None]]) -> None:
        """Warm the stored model up on recent history, then switch to it within `switching`.

        Until then the old model answers.
        """
        async with self._loading:
            if (stored := self._storage.models.current) is None:
                return
            now = time.time()
            home = self._layout().with_current_names(stored.model.home)
            caution = self._layout().caution
            backlog = self._backlog = [(now, *item) for item in self._listener.states.items()]
            try:
                history = await self._storage.archive.async_history(
                    home.entities, now - _WARM_UP, now
                )

                def warm_up(progress: Progress) -> Recogniser:
                    recogniser = Recogniser(stored.model.rebound(home), caution)
                    for _ in recogniser.replay(
                        progress.track(history), now, now - _DECODER_WARM_UP
                    ):
                        progress.tick()
                    return recogniser

                recogniser = await async_work(self._hass, warm_up)
            finally:
                self._backlog = None
            with switching():
                self._switch_to(recogniser, backlog)
            async_dispatcher_send(self._hass, SIGNAL_MODEL)

    @callback
    def health(self) -> dict[str, Ailment]:
        """Return what is wrong with the entities that are still watched."""
        if self.recogniser is None:
            return {}
        watched = self._layout().entities
        return {
            key: ailment
            for key, ailment in self.recogniser.health(time.time()).items()
            if key in watched and not self._listener.is_hidden(key)
        }

    @callback
    def report_health(self) -> None:
        """Raise or withdraw the repair about faulty entities."""
        entities = self._layout().entities
        issues.report_health(
            self._hass, {entities[key].entity_id: one for key, one in self.health().items()}
        )

    def _switch_to(self, recogniser: Recogniser, backlog: list[Change]) -> None:
        self.model, self.recogniser = recogniser.model, None
        self.follow_layout()  # The backlog has to be converted to the new model's units.
        self.recogniser = recogniser
        for change in backlog:
            self.observe(*change)
        self.follow_layout()
