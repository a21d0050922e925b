"""What the forms for residents and for links share."""

from abc import abstractmethod
from types import MappingProxyType
from typing import Any

import probatio
from homeassistant.config_entries import (
    ConfigSubentry,
    ConfigSubentryFlow,
    SubentryFlowResult,
)

from ..engine.errors import LimitError
from ..home.discovery import find_home
from .schemas import FormError, complaint, entity_ids

type Input = dict[str, Any]


class SubentryForm(ConfigSubentryFlow):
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
