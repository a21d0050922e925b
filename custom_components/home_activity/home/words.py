"""The few words that the server itself puts into names, in its language."""

from homeassistant.core import HomeAssistant
from homeassistant.helpers.translation import async_get_cached_translations

from ..const import DOMAIN


def word(hass: HomeAssistant, key: str) -> str:
    """Return a text from the `common` part of the translations."""
    words = async_get_cached_translations(hass, hass.config.language, "common", DOMAIN)
    return words.get(f"component.{DOMAIN}.common.{key}", key)
