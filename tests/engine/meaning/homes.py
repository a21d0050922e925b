"""Homes written as briefly as an entities file."""

from custom_components.home_activity.engine.types.home import Area, Entity, Home


def thing(entity_id, area="", device_class="", **fields):
    return Entity(entity_id, entity_id, area, device_class=device_class, **fields)


def home_of(*entities, areas=(), residents=()):
    named = {entity.area for entity in entities} - {"", *(area.id for area in areas)}
    return Home(entities, (*areas, *(Area(name, name) for name in sorted(named))), residents)
