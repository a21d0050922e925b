"""Keep track of what each entity shows and since when, for the explanations."""

import asyncio
import time

from homeassistant.core import callback

from ..engine.explaining.readings import Readings
from ..engine.parameters.explain import LOOK_BACK
from ..engine.types.home import Change
from ..home.layout import GetLayout
from ..storage import Storage
from .state_listener import StateListener


class LiveReadings:
    """The entities' readings. They are read from the archive when first needed, then kept up."""

    def __init__(self, storage: Storage, layout: GetLayout, listener: StateListener) -> None:
        self._storage, self._layout, self._listener = storage, layout, listener
        self._readings: Readings | None = None
        self._backlog: list[Change] | None = None
        self._loading = asyncio.Lock()

    @callback
    def observe(self, when: float, key: str, state: str) -> None:
        """Take in a change."""
        if self._backlog is not None:
            self._backlog.append((when, key, state))
        elif self._readings:
            self._readings.observe(when, key, state)

    @callback
    def is_true(self, key: str) -> bool:
        """Say whether a reading is the entity's own, and not kept back as our output's doing."""
        return not self._listener.is_hidden(key)

    async def async_get(self) -> Readings:
        """Return the readings of the home as it is set up now."""
        async with self._loading:
            while self._readings is None or self._readings.home != self._layout().home:
                home, now, self._readings = self._layout().home, time.time(), None
                backlog = self._backlog = [(now, *item) for item in self._listener.states.items()]
                try:
                    history = await self._storage.archive.async_history(
                        home.entities, now - LOOK_BACK, now
                    )
                    readings = await self._storage.worker.async_run(Readings, home, history)
                finally:
                    self._backlog = None
                for change in backlog:
                    readings.observe(*change)
                self._readings = readings
            return self._readings
