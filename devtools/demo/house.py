"""The rooms, residents and entities of the simulated home."""

from custom_components.home_activity.engine.types.home import Area, Entity, Resident

RESIDENTS = (
    Resident("resident_1", "Resident 1", "person.resident_1"),
    Resident("resident_2", "Resident 2", "person.resident_2"),
)

AREAS = (
    Area("kitchen", "Kitchen", icon="mdi:stove", floor="downstairs"),
    Area("living_room", "Living room", icon="mdi:sofa", floor="downstairs"),
    Area("bedroom", "Bedroom", icon="mdi:bed", floor="upstairs"),
    Area("bathroom", "Bathroom", icon="mdi:shower", floor="upstairs"),
    Area("office", "Office", icon="mdi:desk", floor="upstairs"),
    Area("hall", "Hall", icon="mdi:door", floor="downstairs"),
    *(Area(resident.id, resident.name, resident=resident.id) for resident in RESIDENTS),
)


def _entity(entity_id: str, area: str, name: str, kind: str = "", unit: str = "") -> Entity:
    state_class = "total_increasing" if kind == "water" else "measurement" if unit else ""
    return Entity(entity_id, entity_id, area, name, kind, unit, state_class)


ENTITIES = (
    _entity("binary_sensor.kitchen_motion", "kitchen", "Kitchen motion", "motion"),
    _entity("binary_sensor.fridge_door", "kitchen", "Fridge door", "door"),
    _entity("sensor.stove_power", "kitchen", "Stove power", "power", "W"),
    _entity("sensor.kitchen_tap_water", "kitchen", "Kitchen tap water", "water", "L"),
    _entity("light.kitchen", "kitchen", "Kitchen light"),
    _entity("binary_sensor.living_room_motion", "living_room", "Living room motion", "motion"),
    _entity("binary_sensor.sofa", "living_room", "Sofa", "occupancy"),
    _entity("binary_sensor.dining_table", "living_room", "Dining table", "occupancy"),
    _entity("media_player.tv", "living_room", "TV", "tv"),
    _entity("sensor.living_room_temperature", "living_room", "Temperature", "temperature", "°C"),
    _entity("light.living_room", "living_room", "Living room light"),
    _entity("binary_sensor.bedroom_motion", "bedroom", "Bedroom motion", "motion"),
    _entity("sensor.bedroom_co2", "bedroom", "Bedroom CO2", "carbon_dioxide", "ppm"),
    _entity("binary_sensor.bathroom_motion", "bathroom", "Bathroom motion", "motion"),
    _entity("sensor.bathroom_humidity", "bathroom", "Bathroom humidity", "humidity", "%"),
    _entity("light.bathroom", "bathroom", "Bathroom light"),
    _entity("binary_sensor.office_motion", "office", "Office motion", "motion"),
    _entity("sensor.desk_power", "office", "Desk power", "power", "W"),
    _entity("binary_sensor.hall_motion", "hall", "Hall motion", "motion"),
    _entity("binary_sensor.front_door", "hall", "Front door", "door"),
    _entity("binary_sensor.bed_left", "resident_1", "Bed, left side", "occupancy"),
    _entity("binary_sensor.bed_right", "resident_2", "Bed, right side", "occupancy"),
    *(_entity(resident.person, "", resident.name) for resident in RESIDENTS),
)
