"""Show the user's names for activities in Home Assistant's own dialogs and pickers.

It names a state, and fills a field's list, only from files that an integration ships. So the
user's names are put into its copies of those files. A page takes them up when it is next loaded.
There is no public way to do so. Should this one fail, the dialogs show the activities' ids.
"""

import asyncio
import re
from collections.abc import Mapping
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers import condition, service, trigger
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.translation import async_get_translations

from ..common.internals import using_internals
from ..const import CONF_ACTIVITY, DOMAIN, SIGNAL_LAYOUT
from ..engine.types.answers import EMPTY, MODES
from .layout import GetLayout

_LANGUAGES = ("en", "de", "es", "fr", "nl")
_PLACES = (
    ("entity", "sensor.activity.state"),
    ("entity", "sensor.area.state"),
    ("selector", "activity.options"),
)
_FEATURE = "Showing your names for activities in dialogs"
_MARKUP = re.compile(r"[{}<>][{}<>']*")

type Description = dict[str, Any]


class ActivityTexts:
    """Keeps those copies true to the layout, and leaves the translations as it found them."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry, layout: GetLayout) -> None:
        self._hass, self._entry, self._layout = hass, entry, layout
        self._names: dict[str, str] = {}
        self._replaced: list[tuple[dict[str, str], str, str | None]] = []
        self._updating = asyncio.Lock()

    @callback
    def listen(self) -> list[CALLBACK_TYPE]:
        """Follow the activities, and return how to stop."""
        self._layout_changed()
        stops: list[CALLBACK_TYPE] = [
            self._restore_translations,
            async_dispatcher_connect(self._hass, SIGNAL_LAYOUT, self._layout_changed),
        ]
        with using_internals(_FEATURE):
            for helper in (trigger, condition):
                stops.append(
                    helper.async_subscribe_platform_events(self._hass, self._async_platform_added)
                )
        return stops

    @callback
    def _layout_changed(self) -> None:
        layout = self._layout()
        names = {key: name for key, name in layout.activities.items() if key in layout.renamed}
        if names != self._names:
            self._names = names
            self._entry.async_create_task(self._hass, self._async_update())

    async def _async_platform_added(self, keys: set[str]) -> None:
        if self._names and any(key.startswith(f"{DOMAIN}.") for key in keys):
            self._entry.async_create_task(self._hass, self._async_update())

    async def _async_update(self) -> None:
        async with self._updating:
            for step in (self._async_translate, self._async_fill_lists):
                with using_internals(_FEATURE):
                    await step()

    async def _async_translate(self) -> None:
        hass = self._hass
        places = [
            (await async_get_translations(hass, language, category, [DOMAIN]), f"{category}.{path}")
            for language in dict.fromkeys((*_LANGUAGES, hass.config.language))
            for category, path in _PLACES
        ]
        self._restore_translations()
        for texts, path in places:
            for activity, name in self._names.items():
                key = f"component.{DOMAIN}.{path}.{activity}"
                before, texts[key] = texts.get(key), _literal(name)
                self._replaced.append((texts, key, before))

    @callback
    def _restore_translations(self) -> None:
        while self._replaced:
            texts, key, text = self._replaced.pop()
            if text is None:
                texts.pop(key, None)
            else:
                texts[key] = text

    async def _async_fill_lists(self) -> None:
        from homeassistant.helpers.trigger.descriptions import TRIGGER_DESCRIPTION_CACHE

        hass, names = self._hass, self._layout().activities
        actions = (await service.async_get_all_descriptions(hass)).get(DOMAIN, {})
        for action, description in actions.items():
            if CONF_ACTIVITY in description["fields"]:
                listed = _listing(description, names)
                service.async_set_service_schema(hass, DOMAIN, action, listed)
        for helper, cache in (
            (trigger, TRIGGER_DESCRIPTION_CACHE),
            (condition, condition.CONDITION_DESCRIPTION_CACHE),
        ):
            descriptions = await helper.async_get_all_descriptions(hass)
            hass.data[cache] = descriptions | {
                key: _listing(
                    description, names | {x: x for x in (EMPTY, *MODES) if x not in names}
                )
                for key, description in descriptions.items()
                if description and key.startswith(f"{DOMAIN}.")
            }


def _listing(description: Description, names: Mapping[str, str]) -> Description:
    """Return a description whose activity field lists these activities."""
    field = description["fields"][CONF_ACTIVITY]
    options = [{"value": key, "label": name} for key, name in names.items()]
    selector = {"select": field["selector"]["select"] | {"options": options}}
    fields = description["fields"] | {CONF_ACTIVITY: field | {"selector": selector}}
    return description | {"fields": fields}


def _literal(name: str) -> str:
    """Quote what the frontend's message format would take for a placeholder or a tag."""
    if not _MARKUP.search(name):
        return name
    return _MARKUP.sub(r"'\g<0>'", name.replace("'", "''"))
