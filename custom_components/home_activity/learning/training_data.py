"""The history and the labels that there are to learn from."""

import time

from homeassistant.core import HomeAssistant

from ..common.jobs import async_work
from ..engine.meaning.states import MISSING
from ..engine.model import Model
from ..engine.supervision.links import linked_labels
from ..engine.types.home import MINUTE, Label
from ..engine.words.resolve import resolved
from ..formats.labels import for_training
from ..home.layout import GetLayout
from ..storage import ArchiveHistory, Storage


class TrainingData:
    """Reads the archive and the labels for the home as it is now."""

    def __init__(self, hass: HomeAssistant, storage: Storage, layout: GetLayout) -> None:
        self._hass, self._storage, self._layout = hass, storage, layout

    async def async_history(
        self, start: float, end: float, model: Model | None = None
    ) -> ArchiveHistory:
        """Return the watched entities' history, in the units of `model` if one is given."""
        known = {entity.id: entity for entity in (model.home.entities if model else ())}
        entities = self._layout().entities | known
        return await self._storage.archive.async_history(tuple(entities.values()), start, end)

    async def async_linked_labels(self, start: float, end: float) -> list[Label]:
        """Return the labels that the linked entities give to a period."""
        if not self._layout().links:
            return []
        return await self._async_linked(await self.async_history(start, end))

    async def async_labels(
        self, history: ArchiveHistory, since: float | None = None
    ) -> list[Label]:
        """Return what counts of the labels for a history, or from `since`."""
        labels, residents = await self.async_given(history, since), self._layout().home.residents
        return await self._storage.worker.async_run(resolved, labels, residents)

    async def async_given(self, history: ArchiveHistory, since: float | None = None) -> list[Label]:
        """Return the linked entities' labels and then the user's, overruled ones too."""
        linked = await self._async_linked(history)
        if since is None:
            since = history.end if history.start is None else history.start
        usable = filter(self._layout().knows, self._storage.labels.snapshot(since))
        return linked + await self._storage.worker.async_run(for_training, usable, history.end)

    async def async_is_recorded(self, start: float, end: float) -> bool:
        """Say whether any input is known in a period. If none is, its label teaches nothing."""
        if end > time.time() - MINUTE:
            return True
        inputs = [entity for entity in self._layout().home.entities if entity.area]
        history = await self._storage.archive.async_history(inputs, start, end)
        known = (state not in MISSING for _, _, state in history)
        return await self._storage.worker.async_run(any, known)

    async def _async_linked(self, history: ArchiveHistory) -> list[Label]:
        layout = self._layout()
        if not layout.links:
            return []
        return await async_work(
            self._hass,
            lambda progress: linked_labels(
                layout.home, layout.links, progress.track(history), history.end
            ),
        )
