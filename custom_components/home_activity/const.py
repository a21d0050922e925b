"""Names that the integration's modules share."""

import logging
from dataclasses import dataclass
from typing import Final

from homeassistant.core import Context
from homeassistant.util.signal_type import SignalType

from .engine.types.answers import Snapshot

DOMAIN: Final = "home_activity"
NAME: Final = "Home Activity"
LOGGER = logging.getLogger(__package__)

CONF_ACTIVITIES: Final = "activities"
CONF_ACTIVITY: Final = "activity"
CONF_ADDED: Final = "added"
CONF_AREA: Final = "area"
CONF_AREAS: Final = "areas"
CONF_ENTITIES: Final = "entities"
CONF_ENTITY: Final = "entity"
CONF_EXCLUDED: Final = "excluded"
CONF_EXCLUDED_AREAS: Final = "excluded_areas"
CONF_FORMER_NAMES: Final = "former_names"
CONF_ID_PREFIX: Final = "id_prefix"
CONF_KIND: Final = "kind"
CONF_PERSON: Final = "person"
CONF_RESIDENT: Final = "resident"
CONF_RESTORE: Final = "restore"
CONF_ROLES: Final = "roles"

SUBENTRY_LINK: Final = "link"
SUBENTRY_RESIDENT: Final = "resident"

AUTOMATIC: Final = "automatic"


@dataclass(frozen=True, slots=True)
class Update:
    """A new snapshot, and the one before."""

    snapshot: Snapshot
    previous: Snapshot
    changed: bool
    """Whether any state differs, and not only a confidence."""
    quiet: bool
    """True if a restart, a new model or the set-up made the change, which is no news of the home."""
    context: Context
    """Whatever is done under this context is feedback."""


SIGNAL_SNAPSHOT: SignalType[Update] = SignalType(f"{DOMAIN}_snapshot")
SIGNAL_LABELS: SignalType[()] = SignalType(f"{DOMAIN}_labels")
SIGNAL_LAYOUT: SignalType[()] = SignalType(f"{DOMAIN}_layout")
SIGNAL_MODEL: SignalType[()] = SignalType(f"{DOMAIN}_model")
SIGNAL_PROGRESS: SignalType[()] = SignalType(f"{DOMAIN}_progress")
SIGNAL_RELEVANCE: SignalType[()] = SignalType(f"{DOMAIN}_relevance")
