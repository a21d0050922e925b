"""Options: the areas, each area's kind and entities, the persons, the activities and the limits."""

from collections import Counter
from collections.abc import Callable
from typing import Any

import probatio
from homeassistant.config_entries import ConfigFlowResult, OptionsFlow
from homeassistant.const import CONF_NAME, UnitOfTime
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers.selector import (
    EntitySelector,
    EntitySelectorConfig,
    NumberSelector,
    NumberSelectorConfig,
    NumberSelectorMode,
    SelectSelector,
    SelectSelectorConfig,
    SelectSelectorMode,
    TextSelector,
)

from ..common.errors import verbatim
from ..const import (
    CONF_ACTIVITIES,
    CONF_ACTIVITY,
    CONF_AREA,
    CONF_AREAS,
    CONF_ENTITIES,
    CONF_EXCLUDED_AREAS,
    CONF_KIND,
    SUBENTRY_LINK,
    SUBENTRY_RESIDENT,
)
from ..coordinator import find_coordinator
from ..discovery.candidates import chosen_entities, room_of, usable_entities
from ..discovery.choices import with_areas, with_entities, with_kind
from ..discovery.entities import describe
from ..engine.errors import LimitError
from ..engine.limits import check_limit
from ..engine.meaning.rooms import AREA_KINDS, guess_kind
from ..engine.routine.unusual import TIMED_KINDS
from ..engine.types.home import BUILT_IN_ACTIVITIES
from ..home.activities import RESERVED, activity_names, added_activity_id, with_activity
from ..home.layout import match
from ..routine.routines import CONF_LIMITS
from .schemas import (
    FormError,
    areas_schema,
    checked_size,
    choice,
    complaint,
    discover_again,
    entity_ids,
    entity_picker,
    input_keys,
    tidy_name,
    unchosen,
    watching_something,
)

type Input = dict[str, Any]

_KINDS = SelectSelector(
    SelectSelectorConfig(
        options=list(AREA_KINDS), translation_key="area_kind", mode=SelectSelectorMode.DROPDOWN
    )
)
_MINUTES = NumberSelector(
    NumberSelectorConfig(
        min=15, max=720, unit_of_measurement=UnitOfTime.MINUTES, mode=NumberSelectorMode.BOX
    )
)


class HomeActivityOptionsFlow(OptionsFlow):
    """A menu of small forms. A change applies at once, with no reload."""

    _area: ar.AreaEntry

    async def async_step_init(self, user_input: Input | None = None) -> ConfigFlowResult:
        """Show the menu."""
        steps = ["areas", "pick_area", "persons", "add_activity", "rename_activity"]
        if self._own_activities():
            steps.append("remove_activity")
        return self.async_show_menu(step_id="init", menu_options=[*steps, "limits"])

    async def async_step_areas(self, user_input: Input | None = None) -> ConfigFlowResult:
        """Choose the areas."""
        options = self.config_entry.options
        watched = sorted(set(chosen_entities(self.hass, options).values()) - {""})
        return self._form(
            "areas",
            areas_schema(watched),
            user_input,
            lambda given: self._checked(with_areas(self.hass, options, given[CONF_AREAS])),
        )

    async def async_step_pick_area(self, user_input: Input | None = None) -> ConfigFlowResult:
        """Choose the area to edit."""
        areas = ar.async_get(self.hass).areas
        if user_input is not None and user_input[CONF_AREA] in areas:
            self._area = areas[user_input[CONF_AREA]]
            return await self.async_step_area()
        excluded = self.config_entry.options.get(CONF_EXCLUDED_AREAS, ())
        names = {area.id: area.name for area in areas.values() if area.id not in excluded}
        schema = probatio.Schema({unchosen(CONF_AREA): choice(names)})
        return self.async_show_form(step_id="pick_area", data_schema=schema, last_step=False)

    async def async_step_area(self, user_input: Input | None = None) -> ConfigFlowResult:
        """Correct an area's kind, and choose its entities."""
        hass, entry, area = self.hass, self.config_entry, self._area
        home = discover_again(hass, entry).home
        entities = [entity for entity in home.entities if entity.area == area.id]
        keys, room = {entity.id for entity in entities}, room_of(area, entry.options)
        kind = guess_kind(room, entities)
        owners = {
            key: resident.title
            for resident in entry.get_subentries_of_type(SUBENTRY_RESIDENT)
            for key in resident.data[CONF_ENTITIES]
        }

        def apply(given: Input) -> Input:
            picked = input_keys(hass, CONF_ENTITIES, given.get(CONF_ENTITIES, ()))
            if own := next((key for key in picked if key in owners), None):
                [entity] = entity_ids(hass, [own])
                raise FormError(CONF_ENTITIES, "own_entity", entity=entity, resident=owners[own])
            take, leave = set(picked) - keys, keys.difference(picked)
            options = with_entities(hass, entry.options, area.id, take=take, leave=leave)
            if given[CONF_KIND] != kind:
                options = with_kind(options, area.id, given[CONF_KIND])
            return self._checked(options)

        schema = probatio.Schema(
            {
                probatio.Required(CONF_KIND, default=kind): _KINDS,
                probatio.Required(CONF_ENTITIES, default=entity_ids(hass, keys)): entity_picker(
                    hass, multiple=True
                ),
            }
        )
        return self._form("area", schema, user_input, apply, area=verbatim(area.name))

    async def async_step_persons(self, user_input: Input | None = None) -> ConfigFlowResult:
        """Choose the persons whose being at home means that someone is in."""
        hass, options = self.hass, self.config_entry.options
        roaming = (describe(hass, key) for key in usable_entities(hass, options).get("", ()))
        persons = {one.id: one.entity_id for one in roaming if one and one.domain == "person"}
        chosen = entity_ids(hass, persons.keys() & chosen_entities(hass, options).keys())

        def apply(given: Input) -> Input:
            take = {key for key, one in persons.items() if one in given[CONF_ENTITIES]}
            leave = persons.keys() - take
            return self._checked(with_entities(hass, options, "", take=take, leave=leave))

        picker = EntitySelector(EntitySelectorConfig(domain="person", multiple=True))
        schema = probatio.Schema({probatio.Required(CONF_ENTITIES, default=chosen): picker})
        return self._form("persons", schema, user_input, apply)

    async def async_step_add_activity(self, user_input: Input | None = None) -> ConfigFlowResult:
        """Add an activity."""
        names = activity_names(self.hass, self.config_entry.options)

        def apply(given: Input) -> Input:
            check_limit("activities", len(names) + 1)
            activity = added_activity_id(self.hass, self.config_entry.options, given[CONF_NAME])
            return self._named(activity, given[CONF_NAME])

        schema = probatio.Schema({probatio.Required(CONF_NAME): TextSelector()})
        return self._form("add_activity", schema, user_input, apply)

    async def async_step_rename_activity(self, user_input: Input | None = None) -> ConfigFlowResult:
        """Rename an activity. Its id stays, and so do its labels and automations."""
        names = activity_names(self.hass, self.config_entry.options)
        schema = probatio.Schema(
            {
                unchosen(CONF_ACTIVITY): choice(names),
                probatio.Required(CONF_NAME): TextSelector(),
            }
        )
        return self._form(
            "rename_activity",
            schema,
            user_input,
            lambda given: self._named(given[CONF_ACTIVITY], given[CONF_NAME]),
        )

    async def async_step_remove_activity(self, user_input: Input | None = None) -> ConfigFlowResult:
        """Remove an activity that nothing uses."""
        entry = self.config_entry
        if (coordinator := find_coordinator(self.hass)) is None:
            return self.async_abort(reason="not_loaded")

        labels, everyone = coordinator.storage.labels.snapshot(), coordinator.layout.everyone
        labelled = await self.hass.async_add_executor_job(
            Counter, (label.activity for label in labels if label.resident in everyone)
        )

        def apply(given: Input) -> Input:
            gone = given[CONF_ACTIVITY]
            links = [
                link.data[CONF_ACTIVITY] for link in entry.get_subentries_of_type(SUBENTRY_LINK)
            ]
            if uses := labelled[gone] + links.count(gone):
                raise FormError(CONF_ACTIVITY, "activity_in_use", count=str(uses))
            return with_activity(self.hass, entry.options, gone, None)

        schema = probatio.Schema({unchosen(CONF_ACTIVITY): choice(self._own_activities())})
        return self._form("remove_activity", schema, user_input, apply)

    async def async_step_limits(self, user_input: Input | None = None) -> ConfigFlowResult:
        """Set after how long something is unusual. A limit that is left empty is learnt."""
        options = self.config_entry.options
        schema = self.add_suggested_values_to_schema(
            probatio.Schema({probatio.Optional(kind): _MINUTES for kind in TIMED_KINDS}),
            options.get(CONF_LIMITS),
        )
        return self._form(
            "limits", schema, user_input, lambda given: options | {CONF_LIMITS: given}
        )

    def _form(
        self,
        step: str,
        schema: probatio.Schema,
        user_input: Input | None,
        apply: Callable[[Input], Input],
        **placeholders: str,
    ) -> ConfigFlowResult:
        """Save the options that `apply` makes of the input, or show the form and what is wrong."""
        problem = None
        if user_input is not None:
            try:
                return self.async_create_entry(data=apply(user_input))
            except (FormError, LimitError) as error:
                problem = error
        return self.async_show_form(
            step_id=step,
            data_schema=self.add_suggested_values_to_schema(schema, user_input),
            **complaint(problem, **placeholders),
        )

    def _checked(self, options: Input) -> Input:
        entry = self.config_entry
        watching_something(checked_size(self.hass, options, entry.subentries, entry))
        return options

    def _named(self, activity: str, text: str) -> Input:
        options, name = self.config_entry.options, tidy_name(CONF_NAME, text)
        others = activity_names(self.hass, options) | {word: word for word in RESERVED}
        others.pop(activity, None)
        if match(others, name) is not None:
            raise FormError(CONF_NAME, "name_taken")
        return with_activity(self.hass, options, activity, name)

    def _own_activities(self) -> dict[str, str]:
        named = self.config_entry.options.get(CONF_ACTIVITIES, {})
        return {key: name for key, name in named.items() if key not in BUILT_IN_ACTIVITIES}
