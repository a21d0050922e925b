"""What rooms and things are called in English, German, French, Dutch and Spanish.

A term is written without accents and matches whole words. A `*` lets it run on into a
compound, as German and Dutch need, and `_` is a space that may be left out.
"""

import re
import unicodedata

_STROKED = str.maketrans({"ł": "l", "ø": "o", "æ": "ae", "œ": "oe"})


def unaccented(text: str) -> str:
    """Return a text in lower case, with the accents taken off its Latin letters."""
    letters = unicodedata.normalize("NFKD", text.casefold().translate(_STROKED))
    return re.sub("[\u0300-\u036f]", "", letters)


def plain(text: str) -> str:
    """Reduce a name or an entity id to its lower-case, unaccented words."""
    return " ".join(re.findall("[a-z]+", unaccented(text)))


def _any(*languages: str) -> re.Pattern[str]:
    terms = "|".join(" ".join(languages).split()).replace("*", "[a-z]*").replace("_", " ?")
    return re.compile(rf"\b(?:{terms})s?\b")


# The first match wins: a "bedroom ensuite" is no bedroom, nor a "garden office" outdoors.
ROOMS = {
    "bathroom": _any(
        "bath bath_room shower en_suite wash_room",
        "*bad badezimmer dusche",
        "salle_de_bain salle_d_eau sdb douche",
        "badkamer",
        "bano ducha",
    ),
    "toilet": _any(
        "*toilet *toilette *wc water_closet loo lavatory rest_room powder_room cloak_room",
        "*klo aseo retrete",
    ),
    "kitchen": _any("kitchen*", "kuche kueche wohnkuche", "cuisine", "keuken woonkeuken", "cocina"),
    "bedroom": _any(
        "bed_room nursery guest_room kid_s_room child_s_room children_s_room",
        "*schlaf* kinderzimmer gastezimmer gaestezimmer",
        "chambre",
        "*slaapkamer kinderkamer logeerkamer babykamer",
        "dormitorio habitacion recamara alcoba",
    ),
    "living_room": _any(
        "living living_room lounge family_room sitting_room tv_room media_room den",
        "wohn* stube",
        "salon sejour",
        "woonkamer huiskamer zitkamer",
        "sala estar",
    ),
    "dining_room": _any(
        "dining dining_room",
        "esszimmer essbereich",
        "salle_a_manger",
        "eetkamer",
        "comedor",
    ),
    "office": _any(
        "office study",
        "*buro *buero arbeitszimmer",
        "bureau",
        "*kantoor werkkamer studeerkamer",
        "oficina despacho estudio",
    ),
    "hall": _any(
        "hall hallway entrance entry entryway foyer corridor landing lobby stair* mud_room",
        "*flur diele *eingang treppe* korridor windfang",
        "entree couloir palier escalier vestibule",
        "hal gang overloop trap",
        "entrada pasillo recibidor vestibulo escalera",
    ),
    "utility": _any(
        "laundry utility garage basement cellar attic storage pantry shed workshop boiler",
        "waschkuche waschkueche *keller *speicher dachboden hauswirtschaft* hwr abstell* werkstatt",
        "buanderie cave cellier grenier sous_sol atelier",
        "bijkeuken wasruimte washok *kelder zolder berging schuur meterkast",
        "lavadero lavanderia garaje sotano trastero despensa",
    ),
    "outdoor": _any(
        "garden *yard outside outdoor patio porch balcony terrace deck driveway pool",
        "*garten balkon *terrasse aussen* draussen hof einfahrt",
        "jardin balcon exterieur dehors piscine",
        "*tuin buiten terras oprit",
        "terraza exterior piscina",
    ),
}

ICONS = {
    "utility": _any("washing_machine tumble_dryer garage tools"),
    "bathroom": _any("shower bathtub"),
    "toilet": _any("toilet paper_roll"),
    "hall": _any("door stairs coat_rack"),
    "outdoor": _any("tree flower grass balcony grill pool"),
    "kitchen": _any("stove fridge countertop chef_hat pot kettle"),
    "bedroom": _any("bed"),
    "living_room": _any("sofa television fireplace"),
    "dining_room": _any("silverware table_chair table_furniture"),
    "office": _any("desk desktop laptop monitor briefcase"),
}

ROOM_PHRASE = re.compile(r"\b(?:bed|shower|tv) room\b")
EXIT = _any(
    "front_door main_door back_door house_door flat_door apartment_door entrance entry exit",
    "haustu* wohnungstu* *eingang* hintertu*",
    "entree porte_principale",
    "voordeur achterdeur buitendeur",
    "entrada puerta_principal",
)
DOOR = _any("*door", "*tur *ture *tuer *tuere", "porte", "*deur", "puerta")
WINDOW = _any("window", "*fenster", "fenetre velux", "*raam", "ventana")
BED = _any("bed mattress in_bed", "*bett matratze", "lit matelas", "matras", "cama colchon")
SEAT = _any(
    "couch sofa *chair seat recliner",
    "*sessel *stuhl",
    "canape fauteuil chaise",
    "bank zetel *stoel",
    "sillon silla",
)
DESK = _any(
    "desk computer pc laptop desktop workstation macbook imac",
    "schreibtisch* rechner",
    "ordinateur",
    "bureaustoel",
    "ordenador computadora escritorio portatil",
)
TV = _any(
    "*tv television telly projector chromecast roku kodi",
    "fernseh* beamer",
    "tele televiseur",
    "televisie",
    "televisor",
)
COOKER = _any(
    "stove* oven hob cooktop cooker microwave toaster hood air_fryer fryer induction",
    "herd* backofen koch* mikrowelle dunstabzug* *fritteuse",
    "four cuisiniere plaque micro_onde grille_pain hotte friteuse",
    "fornuis kookplaat magnetron broodrooster afzuigkap",
    "horno fogon vitro* placa microonda tostador* campana freidora",
)
KETTLE = _any(
    "kettle coffee espresso",
    "wasserkocher kaffee*",
    "bouilloire cafetiere cafe",
    "waterkoker koffie*",
    "hervidor cafetera",
)
FRIDGE = _any(
    "fridge freezer refrigerator",
    "kuhlschrank* kuehlschrank* gefrier*",
    "frigo refrigerateur congelateur",
    "koelkast *vriezer",
    "nevera frigorifico refrigerador congelador",
)
STORE = _any(
    "cupboard cabinet drawer wardrobe dresser pantry",
    "*schrank* *schublade",
    "placard armoire tiroir",
    "*kast *kastje lade",
    "armario cajon alacena",
)
WASHER = _any(
    "dish_washer washing_machine washer dryer",
    "*spulmaschine *spuelmaschine geschirr* waschmaschine *trockner",
    "lave_vaisselle lave_linge seche_linge",
    "vaatwasser wasmachine *droger",
    "lavavajilla lavadora secadora",
)
SHOWER = _any("shower bathtub tub", "dusch* *wanne", "douche* baignoire", "ligbad", "ducha banera")
BASIN = _any(
    "toilet flush wc basin sink tap faucet toothbrush",
    "toilette *spulung waschbecken wasserhahn zahnburste",
    "toilette chasse lavabo evier robinet",
    "wastafel gootsteen kraan tandenborstel",
    "inodoro cisterna fregadero grifo",
)
LAMP = _any("light lamp", "*licht *lampe *leuchte", "lumiere", "verlichting", "luz luces lampara")
BELL = _any("*bell ding", "*klingel", "sonnette", "deurbel", "timbre")
PET = _any(
    "cat dog pet litter",
    "katze* hund* haustier*",
    "chat chatiere chien litiere",
    "kat katten* hond*",
    "gato gatera perro mascota",
)
