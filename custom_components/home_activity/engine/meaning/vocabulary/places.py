"""What rooms, and areas that are no rooms, are called."""

import re

from ..words import any_of

PHRASES = {
    "utility": any_of(
        "arriere_cuisine back_kitchen chambre_froide camera_tecnica",
        "^(mechanical|technik|heizung)$",
    ),
    "bedroom": any_of("^bed(\\s\\d+)?$"),
    "outdoor": any_of(
        "(outdoor|summer)_(kitchen|living|dining|shower|lounge) kitchen_garden ^(hot_tub|roof)$"
    ),
    "dining_room": any_of("dining_hall sala_(de|da)_(jantar|pranzo) sala_pranzo"),
    "living_room": any_of("man_cave garden_room winter_garden *wintergarten jardin_d_hiver"),
    "toilet": any_of("half_bath* (gaste|gaeste)_wc"),
    "bathroom": any_of("sala_(da|de)_(bagno|banho|bano)"),
    "other": any_of(
        "(play|game|games|craft|hobby|music|sewing|art|fitness|exercise|workout|grow|pool)_room gym",
        "(spiel|hobby|fitness|musik)(zimmer|raum) salle_de_(jeux?|sport) (speel|hobby)kamer",
        "(sala|cuarto|stanza|quarto)_(de_|dei_)?(maquinas|juegos|jogos|giochi|macchine)",
    ),
}
"""Names that do not mean what their words do."""

# The first match wins: a "bedroom ensuite" is no bedroom, nor a "kitchen balcony" a kitchen.
PARTS = {
    "bathroom": any_of(
        "bath *bath_room shower en_suite wash_room wet_room",
        "*bad *badezimmer dusche",
        "salle_de_bain salle_d_eau sdb douche",
        "*badkamer",
        "bano ducha",
        "bagn(o|i|etto) doccia",
        "banheiro banho",
        "lazienk(a|i|e)",
        "*badrum* dusch duschrum",
        "*bade(vaerelse|rom)* badet",
    ),
    "toilet": any_of(
        "*toilet *toilette *wc water_closet loo lavatory rest_room powder_room cloak_room",
        "*klo aseo retrete lavabo toaleta ubikacja *toalett* toa",
    ),
    "outdoor": any_of(
        "porch patio balcony terrace deck veranda verandah lanai",
        "balkon *terrass(e|en) balcon terras terraza porche",
        "balcone terrazz(o|a|ino) varanda sacada terraco taras",
        "balkong* altan* uteplats*",
    ),
    "utility": any_of(
        "laundry utility pantry larder scullery closet wardrobe walk_in dressing storage",
        "store_room (boiler|server|plant|furnace|mechanical|electrical|tech|technical|equipment)_room",
        "wasch(kuche|kueche|raum) hauswirtschaft* hwr abstell* speisekammer vorrat* ankleide*",
        "heizung(sraum|skeller) (technik|server|heiz)raum",
        "buanderie cellier chaufferie debarras local_technique",
        "bijkeuken was(ruimte|hok|kamer|kot) berging meterkast inloopkast technische_ruimte",
        "lavadero lavanderia trastero despensa vestidor cuarto_de_(lavado|calderas?)",
        "ripostiglio sgabuzzino dispensa cabina_armadio locale_tecnico",
        "lavandaria area_(de_servico|tecnica) arrecadacao",
        "pralnia spizarnia kotlownia garderoba schowek",
        "tvattstuga* tvattrum grovkok *forrad* skafferi pannrum kladkammare",
        "bryggers vaske(rum|rom)* teknikrum bod",
    ),
    "hall": any_of(
        "hall *hallway entrance entrance_way entry entry_way foyer corridor landing lobby",
        "stair* mud_room passage passageway breezeway",
        "*flur diele *eingang* treppe* korridor windfang vorraum vorzimmer stiege*",
        "entree couloir palier escalier vestibule degagement",
        "hal gang overloop trap trappenhuis inkom* nachthal",
        "entrada pasillo recibidor vestibulo escalera distribuidor",
        "ingresso corridoio disimpegno scal(a|e) atrio pianerottolo",
        "corredor escada",
        "korytarz przedpokoj wiatrolap hol schody sien",
        "hallen *trapp(a|an|e|en) trapphus entre farstu groventre",
        "gangen entreen vindfang forgang",
    ),
}
"""Rooms that are often named after the room that they belong to."""

MAIN = {
    "kitchen": any_of(
        "kitchen* kuche kueche kochen wohn(kuche|kueche) cuisine keuken woonkeuken cocina",
        "cucina cucinino cozinha kuchni(a|i) kok koket kokken* koekken kjokken* kjoekken",
    ),
    "bedroom": any_of(
        "*bed_room bdrm nursery (guest|spare|kid|child|children|baby|boy|girl)(_s)?_room",
        "(master|guest|primary)_(suite|bed)",
        "*schlaf(zimmer|raum|en)? (kinder|gaste|gaeste|baby|jugend)zimmer",
        "chambre suite_parentale",
        "*slaapkamer (kinder|logeer|baby)kamer",
        "dormitorio habitacion recamara alcoba",
        "(camera|stanza)_(da_)?(letto|matrimoniale|padronale|ospiti|bimbi|bambini) cameretta",
        "quarto",
        "sypialni(a|i) pokoj_(dziec*|goscinny)",
        "*sovrum* (barn|gast)rum*",
        "*sove(vaerelse|rom)* (borne|gaeste)vaerelse* (barne|gjeste)rom*",
    ),
    "living_room": any_of(
        "living living_room *lounge sitting snug den parlou?r conservatory",
        "(family|tv|media|front|great|sun|rec|drawing|reception|rumpus|movie)_room",
        "cinema theat(er|re)",
        "wohn(zimmer|raum|bereich|en) stube heimkino",
        "salon sejour piece_(de|a)_vi(e|vre)",
        "(woon|huis|zit)kamer",
        "sala estar",
        "soggiorno salotto salone",
        "pokoj_dzienny duzy_pokoj",
        "vardagsrum* allrum* tv_rum*",
        "*stue *stuen stua alrum",
    ),
    "dining_room": any_of(
        "dining dining_room dinning breakfast_(room|nook|area) dinette",
        "ess(zimmer|bereich|ecke|en) salle_a_manger eet(kamer|hoek) comedor",
        "pranzo tinello jantar jadalnia mat(sal|rum|plats)* spise(stue|plass|plads)*",
    ),
    "office": any_of(
        "*office study work_(room|space)",
        "*buro *buero arbeit(szimmer|en) bureau *kantoor (werk|studeer)kamer",
        "oficina despacho estudio ufficio studio escritorio biuro gabinet",
        "*kontor kontoret arbetsrum* arbejdsvaerelse arbeidsrom",
    ),
}
"""Of two in one name, as in "Living and dining", the first that is named is the main one."""

COMBINED: dict[tuple[str, ...], re.Pattern[str]] = {
    ("kitchen", "living_room"): any_of("wohn(kuche|kueche) woonkeuken"),
    ("kitchen", "dining_room"): any_of("kitchen_diner eat_in_kitchen ess(kuche|kueche) eetkeuken"),
    ("living_room", "dining_room"): any_of(
        "(lounge|living)_diner wohn_(und_)?ess(zimmer|bereich|raum) woon_(en_)?eetkamer"
    ),
    ("living_room", "bedroom"): any_of(
        "wohn_(und_)?schlaf(zimmer|bereich|raum) woon_(en_)?slaapkamer"
    ),
    ("living_room", "kitchen"): any_of("^open_plan(_(area|room|space|living))?$"),
    ("living_room", "bedroom", "kitchen"): any_of(
        "studio_(flat|apartment) bedsit (ein|1)_zimmer(_wohnung|_apartment)? monolocale kawalerka"
    ),
}
"""Single names for a room with several uses."""

STUDIO = any_of("studio estudio")
"""A whole home in one room, or somebody's workroom."""

AND = re.compile(r"[/&+]|\s(?:and|und|et|en(?!\ssuite)|y|e|och|og)\s")
"""What stands between two rooms in one area's name."""

SURROUNDINGS = {
    "utility": any_of(
        "garage basement cellar attic shed workshop boiler crawl_space",
        "*keller *speicher dachboden werkstatt schuppen gartenhaus",
        "cave grenier sous_sol atelier combles",
        "*kelder zolder vliering schuur",
        "garaje sotano cochera desvan",
        "cantina soffitta garagem porao sotao",
        "garaz piwnica strych warsztat",
        "garaget kallare* verkstad kaelder* kjeller* garasje* vaerksted verksted skur",
    ),
    "outdoor": any_of(
        "garden *yard outside outdoor exterior drive driveway pool lawn car_port gazebo pergola",
        "greenhouse gate street perimeter grounds",
        "*garten aussen* draussen hof innenhof einfahrt",
        "jardin exterieur dehors piscine cour portail alentour",
        "*tuin buiten terras oprit",
        "piscina",
        "giardino esterno cortile cancell(o|i) perimetro",
        "jardim quintal (area_)?externa",
        "ogrod ogrodek podworko zewnatrz podjazd",
        "*tradgard* ute utomhus utsida* (fram|bak)sida* uppfart",
        "(for|bag)?have haven hage hagen udendors ude utendors indkorsel innkjorsel",
    ),
}
"""These count only where no room is named: a "garden office" is an office."""

OWN_ROOM = any_of(
    "[a-z]+\\sroom master primary kids guest suite",
    "zimmer eltern kind kamer camera stanza cuarto pokoj rum vaerelse rom",
)
"""An area's name for someone's own room."""

ANY_ROOM = any_of(
    "(main|back|middle|big|small|little|new|old|other|test|bonus|box|boot|wine|piano|prayer)_room",
    "([a-z]+ing|control|billiard|computer|cat|dog|my|the)_room",
    "^(zimmer|kamer|stanza|cuarto|pokoj|rum|rom|vaerelse)(\\s\\d+)?$",
)
"""These are not named after the one who sleeps there."""

NO_ROOM = any_of(
    "energy electricity power solar system network server rack weather home house global general",
    "security cameras virtual helper misc automation climate heating hvac device",
    "energie strom netzwerk wetter haus maison reseau meteo huis netwerk",
    "energia casa sistema dom energi hus huset hem hjem",
)
"""Areas that gather devices from all over the home."""

VEHICLE = any_of(
    "car vehicle truck camper motorbike motorcycle ev tesla bmw volvo audi toyota skoda",
    "volkswagen vw renault nissan hyundai polestar mercedes subaru mazda honda kia ford",
    "auto fahrzeug voiture coche macchina carro samochod bil bilen biler bilar",
)
"""An area's name for a car."""

ICONS = {
    "utility": any_of("washing_machine tumble_dryer garage tools wardrobe hanger water_boiler"),
    "bathroom": any_of("shower bathtub"),
    "toilet": any_of("toilet paper_roll"),
    "outdoor": any_of("tree flower grass balcony grill pool car outdoor_lamp fence forest"),
    "hall": any_of("door stairs coat_rack"),
    "kitchen": any_of("stove fridge countertop chef_hat pot kettle"),
    "bedroom": any_of("bed cradle teddy_bear baby"),
    "living_room": any_of("sofa television fireplace"),
    "dining_room": any_of("silverware table_chair table_furniture"),
    "office": any_of("desk desktop laptop monitor briefcase chair_rolling"),
}
