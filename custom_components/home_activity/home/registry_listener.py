"""Keep the layout true to the registries and the options, with no reload."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EVENT_CORE_CONFIG_UPDATE
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.debounce import Debouncer
from homeassistant.helpers.translation import async_get_translations

from .. import repairs
from ..const import CONF_ACTIVITIES, DOMAIN, LOGGER, SUBENTRY_LINK
from ..engine.errors import LimitError
from ..engine.supervision.links import Link
from ..engine.types.home import HOUSEHOLD, Home
from .activities import activity_names
from .discovery import find_home
from .layout import Layout

if TYPE_CHECKING:
    from ..coordinator import Coordinator

_EVENTS = (
    ar.EVENT_AREA_REGISTRY_UPDATED,
    dr.EVENT_DEVICE_REGISTRY_UPDATED,
    er.EVENT_ENTITY_REGISTRY_UPDATED,
)


@callback
def find_layout(hass: HomeAssistant, entry: ConfigEntry, before: Home) -> Layout:
    """Return today's layout. A home that has outgrown a limit stays as it was."""
    known = {entity.id: entity for entity in before.entities}
    try:
        home = find_home(hass, entry.options, entry.subentries, known)
        repairs.report_limit(hass, None)
    except LimitError as error:
        repairs.report_limit(hass, error)
        home = before
    activities = activity_names(hass, entry.options)
    everyone = {HOUSEHOLD, *(resident.id for resident in home.residents)}
    links = (Link(**subentry.data) for subentry in entry.get_subentries_of_type(SUBENTRY_LINK))
    return Layout(
        home=home,
        links=tuple(
            link for link in links if link.resident in everyone and link.activity in activities
        ),
        activities=activities,
        renamed=frozenset(entry.options.get(CONF_ACTIVITIES, ())),
    )


class Follower:
    """Looks at the home again whenever it may have changed, at most once a second."""

    def __init__(self, runtime: Coordinator) -> None:
        self._runtime = runtime
        self._debouncer = Debouncer(
            runtime.hass, LOGGER, cooldown=1, immediate=True, function=self.look
        )

    @callback
    def start(self) -> None:
        """Listen until the entry unloads."""
        entry, bus = self._runtime.entry, self._runtime.hass.bus
        entry.async_on_unload(self._debouncer.async_shutdown)
        entry.async_on_unload(entry.add_update_listener(self._async_entry_updated))
        entry.async_on_unload(bus.async_listen(EVENT_CORE_CONFIG_UPDATE, self._async_configured))
        for event in _EVENTS:
            entry.async_on_unload(bus.async_listen(str(event), self._changed, self._is_foreign))

    @callback
    def look_soon(self) -> None:
        """Look again, unless Home Assistant is still starting or already stopping."""
        if self._runtime.started and not self._runtime.hass.is_stopping:
            self._debouncer.async_schedule_call()

    @callback
    def look(self) -> None:
        """Look again now."""
        runtime = self._runtime
        layout = find_layout(runtime.hass, runtime.entry, runtime.layout.home)
        if layout != runtime.layout:
            runtime.apply(layout)

    @callback
    def _is_foreign(self, data: Mapping[str, Any]) -> bool:
        entry = er.async_get(self._runtime.hass).async_get(data.get("entity_id", ""))
        return entry is None or entry.platform != DOMAIN

    @callback
    def _changed(self, _: Event[Any]) -> None:
        self.look_soon()

    async def _async_configured(self, _: Event[Any]) -> None:
        # The activities' names in a new language are not loaded yet.
        hass = self._runtime.hass
        await async_get_translations(hass, hass.config.language, "entity", [DOMAIN])
        self.look_soon()

    async def _async_entry_updated(self, hass: HomeAssistant, entry: ConfigEntry) -> None:
        self.look()
