"""Tell what our own output caused, so that it never counts as evidence.

Our entities and triggers act under a context of ours. An automation runs under a child of
its trigger's context and hands that to its scripts, scenes and devices, so the line of
descent can be followed from one automation to the next.
"""

from collections.abc import Mapping
from typing import Any

from homeassistant.components.automation import EVENT_AUTOMATION_TRIGGERED
from homeassistant.components.script.const import EVENT_SCRIPT_STARTED
from homeassistant.const import (
    ATTR_DOMAIN,
    ATTR_ENTITY_ID,
    EVENT_CALL_SERVICE,
    STATE_UNKNOWN,
)
from homeassistant.core import CALLBACK_TYPE, Context, Event, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.entity import CONTEXT_RECENT_TIME_SECONDS
from homeassistant.helpers.entity_component import EntityComponent
from lru import LRU

from ..const import DOMAIN
from ..engine.meaning.side_effects import (
    LIGHTING_DOMAINS,
    completes,
    ends_use,
    is_lamp,
    metered_lamp,
)
from ..engine.meaning.states import MISSING
from ..engine.meaning.traits import is_vacuum
from ..engine.types.home import Entity
from ..home.guests import GUESTS_KEY
from ..home.layout import GetLayout
from ..storage.state_store import Saved, StateStore
from .references import refers_to

# Several days' worth, for automations that wait before they act.
_REMEMBERED_CONTEXTS = 10_000


class FeedbackFilter:
    """The contexts that descend from ours, and the states that they brought about.

    `hidden` has, for each entity that our output changed, its true state and its stand-in.
    """

    def __init__(
        self, hass: HomeAssistant, entry_id: str, layout: GetLayout, state: StateStore
    ) -> None:
        self._hass, self._entry_id, self._layout = hass, entry_id, layout
        self._lighting_until = 0.0
        self._contexts: LRU[str | None, bool] = LRU(_REMEMBERED_CONTEXTS)
        saved: Saved[dict[str, tuple[str, str]]] = state.slot(
            "hidden", dict[str, tuple[str, str]], {}
        )
        self.hidden = saved.value

    @callback
    def listen(self) -> list[CALLBACK_TYPE]:
        """Follow automations and scripts, and return how to stop."""
        listen = self._hass.bus.async_listen
        return [
            listen(EVENT_AUTOMATION_TRIGGERED, self._run_began),
            listen(EVENT_SCRIPT_STARTED, self._run_began),
            listen(EVENT_CALL_SERVICE, self._lighting_called, self._is_lighting),
        ]

    @callback
    def claim(self, context: Context | None = None) -> Context:
        """Make a context ours, or return a new one that is."""
        context = context or Context()
        self._contexts[context.id] = True
        return context

    @callback
    def is_ours(self, context: Context) -> bool:
        """Say whether a context is ours, or descends from one that is."""
        return context.id in self._contexts or context.parent_id in self._contexts

    @callback
    def caused(self, entity: Entity, context: Context, now: float) -> bool:
        """Say whether an entity's change is our own doing, and is to be hidden."""
        if self.is_ours(context):
            # A robot that we sent out is no evidence, but the reason to doubt the motion sensors.
            return not is_vacuum(entity)
        # The lamps in a hub's scene or group report under no context.
        return (
            now < self._lighting_until
            and is_lamp(entity)
            and not (context.user_id or context.parent_id)
        )

    @callback
    def lamp_of(self, entity: Entity) -> str:
        """Return the key of the light whose power an entity measures, if it does."""
        registry = er.async_get(self._hass)
        if (entry := registry.async_get(entity.id)) is None or entry.device_id is None:
            return ""
        siblings = er.async_entries_for_device(registry, entry.device_id)
        keys = {one.entity_id: one.id for one in siblings if not one.entity_category}
        return keys[lamp] if (lamp := metered_lamp(entity, keys)) else ""

    @callback
    def conceal(self, entity: Entity, state: str, shown: str) -> str:
        """Return what stands in for a state that we caused, given the one `shown` so far."""
        if state in MISSING:
            return state
        # A lamp that we switched off may neither count as off nor stay on for ever. The same goes
        # for a mode that we ended, and for any state that a link would go on labelling.
        if ends_use(entity, shown, state) or (
            state != shown and entity.id in self._layout().linked
        ):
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
        if completes(entity, caused, state):
            return (self.conceal(entity, state, shown),)
        del self.hidden[entity.id]
        # The first state after a missing one is no movement, and this change is one.
        return (caused, state) if shown in MISSING else (state,)

    @callback
    def _run_began(self, event: Event) -> None:
        if self.is_ours(event.context) or self._consults_us(event):
            self.claim(event.context)

    @callback
    def _is_lighting(self, data: Mapping[str, Any]) -> bool:
        return data[ATTR_DOMAIN] in LIGHTING_DOMAINS

    @callback
    def _lighting_called(self, event: Event) -> None:
        if self.is_ours(event.context):
            self._lighting_until = event.time_fired_timestamp + CONTEXT_RECENT_TIME_SECONDS

    def _consults_us(self, event: Event) -> bool:
        """Say whether a run names something of ours, if only in a condition or a template."""
        hass, entity_id = self._hass, event.data.get(ATTR_ENTITY_ID, "")
        component = hass.data.get(entity_id.partition(".")[0])
        run = component.get_entity(entity_id) if isinstance(component, EntityComponent) else None
        entries = er.async_entries_for_config_entry(er.async_get(hass), self._entry_id)
        # The guests switch is set by the user, so to go by it is not to go by our answers.
        outputs = (one for one in entries if one.translation_key != GUESTS_KEY)
        names = {name for one in outputs for name in (one.entity_id, one.id, one.device_id) if name}
        return refers_to(getattr(run, "raw_config", None), {*names, f"{DOMAIN}.is_doing"})
