"""What all our entities share, and adding and removing them as the home changes."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple

from homeassistant.core import Context, callback
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.entity import Entity
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.util import slugify
from homeassistant.util.signal_type import SignalType

from .common.exposure import NOT_EXPOSED
from .const import (
    DOMAIN,
    LOGGER,
    NAME,
    SIGNAL_LAYOUT,
    SIGNAL_MODEL,
    SIGNAL_RELEVANCE,
    SIGNAL_SNAPSHOT,
    Update,
)
from .coordinator import Coordinator
from .engine.subjects import Part, Subject, answer_of
from .engine.types.answers import Answer, Snapshot
from .engine.types.home import HOUSEHOLD, MINUTE, Area
from .home.subjects import key_of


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


class _Content(NamedTuple):
    """What a `SnapshotEntity` shows."""

    available: bool
    essentials: object
    number: float
    rest: object


class SnapshotEntity(HomeActivityEntity):
    """Shows what the latest snapshot says of one subject.

    It is written at once when its essentials change. A detail, such as a confidence, is written on
    the whole minute if it has really changed, as each write adds a row to the recorder.
    """

    _signals: tuple[SignalType[()], ...] = (SIGNAL_LAYOUT,)
    _real_change = 0.1
    _logs_availability = False

    def __init__(
        self,
        coordinator: Coordinator,
        platform: str,
        key: str,
        subject: Subject,
        resident: str = HOUSEHOLD,
    ) -> None:
        super().__init__(coordinator, platform, key, resident)
        self.subject = subject

    @property
    def snapshot(self) -> Snapshot:
        """The latest snapshot."""
        return self.coordinator.pipeline.snapshot

    @property
    def answer(self) -> Answer | None:
        """What the snapshot says of the subject, if it covers it."""
        return answer_of(self.snapshot, self.subject)

    @property
    def activity(self) -> str | None:
        """The answer's activity or mode, if that is known."""
        return answer.activity if (answer := self.answer) else None

    @property
    def available(self) -> bool:
        """False when nothing can be seen."""
        return (answer := self.answer) is None or answer.activity is not None

    async def async_added_to_hass(self) -> None:
        """Follow the snapshots."""
        await super().async_added_to_hass()
        self._written = self._content()
        self.async_on_remove(async_dispatcher_connect(self.hass, SIGNAL_SNAPSHOT, self._follow))

    @callback
    def publish(self, context: Context | None = None) -> None:
        """Write the state, and remember what was written."""
        before, self._written = self._written, self._content()
        if self._logs_availability and self.available != before.available:
            LOGGER.info("%s is %s", self.entity_id, "back" if self.available else "unavailable")
        super().publish(context)

    def _essentials(self) -> object:
        return self.activity

    def _details(self) -> tuple[float, object]:
        """Return a number that changes a little all the time, and anything else that can wait."""
        return 0.0, None

    def _content(self) -> _Content:
        return _Content(self.available, self._essentials(), *self._details())

    @callback
    def _follow(self, update: Update) -> None:
        written = self._written
        if self._essentials() != written.essentials or self.available != written.available:
            self.publish(update.context)
        elif not update.snapshot.time % MINUTE:
            number, rest = self._details()
            if abs(number - written.number) >= self._real_change or rest != written.rest:
                self.publish()


class SummaryEntity(SnapshotEntity):
    """Shows something about nobody in particular.

    It has no device, so a trigger that targets the household's device is about the household only.
    """

    def __init__(
        self,
        coordinator: Coordinator,
        platform: str,
        translation_key: str,
        subject: Subject,
        name: str,
        key: str = "",
    ) -> None:
        super().__init__(coordinator, platform, key or key_of(subject), subject)
        self._attr_translation_key, self._attr_device_info = translation_key, None
        self.entity_id = f"{platform}.{DOMAIN}_{slugify(name)}"


class AreaEntity(SummaryEntity):
    """Shows something about one area."""

    def __init__(
        self,
        coordinator: Coordinator,
        platform: str,
        translation_key: str,
        area: Area,
        name: str,
        key: str = "",
    ) -> None:
        subject = Subject(Part.AREA, area.id)
        super().__init__(coordinator, platform, translation_key, subject, name, key)
        self._attr_translation_placeholders = {"area": area.name}
        self._is_new = not coordinator.own.find(platform, key or key_of(subject))

    @property
    def entity_registry_enabled_default(self) -> bool:
        """Whether the model can tell if anyone is in the area."""
        return self.answer is not None

    async def async_added_to_hass(self) -> None:
        """Put a new entity in its area, so that triggers can target that."""
        await super().async_added_to_hass()
        self._place()

    @callback
    def add_to_platform_abort(self) -> None:
        """Put an entity that starts disabled in its area too."""
        self._place()
        super().add_to_platform_abort()

    def _place(self) -> None:
        if self._is_new and self.registry_entry:
            self._is_new = False
            er.async_get(self.hass).async_update_entity(self.entity_id, area_id=self.subject.id)


@callback
def follow_layout(
    coordinator: Coordinator,
    add_entities: AddConfigEntryEntitiesCallback,
    platform: str,
    wanted: Callable[[], Iterable[HomeActivityEntity]],
) -> None:
    """Keep a platform's entities to those `wanted`, now and after each change of the home.

    An entity that started disabled is enabled once it would start enabled.
    """
    hass, entry = coordinator.hass, coordinator.entry
    registry = er.async_get(hass)
    present: dict[str | None, HomeActivityEntity] = {}

    async def replace(old: HomeActivityEntity, new: HomeActivityEntity) -> None:
        if old.hass and old.enabled:
            await old.async_remove()
        add_entities([new], config_subentry_id=new.resident or None)

    @callback
    def reconcile() -> None:
        entities = {entity.unique_id: entity for entity in wanted()}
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

    @callback
    def enable() -> None:
        due = [
            registered
            for registered in er.async_entries_for_config_entry(registry, entry.entry_id)
            if registered.domain == platform
            and registered.disabled_by is er.RegistryEntryDisabler.INTEGRATION
            and (entity := present.get(registered.unique_id))
            and entity.entity_registry_enabled_default
        ]
        if due and not entry.pref_disable_new_entities:
            for registered in due:
                # From any other state, Home Assistant would reload the integration in 30 seconds.
                for disabler in (er.RegistryEntryDisabler.CONFIG_ENTRY, None):
                    registry.async_update_entity(registered.entity_id, disabled_by=disabler)
                del present[registered.unique_id]
            reconcile()

    reconcile()
    entry.async_on_unload(async_dispatcher_connect(hass, SIGNAL_LAYOUT, reconcile))
    for signal in (SIGNAL_MODEL, SIGNAL_RELEVANCE):
        entry.async_on_unload(async_dispatcher_connect(hass, signal, enable))
