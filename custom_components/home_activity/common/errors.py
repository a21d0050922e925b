"""Errors that a user reads, in their language."""

import errno
from collections.abc import Iterable

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
from homeassistant.helpers.translation import async_get_cached_translations

from ..const import DOMAIN, LOGGER
from ..engine.errors import EngineError, LimitError, TooFewLabelsError

_MOST_LISTED = 20

DISK_FULL = (errno.ENOSPC, errno.EDQUOT)
_DENIED = (errno.EACCES, errno.EPERM)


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
    return {"count": str(error.count), "limit": str(error.limit)}


def translated(error: EngineError) -> HomeAssistantError:
    """Return the engine's refusal as an error that says what to do."""
    match error:
        case LimitError():
            return failure(f"over_limit_{error.what}", **limit_placeholders(error))
        case TooFewLabelsError():
            return failure("too_few_labels")
    LOGGER.error("Could not train: %s", error)
    return failure("training_failed", error=type(error).__name__)


def error_code(error: OSError) -> str:
    """Return a name such as `EIO`, which is the same in every language."""
    return errno.errorcode.get(error.errno or 0, type(error).__name__)


def write_failure(error: OSError) -> HomeAssistantError:
    """Return the error for a file that could not be written."""
    if error.errno in DISK_FULL:
        return failure("disk_full")
    if error.errno in (errno.EROFS, *_DENIED):
        return failure("write_denied")
    return failure("write_failed", code=error_code(error))


def import_failure(error: OSError, path: str) -> HomeAssistantError:
    """Return the error for a file that could not be read in. `path` is what the user calls it."""
    if error.errno in DISK_FULL:
        return write_failure(error)
    if error.errno in (errno.ENOENT, errno.ENOTDIR):
        return refusal("import_not_found", path=path)
    if error.errno in _DENIED:
        return refusal("import_denied", path=path)
    return refusal("import_unreadable", path=path, code=error_code(error))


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
