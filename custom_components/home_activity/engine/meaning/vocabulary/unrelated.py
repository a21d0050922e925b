"""What things that say nothing about the people at home are called."""

from ..words import any_of

WEATHER = any_of(
    "weather forecast pollen rain rainfall precipitation snow wind gust uv uv_index dew_point",
    "lightning cloud_cover* barometer barometric feels_like sunrise sunset sun_(next|solar) moon",
    "season tide allergy (outside|outdoor|exterior)_(air_)?(temp|temperature|humidity)",
    "wetter* regen regen(menge|sensor|rate) niederschlag aussen(temperatur|fuhler) meteo pluie neerslag buitentemp*",
    "lluvia viento pioggia vento chuva pogoda deszcz wiatr vader regn nederbord vejr utetemp*",
)
VEHICLE = any_of(
    "car(?!\\s(port|garage)) vehicle tesla ev_(charg*|battery|range) wallbox evse",
    "(driver|passenger)(_side)?(_front|_rear)?_(door|window|seat)",
    "fahrzeug voiture vehicule voertuig laadpaal coche veicolo carro samochod elbil",
)
CAR_PART = any_of(
    "odometer mileage tire tyre trunk frunk tailgate bonnet sunroof charge_port parking_brake",
    "fuel_level kilometerstand kofferraum motorhaube reifen* kilometrage kofferbak maletero",
    "bagagliaio bagaznik",
)
"""These tell that the whole device is a car."""

PRINTER_PART = any_of(
    "ink toner cartridge drum_(unit|remaining) nozzle hotend filament print_(bed|progress|status)",
    "tinte encre inkt tinta inchiostro",
)
EQUIPMENT = any_of(
    "nas synology diskstation qnap truenas unraid proxmox docker server(?!\\sroom) router modem",
    "access_point gateway ups wan vpn dns poe firewall pi_hole adguard speedtest raspberry",
    "cpu processor memory ram swap disk ssd hdd raid download upload bandwidth packet backup",
    "compressor refrigerant burner (flow|return|supply)_temperature vorlauf* rucklauf*",
    "printer drucker imprimante impresora stampante impressora drukarka skrivare",
)
ENERGY_SUPPLY = any_of(
    "solar pv photovoltai* inverter tariff price cost feed_in export exported production",
    "powerwall (battery|grid)_(charge|discharge|frequency) carbon_intensity fossil",
    "wechselrichter einspeisung *preis solaire onduleur tarif prix zonnepanelen omvormer",
    "teruglever* tarief precio fotovoltai* prezzo preco cena elpris solcell*",
)
GARDEN = any_of(
    "soil irrigation sprinkler watering plant(?!\\sroom) conductivity mower pool chlorine pond",
    "compost bewasserung pflanze* bodenfeucht* mahroboter arrosage plante tondeuse piscine",
    "beregening riego irrigazione irrigacao piscina podlewanie bevattning",
)
PET = any_of(
    "cat dog pet litter kitty puppy feeder aquarium fish_tank terrarium cat_flap chicken",
    "katze katzen* hund hunde* haustier* chat chatiere chien litiere katten* hond honden*",
    "gato gatera perro mascota gatto lettiera cachorro kot kuweta pies katt kattlucka kattelem",
)
