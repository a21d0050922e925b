import pytest

from custom_components.home_activity.engine.meaning.roles import Role, role_of
from custom_components.home_activity.engine.meaning.rooms import AREA_KINDS, guess_kind
from custom_components.home_activity.engine.types.home import Area, Entity

NAMES = {
    "kitchen": ["Kitchen", "KÜCHE", "Kueche", "Wohnküche", "Cuisine", "Keuken", "Cocina"],
    "bathroom": ["Bathroom 2", "Bedroom en-suite", "Gästebad", "Salle de bains", "Badkamer", "Baño"],
    "toilet": ["Guest toilet", "Gäste-WC", "Toilettes", "Aseo"],
    "bedroom": ["master_bedroom", "Elternschlafzimmer", "Chambre d'amis", "Slaapkamer", "Habitación"],
    "living_room": ["Living Room", "Wohnzimmer", "Séjour", "Woonkamer", "Salón"],
    "dining_room": ["Dining room", "Esszimmer", "Salle à manger", "Eetkamer", "Comedor"],
    "office": ["Study", "Büro", "Bureau", "Werkkamer", "Despacho"],
    "hall": ["Upstairs landing", "Flur", "Entrée", "Overloop", "Pasillo"],
    "utility": ["Laundry", "Waschküche", "Buanderie", "Bijkeuken", "Lavadero"],
    "outdoor": ["Backyard", "Außen", "Jardin", "Achtertuin", "Terraza"],
    "other": ["Room 3", "Badminton", "客厅", ""],
}  # fmt: skip


@pytest.mark.parametrize("kind", AREA_KINDS)
def test_an_area_is_known_by_its_name_in_five_languages(kind):
    assert {name: guess_kind(Area("a", name), []) for name in NAMES[kind]} == dict.fromkeys(
        NAMES[kind], kind
    )


def test_a_floor_in_the_name_does_not_hide_the_room():
    assert guess_kind(Area("a", "Basement bathroom"), []) == "bathroom"
    assert guess_kind(Area("a", "Attic bedroom"), []) == "bedroom"
    assert guess_kind(Area("a", "Garden office"), []) == "office"


def test_the_users_choice_beats_the_name_which_beats_the_icon():
    assert guess_kind(Area("a", "Kitchen", kind="office"), []) == "office"
    assert guess_kind(Area("a", "Kitchen", icon="mdi:sofa"), []) == "kitchen"
    assert guess_kind(Area("a", "Room 3", icon="mdi:bed-king-outline"), []) == "bedroom"


def test_a_nameless_area_is_known_by_its_own_entities():
    entities = [
        Entity("1", "sensor.backofen_leistung", "a"),
        Entity("2", "binary_sensor.0x00158d", "a", name="Kühlschrank"),
        Entity("3", "media_player.tv", "a"),
        *(Entity(f"b{n}", f"binary_sensor.bed_{n}", "b") for n in range(3)),
    ]
    assert guess_kind(Area("a", "Room 3"), entities) == "kitchen"


@pytest.mark.parametrize(
    ("entity_id", "device_class", "room", "role"),
    [
        ("binary_sensor.haustur", "door", "hall", Role.EXIT),
        ("binary_sensor.voordeur_contact", "opening", "living_room", Role.EXIT),
        ("binary_sensor.porte_d_entree", "", "other", Role.EXIT),
        ("lock.nuki", "", "hall", Role.EXIT),
        ("binary_sensor.front_door_motion", "motion", "outdoor", None),
        ("binary_sensor.front_door_doorbell", "", "hall", None),
        ("binary_sensor.front_door_battery", "battery", "hall", None),
        ("binary_sensor.bedroom_door", "door", "hall", Role.DOOR),
        ("binary_sensor.hall_cupboard_door", "door", "hall", Role.HANDLED),
        ("binary_sensor.cat_flap", "opening", "hall", None),
        ("binary_sensor.cama", "occupancy", "bedroom", Role.BED),
        ("binary_sensor.bedroom_bed_left", "", "bedroom", Role.BED),
        ("binary_sensor.bed_room_presence", "occupancy", "bedroom", Role.MOTION),
        ("binary_sensor.bed_motion", "motion", "bedroom", Role.MOTION),
        ("binary_sensor.tv_room_motion", "motion", "living_room", Role.MOTION),
        ("binary_sensor.canape", "occupancy", "living_room", Role.SEAT),
        ("binary_sensor.koelkast", "door", "kitchen", Role.FOOD),
        ("binary_sensor.dishwasher", "running", "kitchen", None),
        ("binary_sensor.sink_leak", "moisture", "bathroom", None),
        ("binary_sensor.toilet_motion", "motion", "toilet", Role.MOTION),
        ("binary_sensor.shower_room_motion", "motion", "bathroom", Role.MOTION),
        ("sensor.horno", "power", "kitchen", Role.COOKER),
        ("sensor.fridge_power", "power", "kitchen", None),
        ("sensor.fernseher_leistung", "power", "living_room", Role.TV),
        ("sensor.humidite", "humidity", "bathroom", Role.STEAM),
        ("sensor.humidity", "humidity", "bedroom", None),
        ("media_player.lg_webos", "tv", "living_room", Role.TV),
        ("media_player.sonos", "speaker", "living_room", None),
        ("switch.deckenlicht", "", "kitchen", Role.LIGHT),
        ("switch.tv_plug", "outlet", "living_room", None),
    ],
)
def test_an_entity_gets_its_role_from_its_class_name_and_room(entity_id, device_class, room, role):
    assert role_of(Entity("e", entity_id, "a", device_class=device_class), room) is role
