"""Which model is in use, and switching to another."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback

from ..common.errors import failure, translated
from ..const import CONF_ACTIVITIES, DOMAIN
from ..engine.errors import EngineError
from ..engine.limits import check_limit
from ..engine.model import Model
from ..home.activities import place_activities
from ..home.layout import GetLayout, Layout
from ..inference.pipeline import Pipeline
from ..storage import Storage, StoredModel
from ..storage.state_store import Saved, StateStore

_IMPORTED_MAY_LACK = 0.5
"""A taught model from elsewhere cannot be trained again here, so it does without some inputs."""


class ModelInUse:
    """The caller makes one switch at a time."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        state: StateStore,
        storage: Storage,
        layout: GetLayout,
        pipeline: Pipeline,
        on_switch: Callable[[], None],
    ) -> None:
        self._hass, self._entry, self._storage = hass, entry, storage
        self._layout, self._pipeline, self._on_switch = layout, pipeline, on_switch
        self._chosen: Saved[float | None] = state.slot(
            "went_back_to", float | None, storage.models.older_in_use
        )
        """When the model was saved that the user went back to, unless they have taught since."""
        self._home_changed = False

    def incumbent(self) -> Model | None:
        """Return the stored model, if it still fits the home."""
        stored = self._storage.models.current
        return stored.model if stored and self._fits(stored) else None

    @property
    def can_bring_back(self) -> bool:
        """Whether the home again fits the models that were set aside."""
        set_aside = self._storage.models.set_aside
        return bool(set_aside) and self._fits(set_aside[0])

    @property
    def is_users_choice(self) -> bool:
        """Whether the user went back to the model in use, and has given no cause to leave it."""
        stored = self._storage.models.current
        if stored is None or stored.saved != self._chosen.value:
            return False
        return not (self._home_changed and self.incumbent() is None)

    @callback
    def labels_changed(self) -> None:
        """Let a retrain replace a model that the user went back to."""
        self._chosen.set(None)

    @callback
    def layout_changed(self, before: Layout) -> None:
        """Note whether the change is a cause to leave a model that the user went back to."""
        layout = self._layout()
        self._home_changed |= not layout.learns_like(before)
        if layout.links != before.links:
            self.labels_changed()

    async def async_go_back(self) -> None:
        """Swap the model for the one before it."""
        await self.async_install(self._storage.models.async_go_back())
        self._chosen.set(self._storage.models.older_in_use)
        self._home_changed = False

    def place_imported(self, model: Model) -> tuple[Model, dict[str, str]]:
        """Return a model with this home's ids for its activities, and the names of the new ones."""
        ids, new = place_activities(model.activities, self._layout().activities)
        model = model.rebound(model.home, activities=ids)
        try:
            check_limit("activities", len(self._layout().activities) + len(new))
        except EngineError as error:
            raise translated(error) from error
        return model, new

    async def async_install_imported(self, model: Model, new: dict[str, str]) -> None:
        """Activate what `place_imported` returned, and add the `new` activities."""

        async def save() -> None:
            await self._storage.models.async_put(model, imported=True)
            options = self._entry.options
            named = new | options.get(CONF_ACTIVITIES, {})
            self._hass.config_entries.async_update_entry(
                self._entry, options={**options, CONF_ACTIVITIES: named}
            )

        await self.async_install(save())

    async def async_install(self, saving: Coroutine[Any, Any, object]) -> None:
        """Save the model and activate it. After an unload, the next set-up activates it."""
        saved = self._hass.async_create_background_task(saving, f"{DOMAIN} save model")

        async def activate() -> None:
            await asyncio.wait([saved])
            if not saved.exception():
                self._on_switch()
                await self._pipeline.async_load_model()

        active = self._entry.async_create_background_task(self._hass, activate(), f"{DOMAIN} model")
        await asyncio.wait([saved, active])
        if saved.cancelled():
            raise failure("storage_closed")
        saved.result()
        if not active.cancelled():
            active.result()

    def _fits(self, stored: StoredModel) -> bool:
        may_lack = _IMPORTED_MAY_LACK if stored.imported and stored.model.taught else 0
        return self._layout().fits(stored.model, may_lack=may_lack)
