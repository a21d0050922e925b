"""The activities that a home knows: the built-in ones, and those that the user named."""

from collections.abc import Mapping, Sequence
from typing import Any

from homeassistant.const import STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import HomeAssistant
from homeassistant.helpers.translation import async_get_cached_translations
from homeassistant.util import ensure_unique_string, slugify

from ..const import AUTOMATIC, CONF_ACTIVITIES, DOMAIN
from ..engine.types.home import BUILT_IN_ACTIVITIES
from .layout import match

RESERVED = frozenset({AUTOMATIC, STATE_UNAVAILABLE, STATE_UNKNOWN})


def activity_names(hass: HomeAssistant, options: Mapping[str, Any]) -> dict[str, str]:
    """Return each activity's name: the user's, or else the one in the server's language."""
    words = async_get_cached_translations(hass, hass.config.language, "entity", DOMAIN)
    prefix = f"component.{DOMAIN}.entity.sensor.activity.state."
    built_in = {key: words.get(prefix + key, key) for key in BUILT_IN_ACTIVITIES}
    return built_in | dict(options.get(CONF_ACTIVITIES, {}))


def new_activity_id(name: str, taken: Mapping[str, str]) -> str:
    """Return the state that a new activity will have, whatever it is renamed to."""
    return ensure_unique_string(slugify(name), {*taken, *RESERVED})


def place_activities(
    theirs: Sequence[str], ours: Mapping[str, str]
) -> tuple[dict[str, str], dict[str, str]]:
    """Return the id here of each of a model's activities, and the names of those that are new."""
    ids = {text: text for text in theirs if text in ours}
    new: dict[str, str] = {}
    for text in (text for text in theirs if text not in ours):
        key = match(ours, text)
        if key is None or key in ids.values():
            key = new_activity_id(text, {**ours, **new})
            taken = {**ours, **new} | {word: word for word in RESERVED}
            new[key] = key if match(taken, text) else text
        ids[text] = key
    return ids, new
