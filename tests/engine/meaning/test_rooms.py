import pytest

from custom_components.home_activity.engine.meaning.rooms import AREA_KINDS, area_named, guess_kind
from custom_components.home_activity.engine.types.home import Area, Entity, Home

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
    ("kind", "names"),
    {
        "kitchen": "Cucina, Cozinha, Kuchnia, Kök, Køkken, Kjøkken",
        "bathroom": "Bagno padronale, Casa de banho, Łazienka, Badrum, Badeværelse, Baderom",
        "bedroom": "Camera da letto, Quarto, Sypialnia, Sovrum, Soveværelse, Soverom",
        "living_room": "Soggiorno, Sala de estar, Pokój dzienny, Vardagsrum, Dagligstue, Stue",
        "dining_room": "Sala da pranzo, Sala de jantar, Jadalnia, Matsal, Spisestue, Spiseplass",
        "office": "Ufficio, Escritório, Biuro, Arbetsrum, Kontor, Hjemmekontor",
        "hall": "Corridoio, Corredor, Przedpokój, Trapphus, Entré, Gang",
        "utility": "Ripostiglio, Área de serviço, Kotłownia, Tvättstuga, Bryggers, Vaskerom",
        "outdoor": "Giardino, Quintal, Ogród, Trädgård, Have, Hage",
    }.items(),
)
def test_italian_portuguese_polish_swedish_danish_and_norwegian(kind, names):
    assert {guess_kind(Area("a", name), []) for name in names.split(", ")} == {kind}


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("Basement Sitting Area", "living_room"),
        ("Arrière cuisine", "utility"),
        ("Kitchen balcony", "outdoor"),
        ("Bedroom hallway", "hall"),
        ("Bedroom closet", "utility"),
        ("Living room & kitchen", "living_room"),
        ("bedroom2", "bedroom"),
        ("Grandma's Room", "bedroom"),
        ("Kamer van oma", "bedroom"),
        ("Camera", "bedroom"),
        ("Cameras", "other"),
        ("Zimmer 2", "other"),
        ("Craft room", "other"),
        ("Gaming room", "other"),
        ("Bed 2", "bedroom"),
        ("Man cave", "living_room"),
        ("Car", "outdoor"),
        ("Front", "outdoor"),
    ],
)
def test_a_name_is_read_as_a_whole(name, kind):
    assert guess_kind(Area("a", name), []) == kind


def kind_with(name, *entity_ids, **fields):
    return guess_kind(Area("a", name), [Entity(one, one, "a", **fields) for one in entity_ids])


def test_an_area_named_after_a_door_is_outside_it_unless_it_has_the_contact():
    assert kind_with("Front Door", "light.lantern", "camera.front_door") == "outdoor"
    assert kind_with("Front Door", "light.lantern") == "outdoor"
    assert kind_with("Front Door", "light.lantern", "binary_sensor.front_door") == "hall"


def test_one_entity_or_one_device_does_not_decide_a_room():
    assert kind_with("Room 3", "media_player.tv") == "other"
    assert kind_with("Room 3", "sensor.desk_power", "sensor.desk_energy") == "other"
    assert kind_with("Room 3", "sensor.desk_power", "switch.pc", device="plug") == "other"
    assert kind_with("Room 3", "sensor.desk_power", "switch.pc") == "office"


def test_circuits_do_not_make_a_room():
    assert kind_with("Energy", "sensor.office_circuit") == "other"
    assert kind_with("Fusebox", "sensor.office_circuit", "sensor.study_circuit") == "other"


def test_a_room_tracker_names_an_area_or_the_only_room_of_a_kind():
    home = Home((), (Area("k", "Küche"), Area("b", "Kid's Room"), Area("m", "Bedroom")))
    states = ["Küche", "kitchen", "kids_room", "schlafzimmer", "not_home", "unknown"]
    assert [area_named(home, state) for state in states] == ["k", "k", "b", "", "", ""]
