"""Errors that a user reads, in their language."""

from collections.abc import Iterable

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
from homeassistant.helpers.translation import async_get_cached_translations

from ..const import DOMAIN
from ..engine.errors import EngineError, LimitError, TooFewLabelsError

_MOST_LISTED = 20


def refusal(key: str, **placeholders: str) -> ServiceValidationError:
    """Return the error for a request that is wrong."""
    return ServiceValidationError(
        translation_domain=DOMAIN, translation_key=key, translation_placeholders=placeholders
    )


def failure(key: str, **placeholders: str) -> HomeAssistantError:
    """Return the error for a request that could not be carried out."""
    return HomeAssistantError(
        translation_domain=DOMAIN, translation_key=key, translation_placeholders=placeholders
    )


def limit_placeholders(error: LimitError) -> dict[str, str]:
    """Return what the messages about a limit say."""
    return {"what": error.what, "count": str(error.count), "limit": str(error.limit)}


def translated(error: EngineError) -> HomeAssistantError:
    """Return the engine's refusal as an error that says what to do."""
    match error:
        case LimitError():
            return failure("over_limit", **limit_placeholders(error))
        case TooFewLabelsError():
            return failure("too_few_labels")
    return failure("training_failed", reason=str(error))


def in_language(hass: HomeAssistant, error: HomeAssistantError) -> str:
    """Return an error's message in the server's language, to quote it in a repair."""
    texts = async_get_cached_translations(hass, hass.config.language, "exceptions", DOMAIN)
    text = texts.get(f"component.{DOMAIN}.exceptions.{error.translation_key}.message")
    return text.format(**error.translation_placeholders or {}) if text else str(error)


def listed(names: Iterable[str]) -> str:
    """Return names for a dialog, cut short if there are many."""
    shown = [verbatim(name) for name in sorted(names)]
    return ", ".join([*shown[:_MOST_LISTED], "…"] if len(shown) > _MOST_LISTED else shown) or "-"


def verbatim(text: str) -> str:
    """Keep a name from being read as Markdown in a dialog."""
    return f"`{' '.join(text.replace('`', ' ').split())}`"
