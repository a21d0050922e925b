"""The activities that a home knows: the built-in ones, and those that the user named."""

import unicodedata
from collections.abc import Mapping, Sequence
from typing import Any

from homeassistant.const import STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import HomeAssistant
from homeassistant.helpers.translation import async_get_cached_translations
from homeassistant.util import ensure_unique_string

from ..const import AUTOMATIC, CONF_ACTIVITIES, CONF_FORMER_NAMES, DOMAIN
from ..engine.types.answers import EMPTY
from ..engine.types.home import BUILT_IN_ACTIVITIES
from .layout import match, slug

RESERVED = frozenset({AUTOMATIC, EMPTY, STATE_UNAVAILABLE, STATE_UNKNOWN})


def activity_names(hass: HomeAssistant, options: Mapping[str, Any]) -> dict[str, str]:
    """Return each activity's name: the user's, or else the one in the server's language."""
    words = async_get_cached_translations(hass, hass.config.language, "entity", DOMAIN)
    prefix = f"component.{DOMAIN}.entity.sensor.activity.state."
    built_in = {key: words.get(prefix + key, key) for key in BUILT_IN_ACTIVITIES}
    return built_in | dict(options.get(CONF_ACTIVITIES, {}))


def former_names(options: Mapping[str, Any]) -> dict[str, str]:
    """Return the id that each name had before it was changed, or its activity was removed."""
    return dict(options.get(CONF_FORMER_NAMES, {}))


def with_activity(
    hass: HomeAssistant, options: Mapping[str, Any], activity: str, name: str | None
) -> dict[str, Any]:
    """Return options in which an activity has a name, or with `None` is removed."""
    named = {**options.get(CONF_ACTIVITIES, {}), activity: name}
    former = former_names(options)
    if before := activity_names(hass, options).get(activity):
        former[before] = activity
    return {
        **options,
        CONF_ACTIVITIES: {key: text for key, text in named.items() if text},
        CONF_FORMER_NAMES: {text: key for text, key in former.items() if text != name},
    }


def added_activity_id(hass: HomeAssistant, options: Mapping[str, Any], name: str) -> str:
    """Return the id for an added activity. One that comes back gets the id that it had."""
    names, former = activity_names(hass, options), former_names(options)
    removed = {text: text for text, key in former.items() if key not in names}
    return former[text] if (text := match(removed, name)) else new_activity_id(name, names)


def new_activity_id(name: str, taken: Mapping[str, str]) -> str:
    """Return the state that a new activity will have, whatever it is renamed to."""
    # A name with no letters, such as an emoji, goes by what Unicode calls its first symbol.
    symbols = (unicodedata.name(one, "") for one in name if unicodedata.category(one) == "So")
    return ensure_unique_string(
        slug(name) or slug(next(symbols, "")) or "activity", {*taken, *RESERVED}
    )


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
