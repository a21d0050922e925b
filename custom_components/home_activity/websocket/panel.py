"""Serves the card and the sidebar panel, with nothing for the user to add by hand."""

import asyncio
from hashlib import sha256
from pathlib import Path

from homeassistant.components import frontend, panel_custom
from homeassistant.components.http.server import StaticPathConfig
from homeassistant.config_entries import SIGNAL_CONFIG_ENTRY_CHANGED
from homeassistant.core import HomeAssistant
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.setup import async_when_setup

from ..const import DOMAIN
from . import async_setup_api
from .resource import async_keep_loader

BUNDLE = Path(__file__).parents[1] / "frontend" / "home-activity.js"
BUNDLE_URL = f"/{DOMAIN}/{BUNDLE.name}"
PANEL_PATH = "home-activity"


async def async_setup_frontend(hass: HomeAssistant) -> None:
    """Register the websocket commands, and the card and panel if there is a frontend."""
    async_setup_api(hass)
    async_when_setup(hass, frontend.DOMAIN, _async_serve)


async def _async_serve(hass: HomeAssistant, _component: str) -> None:
    # Browsers keep the bundle for a month, so its address changes with its content.
    digest = sha256(await hass.async_add_executor_job(BUNDLE.read_bytes)).hexdigest()
    url = f"{BUNDLE_URL}?v={digest[:12]}"
    await hass.http.async_register_static_paths([StaticPathConfig(BUNDLE_URL, str(BUNDLE))])
    frontend.add_extra_js_url(hass, url)

    lock = asyncio.Lock()

    async def async_follow_entry(*_change: object) -> None:
        """Keep the panel through a reload, which would otherwise throw its user out."""
        async with lock:
            await async_keep_loader(hass, wanted=hass.config_entries.async_has_entries(DOMAIN))
        if not hass.config_entries.async_has_entries(DOMAIN, include_disabled=False):
            frontend.async_remove_panel(hass, PANEL_PATH, warn_if_unknown=False)
        elif not frontend.async_panel_exists(hass, PANEL_PATH):
            await panel_custom.async_register_panel(
                hass,
                PANEL_PATH,
                "home-activity-panel",
                sidebar_title="Home Activity",
                sidebar_icon="mdi:home-account",
                module_url=url,
            )

    async_dispatcher_connect(hass, SIGNAL_CONFIG_ENTRY_CHANGED, async_follow_entry)
    await async_follow_entry()
