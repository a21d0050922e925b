"""What the forms for residents and for links share."""

from abc import abstractmethod
from types import MappingProxyType
from typing import Any

import probatio
from homeassistant.config_entries import (
    SOURCE_RECONFIGURE,
    ConfigSubentry,
    ConfigSubentryFlow,
    SubentryFlowResult,
)

from ..engine.errors import LimitError
from .schemas import FormError, checked_size, complaint, entity_ids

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

    @abstractmethod
    async def _async_accept(self, draft: ConfigSubentry) -> SubentryFlowResult:
        """Save what the form gave, or ask more."""

    @property
    def _old(self) -> ConfigSubentry | None:
        """The subentry that is being changed, if one is."""
        return self._get_reconfigure_subentry() if self.source == SOURCE_RECONFIGURE else None

    async def async_step_user(self, user_input: Input | None = None) -> SubentryFlowResult:
        """Add one."""
        return await self._async_step(user_input)

    async def async_step_reconfigure(self, user_input: Input | None = None) -> SubentryFlowResult:
        """Change one."""
        return await self._async_step(user_input)

    async def _async_step(self, given: Input | None) -> SubentryFlowResult:
        old, problem = self._old, None
        if given is not None:
            try:
                draft = self._draft(given)
            except (FormError, LimitError) as error:
                problem = error
            else:
                return await self._async_accept(draft)
        elif old:
            given = {field: value for field, value in self._filled(old).items() if value}
        return self.async_show_form(
            step_id="reconfigure" if old else "user",
            data_schema=self.add_suggested_values_to_schema(self._schema(), given),
            **complaint(problem),
        )

    def _others(self) -> list[ConfigSubentry]:
        found = self._get_entry().get_subentries_of_type(self._type)
        return [one for one in found if one is not self._old]

    def _draft(self, given: Input) -> ConfigSubentry:
        """Return the subentry for an input, or raise `FormError` or `LimitError`."""
        entry = self._get_entry()
        title, data = self._read(given, self._others())
        draft = ConfigSubentry(
            data=MappingProxyType(data), subentry_type=self._type, title=title, unique_id=None
        )
        rest = {key: one for key, one in entry.subentries.items() if one is not self._old}
        checked_size(self.hass, entry.options, rest | {draft.subentry_id: draft}, entry)
        return draft

    def _entity_id(self, key: str) -> str:
        return next(iter(entity_ids(self.hass, [key])), "")
