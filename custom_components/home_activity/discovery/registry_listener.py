"""Keep the layout true to the registries and the options, with no reload."""

import asyncio
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EVENT_CORE_CONFIG_UPDATE
from homeassistant.core import CALLBACK_TYPE, Event, HomeAssistant, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import floor_registry as fr
from homeassistant.helpers.debounce import Debouncer
from homeassistant.helpers.translation import async_get_translations

from ..const import CONF_ACTIVITIES, DOMAIN, LOGGER, SUBENTRY_LINK
from ..engine.supervision.links import Link
from ..engine.types.home import HOUSEHOLD, Entity, Home, Resident
from ..home.activities import activity_names, former_names
from ..home.caution import caution_of
from ..home.layout import Layout
from ..home.link_titles import retitle_links
from ..storage.state_store import Saved, StateStore
from .absences import Absences
from .candidates import async_prepare
from .discover import discover
from .replacements import async_replace_keys, find_heirs, named_entities

_EVENTS = (
    ar.EVENT_AREA_REGISTRY_UPDATED,
    dr.EVENT_DEVICE_REGISTRY_UPDATED,
    er.EVENT_ENTITY_REGISTRY_UPDATED,
    fr.EVENT_FLOOR_REGISTRY_UPDATED,
)

# Integrations update these all day, and reading the registries of a large home takes a while.
_IRRELEVANT = frozenset(
    {
        "configuration_url",
        "connections",
        "hw_version",
        "options",
        "supported_features",
        "sw_version",
    }
)


@callback
def find_layout(hass: HomeAssistant, entry: ConfigEntry, known: Mapping[str, Entity]) -> Layout:
    """Return today's layout, given the entities `known` from before."""
    home = discover(hass, entry.options, entry.subentries, known).home
    activities = activity_names(hass, entry.options)
    everyone = {HOUSEHOLD, *(resident.id for resident in home.residents)}
    links = (Link(**subentry.data) for subentry in entry.get_subentries_of_type(SUBENTRY_LINK))
    return Layout(
        home=home,
        links=tuple(
            link for link in links if link.resident in everyone and link.activity in activities
        ),
        floor_names={key: floor.name for key, floor in fr.async_get(hass).floors.items()},
        activities=activities,
        renamed=frozenset(entry.options.get(CONF_ACTIVITIES, ())),
        former_names=former_names(entry.options),
        caution=caution_of(entry.options),
    )


class RegistryListener:
    """Holds the `layout`, and looks at the home again whenever it may have changed.

    `on_change` gets a layout that differs, and has to call `set_layout` with it.
    """

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        state: StateStore,
        on_change: Callable[[Layout], None],
    ) -> None:
        self._hass, self._entry, self._on_change = hass, entry, on_change
        self._home = state.slot("home", Home, Home((), ()))
        self._links: Saved[tuple[Link, ...]] = state.slot("links", tuple[Link, ...], ())
        self._former: Saved[dict[str, Resident]] = state.slot(
            "former_residents", dict[str, Resident], {}
        )
        self._named: Saved[dict[str, Entity]] = state.slot("named", dict[str, Entity], {})
        self._debouncer = Debouncer(hass, LOGGER, cooldown=1, immediate=True, function=self._spawn)
        self._started = self._refreshing = False
        self._newest: Layout | None = None
        self._absences, self._choices = Absences(hass, state), (entry.options, entry.subentries)
        self.set_layout(self._find(self._home.value))

    @property
    def former_residents(self) -> dict[str, Resident]:
        """The residents who were removed, by id, so that they can be offered back."""
        return self._former.value

    @callback
    def get_layout(self) -> Layout:
        """Return the layout."""
        return self.layout

    @callback
    def set_layout(self, layout: Layout) -> None:
        """Put a layout in force, and save it for the next start and for the command line."""
        self.layout: Layout = layout
        everyone = self._former.value | {one.id: one for one in self._home.value.residents}
        self._former.set({key: one for key, one in everyone.items() if key not in layout.residents})
        self._home.set(layout.home)
        self._links.set(layout.links)

    @callback
    def listen(self) -> list[CALLBACK_TYPE]:
        """Follow the registries and the options, and return how to stop."""
        bus = self._hass.bus
        return [
            self._debouncer.async_shutdown,
            self._entry.add_update_listener(self._async_entry_updated),
            bus.async_listen(EVENT_CORE_CONFIG_UPDATE, self._async_configured),
            *(bus.async_listen(str(event), self._changed, self._matters) for event in _EVENTS),
        ]

    async def async_start(self) -> None:
        """Look again, now that Home Assistant is up."""
        self._started = True
        await self._async_refresh()

    @callback
    def refresh_soon(self) -> None:
        """Look again within a second, unless Home Assistant is starting or stopping."""
        if self._started and not self._hass.is_stopping:
            self._debouncer.async_schedule_call()

    @callback
    def refresh(self) -> None:
        """Look again now. In a large home this is felt, so prefer `refresh_soon`."""
        self._apply(self._read())

    @callback
    def _spawn(self) -> None:
        self._entry.async_create_background_task(
            self._hass, self._async_refresh(), f"{DOMAIN} registries"
        )

    async def _async_refresh(self) -> None:
        """Look again in several steps, of which none holds up the event loop for long."""
        await async_prepare(self._hass, self._entry.options)
        layout = self._read()
        await asyncio.sleep(0)
        if layout is self._newest:
            self._apply(layout)

    def _read(self) -> Layout:
        named = named_entities(self._hass, self._entry, self.layout.entities | self._named.value)
        if named != self._named.value:
            self._named.set(named)
        if heirs := find_heirs(self._hass, named.values()):
            with self._changing_entry():
                async_replace_keys(self._hass, self._entry, heirs)
        self._newest = self._find(self.layout.home)
        return self._newest

    def _apply(self, layout: Layout) -> None:
        with self._changing_entry():
            if layout != self.layout:
                self._on_change(layout)
            if self._started:  # Until then an entity may only seem to be missing.
                retitle_links(self._hass, self._entry, self.layout)

    @contextmanager
    def _changing_entry(self) -> Iterator[None]:
        self._refreshing = True
        try:
            yield
        finally:
            self._refreshing = False

    def _find(self, before: Home) -> Layout:
        entry, known = self._entry, {entity.id: entity for entity in before.entities}
        layout = find_layout(self._hass, entry, self._absences.entities | known)
        earlier, self._choices = self._choices, (entry.options, entry.subentries)
        chosen = earlier != self._choices
        absent = self._absences.update(before, layout.home, entry.options, chosen=chosen)
        return replace(layout, absent=absent)

    @callback
    def _matters(self, data: Mapping[str, Any]) -> bool:
        if (changes := data.get("changes")) and _IRRELEVANT.issuperset(changes):
            return False
        entry = er.async_get(self._hass).async_get(data.get("entity_id", ""))
        return entry is None or entry.platform != DOMAIN

    @callback
    def _changed(self, _: Event[Any]) -> None:
        # Not at once: a registry that deletes an area is still going through its entities,
        # and a refresh would remove ours from under it.
        self._hass.loop.call_soon(self.refresh_soon)

    async def _async_configured(self, _: Event[Any]) -> None:
        # The activities' names in a new language are not loaded yet.
        hass = self._hass
        await async_get_translations(hass, hass.config.language, "entity", [DOMAIN])
        self.refresh_soon()

    async def _async_entry_updated(self, hass: HomeAssistant, entry: ConfigEntry) -> None:
        # A refresh that changes the entry has already taken that change into account.
        if not self._refreshing:
            self.refresh()
