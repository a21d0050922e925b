"""The form that adds or changes a link from an entity to an activity."""

from collections.abc import Mapping
from typing import Any

import probatio
from homeassistant.config_entries import ConfigSubentry, SubentryFlowResult
from homeassistant.const import CONF_STATE, STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.helpers.selector import StateSelector, StateSelectorConfig

from ..common.errors import verbatim
from ..const import CONF_ACTIVITY, CONF_ENTITY, CONF_RESIDENT, SUBENTRY_LINK, SUBENTRY_RESIDENT
from ..discovery.entities import describe, key_of
from ..engine.meaning.linkable import is_linkable, needs_state
from ..engine.supervision.links import Link
from ..engine.types.home import MINUTE, Entity
from ..home.activities import activity_names
from ..home.link_states import can_occur, known_states
from ..home.link_titles import link_title
from .link_history import DAYS, async_preview
from .schemas import FormError, choice, entity_picker, unchosen
from .subentries import Input, SubentryForm


class _StateOfEntity(StateSelector):
    """Lists the states of whichever entity is picked in the same form."""

    def serialize(self) -> dict[str, Any]:
        """Add the field's context, for which a flow's schema has no place of its own."""
        return {**super().serialize(), "context": {"filter_entity": CONF_ENTITY}}


_STATE = _StateOfEntity(StateSelectorConfig(hide_states=[STATE_UNAVAILABLE, STATE_UNKNOWN]))


class LinkFlow(SubentryForm):
    """A link: while this entity is on, or has this state, that activity is going on."""

    _type = SUBENTRY_LINK
    _entity: Entity

    def _schema(self) -> probatio.Schema:
        fields: dict[Any, Any] = {
            probatio.Required(CONF_ENTITY): entity_picker(
                self.hass, multiple=False, also=["calendar"]
            ),
            probatio.Optional(CONF_STATE): _STATE,
            unchosen(CONF_ACTIVITY): choice(self._activities()),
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
        if state and not can_occur(self.hass, entity, state):
            states = known_states(self.hass, entity)
            raise FormError(CONF_STATE, "unknown_state", states=", ".join(states) or "…")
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
        self._entity = entity
        resident = self._residents().get(data[CONF_RESIDENT])
        return link_title(entity.title, resident, self._activities()[data[CONF_ACTIVITY]]), data

    async def _async_accept(self, draft: ConfigSubentry) -> SubentryFlowResult:
        """Save the link, and say how much history it labels."""
        labels = await async_preview(self.hass, self._entity, Link(**draft.data))
        outcome = "labels_history" if labels else "labels_nothing"
        figures = {
            "entity": verbatim(self._entity.title),
            "count": str(len(labels)),
            "time": _hours_and_minutes(sum(label.end - label.start for label in labels)),
            "days": str(DAYS),
        }
        if old := self._old:
            self.hass.config_entries.async_update_subentry(
                self._get_entry(), old, title=draft.title, data=draft.data
            )
            return self.async_abort(reason=outcome, description_placeholders=figures)
        return self.async_create_entry(
            title=draft.title,
            data=draft.data,
            description=outcome,
            description_placeholders=figures,
        )

    def _activities(self) -> Mapping[str, str]:
        return activity_names(self.hass, self._get_entry().options)

    def _residents(self) -> Mapping[str, str]:
        residents = self._get_entry().get_subentries_of_type(SUBENTRY_RESIDENT)
        return {one.subentry_id: one.title for one in residents}


def _hours_and_minutes(seconds: float) -> str:
    hours, minutes = divmod(round(seconds / MINUTE), 60)
    return f"{hours} h {minutes} min" if hours else f"{minutes} min"
