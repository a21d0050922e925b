"""Errors in the user's language."""

from homeassistant.exceptions import HomeAssistantError, ServiceValidationError

from ..const import DOMAIN


def failure(key: str, **details: object) -> HomeAssistantError:
    """Return the error for something that went wrong."""
    return _translated(HomeAssistantError, key, details)


def refusal(key: str, **details: object) -> HomeAssistantError:
    """Return the error for a request that cannot be met."""
    return _translated(ServiceValidationError, key, details)


def _translated(
    kind: type[HomeAssistantError], key: str, details: dict[str, object]
) -> HomeAssistantError:
    return kind(
        translation_domain=DOMAIN,
        translation_key=key,
        translation_placeholders={name: str(value) for name, value in details.items()},
    )
