"""What an entity's name says that it reads."""

from ..words import any_of

MOTION = any_of(
    "motion movement moving pir bewegung* mouvement beweging* movimiento movimento",
    "ruch ruchu rorelse* bevaegelse* bevegelse*",
)
MOVING = any_of("moving bewegtheit (en|in)_(mouvement|beweging|movimiento|movimento) i_bevaegelse")
"""What Home Assistant calls the class of a thing that itself moves, such as a blind's motor."""

OCCUPANCY = any_of(
    "occupancy occupied presence radar mm_wave (has|still|moving)_target",
    "prasenz* praesenz* anwesenheit belegung aanwezigheid* bezetting occupation",
    "presencia ocupacion presenza presenca ocupacao obecnos(c|ci) narvaro* tilstede*",
)
CONTACT = any_of(
    "contact magnet opening open *kontakt ouverture contacto contatto apertura abertura"
)
VIBRATION = any_of(
    "vibration acceleration erschutterung trilling vibracion vibrazione vibracao wibracje"
)
PERSON_SEEN = any_of("person people personne persoon persona pessoa osoba")
FACE_SEEN = any_of("face gesicht visage gezicht cara viso twarz ansikte")
OTHER_SEEN = any_of(
    "vehicle animal package bicycle motorcycle truck bus bird horse deer fox license_plate",
    "fahrzeug (haus)?tier paket fahrrad vehicule animal_domestique colis velo",
    "voertuig (huis)?dier pakket fiets vehiculo paquete bicicleta",
    "veicolo animale(_domestico)? veiculo pacote pojazd zwierze(_domowe)? paczka rower",
    "fordon (hus)?djur cykel sykkel",
)
"""What a camera detects beside people."""

SOUND = any_of("sound audio noise speech bark* crying")

IN_USE = any_of(
    "on active in_use use used running playing power powered state status sensor remote watching",
    "pressure flush lid is off ias zone left right top bottom front back \\d+",
    "an aktiv aan actief voor achter sensore capteur de du des del della da do la le el",
)
"""What may follow a thing's name in a sensor that says whether it is in use, beside a room."""

PROGRAMME = any_of("operation_state operating_state machine_state (oven|hob|cooktop)_status")
"""An appliance's own report of whether it runs."""

STATISTIC = any_of(
    "max maximum min minimum peak average avg mean limit target threshold setpoint factor",
    "apparent reactive absolute daily weekly monthly yearly today yesterday forecast",
)
"""A figure that is derived or wished for, and not what is measured now."""

STATUS = any_of(
    "connected connection connectivity online offline reachable ping update firmware tamper*",
    "battery batterie batterij bateria batteria batteri problem error fault failure overheat*",
    "overload* over_(current|voltage) link_quality lqi rssi signal uptime last_seen ip_address",
    "filter_(life|lifetime|remaining|change) (brush|consumable)_(left|life|lifespan|time)",
    "(device|chip|internal|esp|mcu)_temperature restart reboot identify calibrat*",
    "fuse valve_(position|opening) heating_demand",
)
NOT_AN_OPENING = any_of("door_(alarm|warning)$ too_long is_closed open_window window_detect*")
"""A warning about a door, or a thermostat's guess about a window."""

INDICATOR = any_of(
    "indicator (status|network|power|onboard)_(led|light) led_(ring|indicator)",
    "(ir|infrared|pilot|display|screen)_(light|lamp|lighting|backlight)",
)
"""A device's own little light."""

SETTING = any_of(
    "(child|kids?|key|button|panel)_lock kindersicherung kinderslot do_not_disturb",
    "led_mode (bulb|dimmer|night)_mode simulation blocker override linked",
    "sensitivity timeout threshold delay enable enabled disable disabled automation",
    "auto_(off|on|lock|update) power_on_(behaviou?r|state) power_outage",
    "crossfade loudness bass treble night_sound speech_enhancement surround subwoofer",
    "shuffle repeat mute wake_(word|sound) buzzer beep* engineering_mode permit_join",
    "remote_(control|start) local_control overlay privacy_mode night_vision",
)

CHARGING = any_of("charging charger battery_state plugged_in")
FOCUS = any_of("focus do_not_disturb dnd")
WIFI = any_of("b?ssid wi_fi(_connection)? wlan")
SCREEN = any_of("interactive screen_(on|state)")
SLEEP_CONFIDENCE = any_of("sleep_confidence")
SLEEP_STAGE = any_of("sleep_(stage|state|status|phase) activity_state")
"""The companion app on a watch says `asleep` in its Activity state."""

ASLEEP = any_of("asleep is_sleeping sleeping$")
NEXT_ALARM = any_of("next_alarm(\\s\\d+)?$")
ALARM_CLOCK = any_of(
    "(?<!last\\s)alarme? wecker weckzeit reveil wekker alarma despertador sveglia budzik"
)
ROOM = any_of("room area espresense raum zimmer kamer piece stanza pokoj rum rom")
NOT_A_ROOM = any_of(
    "floor scanner last_seen distance activity geocoded location address state status mode",
    "trigger app alarm audio sim type permission notification storage step zone network",
    "screen sleep",
)
"""What else a phone, a watch or a room tracker reports as text."""

MEASURES = {
    "battery": any_of("battery_level battery$ batterie$ batterij$ bateria$ batteria$ batteri$"),
    "signal_strength": any_of("rssi link_quality lqi signal signal_strength"),
    "voltage": any_of("voltage spannung tension spanning voltaje tensione tensao napiecie"),
    "current": any_of("current$"),
    "power_factor": any_of("power_factor"),
    "energy": any_of(
        "(?<!move\\s)(?<!still\\s)energy kwh summation (today_s|total|month_s)_consumption",
        "energie energia energi",
    ),
    "power": any_of(
        "power watt consum(ption|ed)_w current_consumption leistung puissance vermogen potencia potenza moc effekt"
    ),
    "humidity": any_of(
        "humidity *feuchtigkeit *feuchte humidite *vochtigheid humedad umidita h?umidade",
        "wilgotnosc *fuktighet *fugtighed",
    ),
    "temperature": any_of("temp temperatur(e|a)? temperatuur"),
    "carbon_dioxide": any_of("co_2 carbon_dioxide"),
    "illuminance": any_of(
        "illuminance illumination lux light_level helligkeit beleuchtungsstarke luminosite",
        "eclairement lichtsterkte iluminancia illuminamento luminosidade natezenie_*",
    ),
    "volume_flow_rate": any_of("(water_)?flow_rate water_flow durchfluss debit caudal"),
}
"""Device classes of numbers. The last in a name wins, as in Tasmota's `energy_power`."""

UNITS = {
    "power": ("W", "kW"),
    "energy": ("Wh", "kWh", "MWh"),
    "humidity": ("%",),
    "carbon_dioxide": ("ppm",),
}
"""The units that these must have, if any: a radar's "energy" is in per cent."""

ALARMS = {
    "moisture": any_of("leak* flood moisture water_(sensor|alarm) *leck* fuite lekkage fuga"),
    "smoke": any_of("smoke rauch* fumee rook* humo fumo dym* brandvarnare rogalarm roykvarsler"),
}
"""Device classes of alarms."""
