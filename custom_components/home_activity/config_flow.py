"""Set-up: one screen, with every area that has usable entities already picked."""

from typing import Any

import probatio
from homeassistant.config_entries import (
    ConfigEntry,
    ConfigFlow,
    ConfigFlowResult,
    ConfigSubentryFlow,
)
from homeassistant.core import callback
from homeassistant.helpers.selector import (
    SelectOptionDict,
    SelectSelector,
    SelectSelectorConfig,
    SelectSelectorMode,
)
from homeassistant.helpers.translation import async_get_translations
from homeassistant.util import dt as dt_util

from .common.errors import verbatim
from .const import CONF_AREAS, CONF_RESTORE, DOMAIN, NAME, SUBENTRY_LINK, SUBENTRY_RESIDENT
from .discovery.candidates import async_prepare, usable_entities
from .discovery.choices import with_areas
from .discovery.discover import discover
from .flows.link import LinkFlow
from .flows.options import HomeActivityOptionsFlow
from .flows.resident import ResidentFlow
from .flows.schemas import FormError, areas_schema, complaint, watching_something
from .formats.kept_settings import KeptExport
from .formats.paths import EXPORTS
from .home.guests import GUESTS
from .home.words import word
from .storage.kept_export import async_find_kept


class HomeActivityConfigFlow(ConfigFlow, domain=DOMAIN):
    """Picks the areas."""

    VERSION = 1
    MINOR_VERSION = 2

    @staticmethod
    @callback
    def async_get_options_flow(config_entry: ConfigEntry) -> HomeActivityOptionsFlow:
        """Return the flow for areas, entities and activities."""
        return HomeActivityOptionsFlow()

    @classmethod
    @callback
    def async_get_supported_subentry_types(
        cls, config_entry: ConfigEntry
    ) -> dict[str, type[ConfigSubentryFlow]]:
        """Return the flows for residents and linked entities."""
        return {SUBENTRY_RESIDENT: ResidentFlow, SUBENTRY_LINK: LinkFlow}

    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Offer back what was kept when the integration was deleted, or else show the areas."""
        if user_input is None and (kept := await async_find_kept(self.hass)):
            # The integration is not set up, so its words are not loaded yet.
            await async_get_translations(self.hass, self.hass.config.language, "common", [DOMAIN])
            listed = (
                f"- {self._described(x)}: {verbatim(f'{EXPORTS}/{x.folder.name}')}" for x in kept
            )
            return self.async_show_menu(
                step_id="kept",
                menu_options=["restore", "afresh"],
                description_placeholders={"exports": "\n".join(listed)},
            )
        return await self.async_step_afresh(user_input)

    async_step_kept = async_step_user

    async def async_step_restore(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Set up with the settings, labels and history of a kept export. Of several, ask which."""
        kept = {x.folder.name: self._described(x) for x in await async_find_kept(self.hass)}
        if not kept:
            return await self.async_step_afresh()
        if user_input is None and len(kept) > 1:
            options = [SelectOptionDict(value=name, label=text) for name, text in kept.items()]
            which = SelectSelector(
                SelectSelectorConfig(options=options, mode=SelectSelectorMode.LIST)
            )
            schema = probatio.Schema({probatio.Required(CONF_RESTORE): which})
            return self.async_show_form(step_id="restore", data_schema=schema)
        data = user_input or {CONF_RESTORE: next(iter(kept))}
        return self.async_create_entry(title=NAME, data=data, description="restored")

    def _described(self, kept: KeptExport) -> str:
        kept_at = dt_util.as_local(dt_util.utc_from_timestamp(kept.time))
        return word(self.hass, "kept_export").format(
            date=f"{kept_at:%Y-%m-%d %H:%M}", labels=kept.labels, days=kept.days
        )

    async def async_step_afresh(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Show the areas, and set up with those that are kept."""
        await async_prepare(self.hass, {})
        if not (chosen := sorted(usable_entities(self.hass, {}).keys() - {""})):
            return self.async_abort(reason="no_areas")
        problem = None
        if user_input is not None:
            chosen = user_input[CONF_AREAS]
            options = with_areas(self.hass, {}, chosen)
            try:
                found = watching_something(discover(self.hass, options))
            except FormError as error:
                problem = error
            else:
                return self.async_create_entry(
                    title=NAME,
                    data={},
                    options=options,
                    description="over_limit" if found.over_limit else None,
                    description_placeholders={
                        "watched": str(sum(entity != GUESTS for entity in found.home.entities)),
                        "left_out": str(found.over_limit),
                    },
                )
        return self.async_show_form(
            step_id="user", data_schema=areas_schema(chosen), **complaint(problem)
        )
