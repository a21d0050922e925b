"""What doors, furniture and appliances are called."""

import re

from ..words import any_of

NOT_THE_THING = any_of(
    "(bed|box|locker|shower|tv|computer)_room tv_(rum|stue) (camera|stanza)_(da_)?letto",
    "bed_side (flower|garden|raised)_bed (in|out)door(s)?",
)
"""A motion sensor in the "shower room" is in no shower, nor one in the "TV room" a television."""

WINDOW_OR_DOOR = any_of(
    "window_(and|or)_door fenster_und_tur* (window_door|fenster_tur*)(?=\\s[a-z])"
)
DOOR_OR_WINDOW = any_of("door_(and_|or_)?window tur_(und_)?fenster*")
"""What makers call a contact that fits either.

At the end of a name, "window door" is a window: Matter and Zigbee2MQTT add "Door" to every contact.
"""

EXIT = any_of(
    "(front|main|back|rear|side|house|flat|apartment|outside|outer|exterior|street)_door",
    "(patio|garden|yard|deck|porch|garage)_door entrance entry exit",
    "(haus|wohnungs|hinter|aussen|garten|terrassen|neben)(tur|ture|tuer|tuere) *eingang*",
    "garagentor entree porte_(principale|(de_|du_)?(garage|jardin|service))",
    "(voor|achter|buiten|zij|tuin|garage)deur",
    "entrada puerta_(principal|trasera|(de_)?(la_)?(calle|casa|garaje))",
    "ingresso portone portoncino porta_(principale|blindata|principal|da_frente|da_rua)",
    "drzwi_(wejsciowe|frontowe|glowne|zewnetrzne) wejscie",
    "(ytter|entre|fram|bak|altan|garage)dorr(en)? garageport",
    "(hoved|for|bag|bak|ytter|inngangs|bryggers|terrasse)dor(en|a)?",
)
DOOR = any_of(
    "*door slider",
    "(zimmer|bad|kuchen|kuechen|keller|balkon|schiebe|buro|flur|wc|[a-z]+zimmer)?(tur|ture)",
    "*tuer *tuere porte *deur puerta porta drzwi *dorr *dorren dor doren",
)
DOOR_ENDING = re.compile(r"(?<=[a-z]{2})(tuere?|ture?|deur|dorr(en)?)\b")
"""What is left of "Kellertür" without it names a room."""

OUTBUILDING = any_of(
    "gate shed greenhouse coop balcony",
    "gartentor schuppen balkon* portail portillon balcon schuur* poort",
    "cancello balcone varanda brama furtka grind",
)
"""A door that does not lead out of the home."""

WINDOW = any_of(
    "window skylight *fenster fenetre velux *raam ventana",
    "finestra janela okno *fonster fonstret *vindu vindue vinduet",
)
BED = any_of(
    "bed mattress in_bed crib cot sleep_(mat|analyzer|number)",
    "*bett matratze lit matelas matras cama colchon",
    "letto materasso colchao lozko materac sang sangen madrass seng sengen madras",
)
SEAT = any_of(
    "couch sofa settee *chair seat recliner loveseat",
    "*sessel *stuhl canape fauteuil chaise bank zetel *stoel sillon silla",
    "divano poltrona sedia cadeira kanapa fotel krzeslo soffa soffan fatolj stol sofaen lenestol",
)
DESK = any_of(
    "desk computer pc laptop desktop workstation macbook imac (office|desk)_chair",
    "schreibtisch* rechner ordinateur bureaustoel ordenador computadora portatil",
    "scrivania computador escrivaninha biurko komputer skrivbord* dator skrivebord* datamaskin",
)
TV = any_of(
    "tv (apple|android|google|fire|smart|samsung|lg|hd)tv television telly projector",
    "chromecast roku kodi bravia webos shield fire_stick (media|entertainment)_cent(er|re)",
    "fernseh(er|en) beamer tele televiseur televisie televisor",
    "televisore televisione televisao telewizor teve fjernsyn*",
)
SPEAKER = any_of("speaker audio sonos home_pod echo sound_bar spotify")
ART_MODE = any_of("art_mode ambient_mode kunstmodus mode_art")
COOKER = any_of(
    "stove* oven hob cook_top cooker microwave toaster hood air_fryer fryer induction",
    "range(?!\\sextender) instant_pot thermomix extractor",
    "herd* (back)?ofen koch(feld|platte|stelle) mikrowelle dunstabzug* *fritteuse",
    "four cuisiniere plaque micro_onde grille_pain hotte friteuse",
    "fornuis kookplaat magnetron broodrooster afzuigkap inductie",
    "horno fogon vitro* placa microonda tostador* campana freidora",
    "forno fornell(o|i) piano_cottura induzione tostapane cappa friggitrice",
    "fogao micro_onda torradeira coifa exaustor fritadeira",
    "piekarnik kuchenka plyta mikrofal* toster okap",
    "spis spisen *ugn ugnen spishall mikro brodrost koksflakt",
    "komfur komfyr ovn (mikro|steke|mikrobolge)ovn kogeplade platetopp emhaette",
)
NOT_ONLY_A_COOKER = any_of("stove* range extractor ofen four plaque placa ovn")
"""Outside a kitchen, these heat the room or mean something else."""

KETTLE = any_of(
    "kettle coffee* espresso nespresso quooker",
    "wasserkocher kaffee* bouilloire cafetiere cafe waterkoker koffie* hervidor cafetera",
    "bollitore caffe chaleira cafeteira czajnik ekspres",
    "kaffe* vattenkokare elkedel vannkoker",
)
FRIDGE = any_of(
    "fridge freezer refrigerator",
    "kuhlschrank* kuehlschrank* gefrier* frigo refrigerateur congelateur koelkast *vriezer",
    "nevera frigorifico refrigerador congelador frigorifero congelatore geladeira",
    "lodowka zamrazarka kyl kylskap* frys frysen koleskab* kjoleskap* fryser*",
)
STORE = any_of(
    "cupboard cabinet drawer wardrobe dresser pantry closet safe",
    "*schrank* *schublade placard armoire tiroir *kast *kastje lade armario cajon alacena",
    "armadio cassetto dispensa gaveta despensa szaf(a|ka) szuflada",
    "skap skapet garderob* skafferi skab skuff skuffe",
)
LARDER = any_of(
    "cupboard pantry larder cutlery snack vorrat* besteck* garde_manger couverts voorraad* bestek*",
    "alacena despensa cubiertos dispensa skafferi",
)
"""The stores that hold food or dishes also in a room that is more than a kitchen."""

LID = any_of(
    "lid flush hatch box bin chest locker blind shutter curtain",
    "deckel *klappe luke *kasten couvercle trappe boite poubelle volet deksel luik trampilla caja",
)
"""What else a contact is put on, that is no way into a room."""

WASHER = any_of(
    "dish_washer washing_machine washer dryer",
    "*spulmaschine *spuelmaschine geschirr* waschmaschine *trockner",
    "lave_vaisselle lave_linge seche_linge vaatwasser wasmachine *droger",
    "lavavajilla lavadora secadora lavastoviglie lavatrice asciugatrice",
    "maquina_(de_)?lavar lava_louca zmywarka pralka suszarka",
    "(disk|tvatt)maskin* torktumlare *vaskemaskin* opvasker torretumbler torketrommel",
)
SHOWER = any_of(
    "shower bathtub tub dusch* *wanne douche* baignoire ligbad ducha banera",
    "doccia vasca chuveiro duche banheira prysznic wanna badkar bruser brusebad dusj* badekar",
)
BASIN = any_of(
    "toilet flush wc basin sink tap faucet toothbrush bidet",
    "toilette *spulung waschbecken wasserhahn zahnburste chasse lavabo evier robinet",
    "wastafel gootsteen kraan tandenborstel inodoro cisterna fregadero grifo",
    "lavandino rubinetto spazzolino torneira sanita umywalka zlew kran",
    "toalett handfat tandborste handvask tandborste tannborste",
)
LAMP = any_of(
    "(night|flood|spot|down|up|wall)?light lighting lamp chandelier sconce pendant lantern bulb spot led_strip dimmer",
    "*licht *lampe *lampen *leuchte *beleuchtung lumiere eclairage lustre plafonnier applique",
    "*verlichting *lamp luz luces lampara",
    "luce luci lampad(a|ario) plafoniera faretti luzes candeeiro luminaria",
    "swiatl(o|a) oswietlenie zyrandol kinkiet *lampa *lampor *belysning lys taklys loftlys",
)
ACCESSORY = any_of("fan heater charger speaker printer ventilator heizung ventilateur")
"""Something that stands at a desk or a television, and is neither."""

PLUG = any_of(
    "plug outlet socket consumption load",
    "steckdose verbrauch prise consommation stekker verbruik enchufe consumo presa tomada gniazdko",
)
BELL = any_of(
    "bell door_bell ding chime visitor intercom",
    "*klingel sonnette deurbel timbre campanello citofono campainha dzwonek domofon",
    "*ringklocka dorrklocka dorklokke ringeklokke",
)
MAILBOX = any_of(
    "mail mail_box letter_box post_box parcel_box briefkasten boite_aux_lettres brievenbus buzon",
    "cassetta_(della_)?posta correio skrzynka brevlada* postlada* postkasse*",
)
CAMERA = any_of("cam camera webcam cctv *kamera camara telecamera videocamera")
PHONE = any_of(
    "*phone pixel galaxy oneplus mobile watch handy portable telefoon movil",
    "telefono cellulare celular telemovel telefon mobil",
)
