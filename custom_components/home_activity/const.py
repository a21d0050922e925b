"""Names that the integration's modules share."""

import logging
from dataclasses import dataclass
from typing import Final

from homeassistant.core import Context
from homeassistant.util.signal_type import SignalType

from .engine.types.answers import Answer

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

PEOPLE: Final = "_people"
"""The cluster head of the persons who are no resident's. No area's id can start like this."""


@dataclass(frozen=True, slots=True)
class Update:
    """Each resident's answer, and each summary, before and after a decision.

    `quiet` holds those whose change is no news about the home: it came from a restart or a
    new model, or from losing or regaining sight. Whatever is done under `context` is feedback.
    """

    answers: dict[str, Answer]
    previous: dict[str, Answer]
    quiet: frozenset[str]
    context: Context
    summaries: dict[str, Answer]
    previous_summaries: dict[str, Answer]


SIGNAL_ANSWERS: SignalType[Update] = SignalType(f"{DOMAIN}_answers")
SIGNAL_LABELS: SignalType[()] = SignalType(f"{DOMAIN}_labels")
SIGNAL_LAYOUT: SignalType[()] = SignalType(f"{DOMAIN}_layout")
SIGNAL_MODEL: SignalType[()] = SignalType(f"{DOMAIN}_model")
SIGNAL_PROGRESS: SignalType[()] = SignalType(f"{DOMAIN}_progress")
