"""Put the engine's reasons into a language."""

from homeassistant.core import HomeAssistant
from homeassistant.helpers.translation import async_get_translations

from ..const import DOMAIN
from ..engine.explaining.facts import Reason
from ..engine.meaning.rooms import area_named
from ..engine.types.home import DAY, HOUR, MINUTE
from ..home.layout import Layout

# A unit is used from this many of it on, so that "90 min" does not become "1 h".
_UNITS = (("days", DAY, 2), ("hours", HOUR, 2), ("minutes", MINUTE, 1))


class Wording:
    """The sentences of one language, with English for any that it lacks."""

    def __init__(self, texts: dict[str, str]) -> None:
        self._texts = texts

    @classmethod
    async def async_load(cls, hass: HomeAssistant, language: str) -> Wording:
        """Return a language's wording."""
        return cls(await async_get_translations(hass, language, "common", [DOMAIN]))

    def say(self, key: str, **values: object) -> str:
        """Return a text with its values filled in."""
        return self._texts[f"component.{DOMAIN}.common.reason_{key}"].format(**values)

    def reason(self, reason: Reason, layout: Layout) -> str:
        """Return a reason as a sentence."""
        entity, value = layout.entities[reason.entity], reason.value
        if isinstance(value, float):
            digits = f"{round(value, 2):.10g}".replace(".", self.say("decimal_mark"))
            value = f"{digits} {entity.unit}".rstrip()
        elif value and entity.domain == "sensor":
            value = layout.area_names.get(area_named(layout.home, value), value)
        duration = self._duration(reason.seconds)
        return self.say(
            reason.fact,
            name=entity.title,
            area=layout.area_names.get(entity.area, entity.title),
            value=value,
            duration=self.say("at_least", duration=duration) if reason.at_least else duration,
        )

    def _duration(self, seconds: float) -> str:
        for unit, size, least in _UNITS:
            if seconds >= least * size:
                return self.say(unit, count=int(seconds // size))
        return self.say("seconds", count=int(seconds))
