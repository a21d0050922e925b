"""Tell what our own output caused, so that it never counts as evidence.

Our entities and triggers act under a context of ours. An automation runs under a child of
its trigger's context and hands that to its scripts, scenes and devices, so the line of
descent can be followed from one automation to the next.
"""

from homeassistant.components.automation import EVENT_AUTOMATION_TRIGGERED, entities_in_automation
from homeassistant.components.script import entities_in_script
from homeassistant.components.script.const import EVENT_SCRIPT_STARTED
from homeassistant.const import ATTR_ENTITY_ID, STATE_UNKNOWN
from homeassistant.core import CALLBACK_TYPE, Context, Event, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from lru import LRU

from .const import DOMAIN
from .engine.home import Entity
from .engine.states import MISSING, Kind, is_on, kind_of

# Several days' worth, for automations that wait before they act.
_REMEMBERED_CONTEXTS = 10_000
_METER_CLASSES = frozenset({"apparent_power", "current", "power"})


class Feedback:
    """The contexts that descend from ours, and the states that they brought about."""

    def __init__(self, hass: HomeAssistant, hidden: dict[str, tuple[str, str]]) -> None:
        self._hass = hass
        self.contexts: LRU[str | None, bool] = LRU(_REMEMBERED_CONTEXTS)
        self.hidden = hidden

    @callback
    def start(self) -> list[CALLBACK_TYPE]:
        """Follow automations and scripts, and return how to stop."""
        return [
            self._hass.bus.async_listen(event, self._run_began)
            for event in (EVENT_AUTOMATION_TRIGGERED, EVENT_SCRIPT_STARTED)
        ]

    @callback
    def claim(self, context: Context | None = None) -> Context:
        """Make a context ours, or return a new one that is."""
        context = context or Context()
        self.contexts[context.id] = True
        return context

    @callback
    def lamp_of(self, entity: Entity) -> str:
        """Return the key of the light whose power an entity measures, if it does."""
        registry = er.async_get(self._hass)
        entry = registry.async_get(entity.id)
        if entity.device_class not in _METER_CLASSES or entry is None or entry.device_id is None:
            return ""
        siblings = er.async_entries_for_device(registry, entry.device_id)
        return next((one.id for one in siblings if one.domain == "light"), "")

    @callback
    def conceal(self, entity: Entity, state: str, shown: str) -> str:
        """Return what stands in for a state that we caused, given the one `shown` so far."""
        if state in MISSING:
            return state
        # A lamp that we switched off may neither count as off nor stay on for ever.
        if is_on(entity, shown) and not is_on(entity, state):
            shown = STATE_UNKNOWN
        if state == shown:
            self.hidden.pop(entity.id, None)
        else:
            self.hidden[entity.id] = (state, shown)
        return shown

    @callback
    def reveal(self, entity: Entity, state: str) -> tuple[str, ...]:
        """Return the states to pass on when a concealed entity changes without our context."""
        caused, shown = self.hidden[entity.id]
        if state in MISSING:
            return (state,)
        # A blind reaches `open`, or a lamp comes back online, long after the context lapsed.
        if state == caused or (
            kind_of(entity) is Kind.BINARY and is_on(entity, state) == is_on(entity, caused)
        ):
            return (shown,)
        del self.hidden[entity.id]
        # The first state after a missing one is no movement, and this change is one.
        return (caused, state) if shown in MISSING else (state,)

    @callback
    def _run_began(self, event: Event) -> None:
        context = event.context
        if context.parent_id in self.contexts or self._consults_us(event):
            self.claim(context)

    def _consults_us(self, event: Event) -> bool:
        """Say whether a run depends on our entities, if only in a condition."""
        find = (
            entities_in_script
            if event.event_type == EVENT_SCRIPT_STARTED
            else entities_in_automation
        )
        registry = er.async_get(self._hass)
        return any(
            (entry := registry.async_get(entity_id)) and entry.platform == DOMAIN
            for entity_id in find(self._hass, event.data.get(ATTR_ENTITY_ID, ""))
        )
