"""Add and change residents, and links from an entity to an activity."""

from abc import abstractmethod
from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

import probatio
from homeassistant.config_entries import (
    ConfigSubentry,
    ConfigSubentryFlow,
    SubentryFlowResult,
)
from homeassistant.const import CONF_NAME, CONF_STATE
from homeassistant.helpers.selector import EntitySelector, EntitySelectorConfig, TextSelector

from ..const import (
    CONF_ACTIVITY,
    CONF_ENTITIES,
    CONF_ENTITY,
    CONF_PERSON,
    CONF_RESIDENT,
    SUBENTRY_LINK,
    SUBENTRY_RESIDENT,
)
from ..engine.errors import LimitError
from ..engine.meaning.states import Kind, is_on, kind_of
from ..home.activities import activity_names
from ..home.discovery import describe, find_home, key_of
from ..home.layout import match
from .schemas import FormError, choice, complaint, entity_ids, entity_picker, input_keys, tidy_name

type Input = dict[str, Any]

_IN_USE_DOMAINS = frozenset({"device_tracker", "media_player", "person", "vacuum"})


class _Flow(ConfigSubentryFlow):
    """One form, both to add a subentry and to change it."""

    _type: str

    @abstractmethod
    def _schema(self) -> probatio.Schema:
        """Return the form."""

    @abstractmethod
    def _filled(self, subentry: ConfigSubentry) -> Input:
        """Return the input that would give a subentry."""

    @abstractmethod
    def _read(self, given: Input, others: list[ConfigSubentry]) -> tuple[str, Input]:
        """Return the title and data for an input, or raise `FormError`."""

    async def async_step_user(self, user_input: Input | None = None) -> SubentryFlowResult:
        """Add one."""
        return self._step(user_input, None)

    async def async_step_reconfigure(self, user_input: Input | None = None) -> SubentryFlowResult:
        """Change one."""
        return self._step(user_input, self._get_reconfigure_subentry())

    def _step(self, given: Input | None, old: ConfigSubentry | None) -> SubentryFlowResult:
        entry, problem = self._get_entry(), None
        if given is not None:
            rest = {key: one for key, one in entry.subentries.items() if one is not old}
            try:
                title, data = self._read(
                    given, [one for one in rest.values() if one.subentry_type == self._type]
                )
                draft = ConfigSubentry(
                    data=MappingProxyType(data),
                    subentry_type=self._type,
                    title=title,
                    unique_id=None,
                )
                find_home(self.hass, entry.options, rest | {draft.subentry_id: draft})
            except (FormError, LimitError) as error:
                problem = error
            else:
                if old:
                    return self.async_update_and_abort(entry, old, title=title, data=data)
                return self.async_create_entry(title=title, data=data)
        elif old:
            given = {field: value for field, value in self._filled(old).items() if value}
        return self.async_show_form(
            step_id="reconfigure" if old else "user",
            data_schema=self.add_suggested_values_to_schema(self._schema(), given),
            **complaint(problem),
        )

    def _entity_id(self, key: str) -> str:
        return next(iter(entity_ids(self.hass, [key])), "")


class ResidentFlow(_Flow):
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


class LinkFlow(_Flow):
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
        if entity is None or kind_of(entity) in {Kind.NUMERIC, Kind.COUNTER, Kind.EVENT}:
            raise FormError(CONF_ENTITY, "unlinkable_entity")
        state = given.get(CONF_STATE, "").strip()
        switches = kind_of(entity) is Kind.BINARY or entity.domain == "calendar"
        if switches and state and is_on(entity, state.casefold()) is None:
            raise FormError(CONF_STATE, "unknown_state")
        if not state and not switches and entity.domain not in _IN_USE_DOMAINS:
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
