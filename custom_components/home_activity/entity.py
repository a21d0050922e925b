"""What all our entities share, and adding and removing them as the home changes."""

from collections import defaultdict
from collections.abc import Callable, Iterable

from homeassistant.core import Context, callback
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.entity import Entity
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.util import slugify
from homeassistant.util.signal_type import SignalType

from .common.exposure import NOT_EXPOSED
from .const import DOMAIN, NAME, SIGNAL_ANSWERS, SIGNAL_LAYOUT, Update
from .coordinator import Coordinator
from .engine.types.home import HOUSEHOLD


class HomeActivityEntity(Entity):
    """An entity of the household's device, or of a resident's."""

    _attr_has_entity_name = True
    _attr_should_poll = False
    _signals: tuple[SignalType[()], ...] = ()

    def __init__(
        self, coordinator: Coordinator, platform: str, key: str, resident: str = HOUSEHOLD
    ) -> None:
        self.coordinator, self.resident = coordinator, resident
        owner = coordinator.layout.residents.get(resident, NAME)
        self._attr_translation_key = key
        self._attr_unique_id = coordinator.own.unique_id(key, resident)
        self._attr_device_info = dr.DeviceInfo(
            identifiers={(DOMAIN, resident or coordinator.own.id_prefix)},
            name=owner,
            entry_type=dr.DeviceEntryType.SERVICE,
        )
        # Only a suggestion, so that the ids in the manual hold in every language.
        self.entity_id = f"{platform}.{slugify(f'{owner} {key}')}"

    def get_initial_entity_options(self) -> er.EntityOptionsType:
        """Start unexposed. By default, Home Assistant gives switches and presence to Assist."""
        return {**(super().get_initial_entity_options() or {}), **NOT_EXPOSED}

    async def async_added_to_hass(self) -> None:
        """Write the state whenever it may have changed."""
        for signal in self._signals:
            self.async_on_remove(async_dispatcher_connect(self.hass, signal, self.publish))

    @callback
    def publish(self, context: Context | None = None) -> None:
        """Write the state under a context of ours, so that its effects are known as feedback."""
        if self.resident not in self.coordinator.layout.everyone:
            return  # It is being removed.
        self.async_set_context(self.coordinator.feedback.claim(context))
        self.async_write_ha_state()


class SummaryEntity(HomeActivityEntity):
    """Shows one of the pipeline's summaries.

    It has no device, so a trigger that targets the household's device is about the household only.
    """

    _signals = (SIGNAL_LAYOUT,)

    def __init__(
        self, coordinator: Coordinator, platform: str, translation_key: str, key: str, name: str
    ) -> None:
        super().__init__(coordinator, platform, key)
        self._key = key
        self._attr_translation_key, self._attr_device_info = translation_key, None
        self.entity_id = f"{platform}.{DOMAIN}_{slugify(name)}"

    @property
    def summary(self) -> str | None:
        """What the summary says, if that is known."""
        answer = self.coordinator.pipeline.summaries.get(self._key)
        return answer.activity if answer else None

    @property
    def available(self) -> bool:
        """False when nothing can be seen."""
        return self.summary is not None or self._key not in self.coordinator.pipeline.summaries

    async def async_added_to_hass(self) -> None:
        """Follow the decisions."""
        await super().async_added_to_hass()
        self._written = self.summary, self.available
        self.async_on_remove(async_dispatcher_connect(self.hass, SIGNAL_ANSWERS, self._answered))

    @callback
    def _answered(self, update: Update) -> None:
        if (state := (self.summary, self.available)) != self._written:
            self._written = state
            self.publish(update.context)


@callback
def follow_layout(
    coordinator: Coordinator,
    add_entities: AddConfigEntryEntitiesCallback,
    platform: str,
    wanted: Callable[[], Iterable[HomeActivityEntity]],
) -> None:
    """Keep a platform's entities to those `wanted`, now and after each change of the home."""
    hass, entry = coordinator.hass, coordinator.entry
    present: dict[str | None, HomeActivityEntity] = {}

    async def replace(old: HomeActivityEntity, new: HomeActivityEntity) -> None:
        if old.hass and old.enabled:
            await old.async_remove()
        add_entities([new], config_subentry_id=new.resident or None)

    @callback
    def reconcile() -> None:
        entities = {entity.unique_id: entity for entity in wanted()}
        registry = er.async_get(hass)
        for registered in er.async_entries_for_config_entry(registry, entry.entry_id):
            if registered.domain == platform and registered.unique_id not in entities:
                registry.async_remove(registered.entity_id)
        for unique_id in present.keys() - entities.keys():
            del present[unique_id]
        new: defaultdict[str, list[HomeActivityEntity]] = defaultdict(list)
        for unique_id, entity in entities.items():
            old = present.setdefault(unique_id, entity)
            if old is entity:
                new[entity.resident].append(entity)
            elif old.translation_placeholders != entity.translation_placeholders:
                present[unique_id] = entity
                entry.async_create_task(hass, replace(old, entity))
        for resident, own in new.items():
            add_entities(own, config_subentry_id=resident or None)

    reconcile()
    entry.async_on_unload(async_dispatcher_connect(hass, SIGNAL_LAYOUT, reconcile))
