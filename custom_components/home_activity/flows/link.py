"""The form that adds or changes a link from an entity to an activity."""

from collections.abc import Mapping
from typing import Any

import probatio
from homeassistant.config_entries import (
    ConfigSubentry,
)
from homeassistant.const import CONF_STATE
from homeassistant.helpers.selector import TextSelector

from ..const import (
    CONF_ACTIVITY,
    CONF_ENTITY,
    CONF_RESIDENT,
    SUBENTRY_LINK,
    SUBENTRY_RESIDENT,
)
from ..engine.meaning.linkable import can_have_state, is_linkable, needs_state
from ..home.activities import activity_names
from ..home.discovery import describe, key_of
from .schemas import FormError, choice, entity_picker
from .subentries import Input, SubentryForm


class LinkFlow(SubentryForm):
    """A link: while this entity is on, or has this state, that activity is going on."""

    _type = SUBENTRY_LINK

    def _schema(self) -> probatio.Schema:
        fields: dict[Any, Any] = {
            probatio.Required(CONF_ENTITY): entity_picker(
                self.hass, multiple=False, also=["calendar"]
            ),
            probatio.Optional(CONF_STATE): TextSelector(),
            probatio.Required(CONF_ACTIVITY): choice(self._activities()),
        }
        if residents := self._residents():
            fields[probatio.Optional(CONF_RESIDENT)] = choice(residents)
        return probatio.Schema(fields)

    def _filled(self, subentry: ConfigSubentry) -> Input:
        resident = subentry.data[CONF_RESIDENT]
        return {
            **subentry.data,
            CONF_ENTITY: self._entity_id(subentry.data[CONF_ENTITY]),
            CONF_RESIDENT: resident if resident in self._residents() else "",
        }

    def _read(self, given: Input, others: list[ConfigSubentry]) -> tuple[str, Input]:
        entity = describe(self.hass, key_of(self.hass, given[CONF_ENTITY]))
        if entity is None or not is_linkable(entity):
            raise FormError(CONF_ENTITY, "unlinkable_entity")
        state = given.get(CONF_STATE, "").strip()
        if state and not can_have_state(entity, state):
            raise FormError(CONF_STATE, "unknown_state")
        if not state and needs_state(entity):
            raise FormError(CONF_STATE, "state_needed")
        data = {
            CONF_ENTITY: entity.id,
            CONF_ACTIVITY: given[CONF_ACTIVITY],
            CONF_RESIDENT: given.get(CONF_RESIDENT, ""),
            CONF_STATE: state,
        }
        if any(one.data == data for one in others):
            raise FormError("base", "already_linked")
        meaning = (
            self._residents().get(data[CONF_RESIDENT]),
            self._activities()[data[CONF_ACTIVITY]],
        )
        return f"{entity.title} → {': '.join(filter(None, meaning))}", data

    def _activities(self) -> Mapping[str, str]:
        return activity_names(self.hass, self._get_entry().options)

    def _residents(self) -> Mapping[str, str]:
        residents = self._get_entry().get_subentries_of_type(SUBENTRY_RESIDENT)
        return {one.subentry_id: one.title for one in residents}
