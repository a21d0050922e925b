"""The forms that add or change a resident, suggest their devices, and offer their past back."""

from collections import Counter
from dataclasses import replace

import probatio
from homeassistant.config_entries import ConfigSubentry, SubentryFlowResult
from homeassistant.const import CONF_NAME
from homeassistant.helpers.selector import EntitySelector, EntitySelectorConfig, TextSelector

from ..const import CONF_ENTITIES, CONF_PERSON, CONF_RESIDENT, SUBENTRY_LINK, SUBENTRY_RESIDENT
from ..coordinator import find_coordinator
from ..discovery.entities import key_of
from ..discovery.personal_devices import personal_entities
from ..engine.errors import LimitError
from ..engine.types.home import Resident
from ..home.layout import match
from ..home.words import word
from .schemas import FormError, choice, complaint, entity_ids, entity_picker, input_keys, tidy_name
from .subentries import Input, SubentryForm


class ResidentFlow(SubentryForm):
    """A resident: a name, perhaps a person, and entities that are theirs alone."""

    _type = SUBENTRY_RESIDENT
    _resident: ConfigSubentry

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
        if shared := self._taken() & {person, *keys}:
            raise FormError("base", "entity_taken", entity=self._entity_id(min(shared)))
        return name, {CONF_PERSON: person, CONF_ENTITIES: keys}

    async def _async_accept(self, draft: ConfigSubentry) -> SubentryFlowResult:
        self._resident = draft
        if self._suggestions():
            return await self.async_step_devices()
        return await self.async_step_restore()

    async def async_step_devices(self, user_input: Input | None = None) -> SubentryFlowResult:
        """Suggest the entities of the devices that track the resident's person."""
        problem, filled = None, self._filled(self._resident)
        if user_input is not None:
            picked = [*filled[CONF_ENTITIES], *user_input.get(CONF_ENTITIES, ())]
            try:
                self._resident = self._draft(filled | {CONF_ENTITIES: picked})
            except (FormError, LimitError) as error:
                problem = error
            else:
                return await self.async_step_restore()
        field = {probatio.Optional(CONF_ENTITIES): entity_picker(self.hass, multiple=True)}
        shown = user_input or {CONF_ENTITIES: entity_ids(self.hass, self._suggestions())}
        return self.async_show_form(
            step_id="devices",
            data_schema=self.add_suggested_values_to_schema(probatio.Schema(field), shown),
            **complaint(problem),
        )

    async def async_step_restore(self, user_input: Input | None = None) -> SubentryFlowResult:
        """Offer a new resident the labels and links of one who was removed, and save."""
        entry, draft = self._get_entry(), self._resident
        if old := self._old:
            return self.async_update_and_abort(entry, old, title=draft.title, data=draft.data)
        offers = self._former_residents()
        if offers and user_input is None:
            names = {one.id: text for one, text in offers.items()}
            field = {probatio.Optional(CONF_RESIDENT): choice(names)}
            same = [one.id for one in offers if self._is_same(one)]
            shown = {CONF_RESIDENT: same[-1]} if same else None
            return self.async_show_form(
                step_id="restore",
                data_schema=self.add_suggested_values_to_schema(probatio.Schema(field), shown),
            )
        if (key := (user_input or {}).get(CONF_RESIDENT, "")) not in {one.id for one in offers}:
            return self.async_create_entry(title=draft.title, data=draft.data)
        # Labels, links, the timeline and our entities all go by this id, which a flow cannot set.
        self.hass.config_entries.async_add_subentry(entry, replace(draft, subentry_id=key))
        return self.async_abort(reason="restored")

    def _taken(self) -> set[str]:
        """Return the persons and entities of the other residents."""
        others = (one.data for one in self._others())
        return {key for one in others for key in (one[CONF_PERSON], *one[CONF_ENTITIES]) if key}

    def _suggestions(self) -> set[str]:
        """Return the person's entities, unless the user has already picked among them."""
        data = self._resident.data
        found = set(personal_entities(self.hass, self._entity_id(data[CONF_PERSON])))
        seen = (*data[CONF_ENTITIES], *(self._old.data[CONF_ENTITIES] if self._old else ()))
        return found - self._taken() if found.isdisjoint(seen) else set()

    def _former_residents(self) -> dict[Resident, str]:
        """Describe each removed resident who left labels or links behind."""
        if (coordinator := find_coordinator(self.hass)) is None:
            return {}
        labels = Counter(coordinator.storage.labels.counts())
        links = Counter(
            link.data[CONF_RESIDENT]
            for link in self._get_entry().get_subentries_of_type(SUBENTRY_LINK)
        )
        known, unnamed = coordinator.registry.former_residents, word(self.hass, "removed_resident")
        text = word(self.hass, "left_behind")
        return {
            one: text.format(name=one.name, labels=labels[key], links=links[key])
            for key in sorted({*labels, *links}.difference(coordinator.layout.everyone))
            for one in [known.get(key, Resident(key, unnamed))]
        }

    def _is_same(self, former: Resident) -> bool:
        """Say whether a removed resident had the new one's person or name."""
        person, name = self._resident.data[CONF_PERSON], self._resident.title
        return bool((person and person == former.person) or match({former.id: former.name}, name))
