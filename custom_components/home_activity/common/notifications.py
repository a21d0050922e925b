"""Notifications in Home Assistant's sidebar, in the server's language."""

from homeassistant.components import persistent_notification
from homeassistant.core import HomeAssistant
from homeassistant.helpers.translation import async_get_translations

from ..const import DOMAIN, NAME


async def async_notify(hass: HomeAssistant, key: str, **placeholders: str) -> None:
    """Say what became of the user's labels, in place of what was said before."""
    texts = await async_get_translations(hass, hass.config.language, "common", [DOMAIN])
    message = texts[f"component.{DOMAIN}.common.{key}"].format(**placeholders)
    persistent_notification.async_create(hass, message, NAME, f"{DOMAIN}_labels")
