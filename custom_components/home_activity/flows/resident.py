"""The form that adds or changes a resident."""

import probatio
from homeassistant.config_entries import (
    ConfigSubentry,
)
from homeassistant.const import CONF_NAME
from homeassistant.helpers.selector import EntitySelector, EntitySelectorConfig, TextSelector

from ..const import (
    CONF_ENTITIES,
    CONF_PERSON,
    SUBENTRY_RESIDENT,
)
from ..home.discovery import key_of
from ..home.layout import match
from .schemas import FormError, entity_ids, entity_picker, input_keys, tidy_name
from .subentries import Input, SubentryForm


class ResidentFlow(SubentryForm):
    """A resident: a name, perhaps a person, and entities that are theirs alone."""

    _type = SUBENTRY_RESIDENT

    def _schema(self) -> probatio.Schema:
        return probatio.Schema(
            {
                probatio.Required(CONF_NAME): TextSelector(),
                probatio.Optional(CONF_PERSON): EntitySelector(
                    EntitySelectorConfig(domain="person")
                ),
                probatio.Optional(CONF_ENTITIES): entity_picker(self.hass, multiple=True),
            }
        )

    def _filled(self, subentry: ConfigSubentry) -> Input:
        return {
            CONF_NAME: subentry.title,
            CONF_PERSON: self._entity_id(subentry.data[CONF_PERSON]),
            CONF_ENTITIES: entity_ids(self.hass, subentry.data[CONF_ENTITIES]),
        }

    def _read(self, given: Input, others: list[ConfigSubentry]) -> tuple[str, Input]:
        name = tidy_name(CONF_NAME, given[CONF_NAME])
        if match({one.subentry_id: one.title for one in others}, name):
            raise FormError(CONF_NAME, "name_taken")
        person = key_of(self.hass, given.get(CONF_PERSON, ""))
        keys = input_keys(self.hass, CONF_ENTITIES, given.get(CONF_ENTITIES, ()))
        taken = {
            key
            for one in others
            for key in (one.data[CONF_PERSON], *one.data[CONF_ENTITIES])
            if key
        }
        if shared := taken & {person, *keys}:
            raise FormError("base", "entity_taken", entity=self._entity_id(min(shared)))
        return name, {CONF_PERSON: person, CONF_ENTITIES: keys}
