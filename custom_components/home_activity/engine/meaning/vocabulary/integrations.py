"""What the entities of well-known integrations are about, by the integration's domain."""


def _domains(*lines: str) -> frozenset[str]:
    return frozenset(" ".join(lines).split())


WEATHER = _domains(
    "accuweather aemet airnow airvisual ambient_network ambient_station aurora blitzortung",
    "bureau_of_meteorology buienradar dwd_weather dwd_weather_warnings environment_canada",
    "gios google_weather ipma iqvia irm_kmi knmi luftdaten met met_eireann meteo_france",
    "meteoalarm meteoclimatic metoffice moon nina nws open_meteo openuv openweathermap",
    "pirateweather polleninformation pollenprognos kleenex_pollenradar season smhi sun sun2",
    "google_air_quality imgw_pib pegel_online purpleair trafikverket_weatherstation",
    "tomorrowio waqi weatherflow weatherflow_cloud weatherkit wundergroundpws zamg",
)
VEHICLE = _domains(
    "audiconnect bmw_connected_drive cardata fordpass kia_uvo mazda mbapi2020 myskoda",
    "nissan_leaf polestar_api porscheconnect renault rivian smartcar starline stellantis_vehicles",
    "subaru tesla_custom tesla_fleet teslemetry tessie toyota volkswagencarnet volvo volvooncall",
    "blue_current easee evcc_intg lektrico myenergi nrgkick ocpp ohme openevse peblar",
    "greencell nexblue silla_prism technove tesla_wall_connector v2c wallbox zaptec",
)
EQUIPMENT = _domains(
    "adguard apcupsd asuswrt backup cert_expiry cpuspeed dnsip fastdotcom freebox fritz github",
    "glances hacs hassio keenetic_ndms2 mikrotik mikrotik_router netgear nextcloud nextdns nut",
    "opnsense pi_hole portainer proxmoxve qbittorrent qnap radarr rpi_power sabnzbd sonarr",
    "speedtestdotnet synology_dsm systemmonitor tailscale tplink_omada transmission truenas",
    "unifi unraid upnp uptime uptime_kuma uptimerobot version watchman",
    "airos huawei_lte librenms netgear_lte qnap_qsw sfr_box smlight starlink teltonika",
    "guntamatic nibe_heatpump opentherm_gw weheat",
    "dremel_3d_printer bambu_lab brother epsonworkforce hpprinter ipp moonraker octoprint prusalink syncthru",
)
ENERGY_SUPPLY = _domains(
    "amberelectric apsystems co2signal easyenergy energidataservice energyzero enphase_envoy",
    "entsoe forecast_solar fronius goodwe growatt_server huawei_solar kostal_plenticore nordpool",
    "octopus_energy opower powerwall pvoutput pvpc_hourly_pricing sma solaredge solarlog",
    "aurora_abb_powerone autarco homevolt imeon_inverter indevolt my_pv sofar solaredge_modbus",
    "sunsynk victron_ble victron_gx victron_remote_monitoring",
    "solarman solax solcast_solar tankerkoenig",
)
GARDEN = _domains(
    "bhyve gardena_bluetooth gardena_smart_system husqvarna_automower hydrawise iaqualink",
    "landroid_cloud ondilo_ico openplantbook opensprinkler plant fyta rachio rainbird",
    "aseko_pool_live letpot neopool pooldose vistapool rainmachine screenlogic smart_irrigation",
)
PET = _domains("eheimdigital litterrobot petkit petlibro petsafe surepetcare tractive")
SETTING = _domains("adaptive_lighting circadian_lighting flux scheduler")

CAMERA = _domains(
    "aarlo amcrest arlo axis blink blueiris dahua doorbird eufy_security ezviz foscam frigate",
    "hikvision motioneye onvif reolink ring scrypted tapo_control unifiprotect",
)
TV = _domains(
    "androidtv androidtv_remote apple_tv braviatv emby epson jellyfin jvc_projector kodi",
    "lg_netcast panasonic_viera philips_js plex roku samsungtv samsungtv_smart vizio webostv",
)
SPEAKER = _domains("alexa_devices alexa_media heos music_assistant sonos spotify squeezebox")
AIRPLAY = "apple_tv"
"""It gives no device class to what it finds, be that an Apple TV, a HomePod or another's speaker."""

OBJECT_DETECTOR = "frigate"
"""It has an occupancy sensor for each kind of object that it is told to look for, and for "all"."""

ACCELEROMETER = _domains("bthome fibaro homematicip_cloud smartthings")
"""Their class `moving` is a sensor that is shaken, and no motor."""

BED = _domains("eight_sleep sleepiq withings")
ROOM_TRACKER = _domains("bermuda espresense mqtt_room room_assistant")
COMPANION_APP = "mobile_app"
PHONE_TRACKER = _domains("mobile_app icloud icloud3 life360 owntracks private_ble_device")
