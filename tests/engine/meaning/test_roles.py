import pytest

from custom_components.home_activity.engine.meaning.roles import Role, role_of, roles_for
from custom_components.home_activity.engine.types.home import Entity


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
        ("binary_sensor.car_scheduled_departure", "", "hall", None),
        ("binary_sensor.high_temperature", "", "utility", None),
        ("binary_sensor.office_tv_headphones_connected", "", "office", None),
        ("binary_sensor.office_tv_headphones", "", "office", None),
        ("binary_sensor.office_tv_on", "", "office", Role.TV),
        ("sensor.clamp_pc321_demand", "power", "office", None),
        ("sensor.pc2_power", "power", "office", Role.DESK),
        ("sensor.desk_lamp_power", "power", "office", None),
        ("binary_sensor.window_door_is_open", "door", "bedroom", Role.DOOR),
        ("binary_sensor.back_door_window_door_is_open", "door", "kitchen", Role.EXIT),
        ("binary_sensor.left_window_window_door_is_open", "door", "hall", Role.HANDLED),
        ("binary_sensor.hall_bedroom_door", "door", "hall", Role.DOOR),
        ("binary_sensor.balcony_door", "door", "living_room", Role.DOOR),
        ("binary_sensor.shed_door", "door", "outdoor", None),
        ("binary_sensor.fridge_door_alarm", "", "kitchen", None),
        ("binary_sensor.front_door_is_dark", "", "hall", None),
        ("binary_sensor.front_door_ias_zone", "", "hall", Role.EXIT),
        ("binary_sensor.porte_de_la_chambre", "", "hall", Role.DOOR),
        ("binary_sensor.kellertuer", "door", "hall", Role.DOOR),
        ("binary_sensor.oven_preheat_complete", "", "kitchen", None),
        ("binary_sensor.fridge_water_filter", "", "kitchen", None),
        ("binary_sensor.bed_light_on", "", "bedroom", None),
        ("switch.porch_lights", "", "hall", None),
        ("cover.opener", "garage", "utility", Role.EXIT),
        ("lock.plug_child_lock", "", "hall", None),
        ("switch.dining_chandelier", "", "dining_room", Role.LIGHT),
        ("switch.hall_light_motion_mode", "", "hall", None),
        ("light.speaker_led_ring", "", "kitchen", None),
        ("event.bathroom_motion", "", "bathroom", Role.MOTION),
        ("event.hue_1", "motion", "bathroom", Role.MOTION),
        ("binary_sensor.kitchen_motion", "", "kitchen", Role.MOTION),
        ("binary_sensor.desk_motion_occupancy", "occupancy", "office", Role.MOTION),
        ("binary_sensor.front_door_person", "", "outdoor", None),
        ("binary_sensor.front_door_vehicle", "", "hall", None),
        ("sensor.coffee_machine_power", "power", "kitchen", Role.FOOD),
        ("sensor.oven_operation_state", "enum", "kitchen", Role.COOKER),
        ("sensor.pellet_stove_power", "power", "living_room", None),
        ("switch.tv_art_mode", "", "living_room", Role.ART_MODE),
        ("binary_sensor.porta_blindata", "", "other", Role.EXIT),
        ("sensor.fogao_potencia", "power", "kitchen", Role.COOKER),
        ("binary_sensor.lozko", "occupancy", "bedroom", Role.BED),
        ("binary_sensor.ytterdorr", "opening", "other", Role.EXIT),
        ("binary_sensor.koleskab", "opening", "kitchen", Role.FOOD),
        ("binary_sensor.dusj", "", "bathroom", Role.SHOWER),
    ],
)
def test_an_entity_gets_its_role_from_its_class_name_and_room(entity_id, device_class, room, role):
    assert role_of(Entity("e", entity_id, "a", device_class=device_class), (room,)) is role


def role(entity_id, room="living_room", own=False, **fields):
    return role_of(Entity("e", entity_id, "a", **fields), (room,), own=own)


def test_class_integration_and_icon_come_before_words():
    assert role("media_player.tv", device_class="speaker") is None
    assert role("media_player.tv", integration="sonos") is None
    assert role("media_player.oled55", integration="webostv") is Role.TV
    assert role("binary_sensor.left", device_class="occupancy", integration="sleepiq") is Role.BED
    assert role("switch.relay_2", icon="mdi:floor-lamp") is Role.LIGHT
    assert role("sensor.tv_plug_power", unit="W", icon="mdi:laptop") is Role.DESK
    assert role("binary_sensor.front_door", device_class="door", integration="volvo") is None


def test_the_users_role_is_obeyed():
    assert role("binary_sensor.cat_room", "outdoor", role="motion") is Role.MOTION
    assert role("binary_sensor.front_door", device_class="door", role="none") is None


@pytest.mark.parametrize(
    ("entity_id", "fields", "expected"),
    [
        ("sensor.phone_area", {"device_class": "bermuda__custom_device_class"}, Role.WHEREABOUTS),
        ("sensor.phone_floor", {"device_class": "bermuda__custom_device_class"}, None),
        ("sensor.phone_area_last_seen", {"integration": "bermuda"}, None),
        ("sensor.watch", {"integration": "mqtt_room"}, Role.WHEREABOUTS),
        ("sensor.watch", {}, Role.WHEREABOUTS),
        ("device_tracker.espresense_watch", {}, Role.WHEREABOUTS),
        ("sensor.phone_ssid", {}, Role.WIFI),
        ("sensor.phone_wi_fi_connection", {}, Role.WIFI),
        ("sensor.phone_wifi_ip_address", {}, None),
        ("sensor.phone_battery_state", {}, Role.CHARGING),
        ("binary_sensor.phone_is_charging", {"device_class": "plug"}, Role.CHARGING),
        ("binary_sensor.phone_focus", {}, Role.FOCUS),
        ("sensor.phone_do_not_disturb_sensor", {}, Role.FOCUS),
        ("sensor.phone_detected_activity", {}, None),
        ("sensor.phone_next_event", {"integration": "mobile_app"}, None),
        ("sensor.phone_connection_type", {}, None),
        ("binary_sensor.phone_wifi_connection", {}, None),
        ("sensor.phone_sleep_confidence", {"unit": "%", "state_class": "measurement"}, Role.SLEEP),
        ("sensor.phone_sleep_confidence", {}, Role.SLEEP),
        ("sensor.ab", {"unit": "%", "icon": "mdi:sleep", "integration": "mobile_app"}, Role.SLEEP),
        ("sensor.phone_sleep_segment", {"unit": "ms", "icon": "mdi:sleep"}, None),
        ("sensor.watch_sleep_efficiency", {"unit": "%", "icon": "mdi:sleep"}, None),
        ("sensor.watch_activity_state", {"device_class": "enum"}, Role.SLEEP),
        ("binary_sensor.ring_asleep", {}, Role.SLEEP),
        ("binary_sensor.phone_interactive", {}, Role.SCREEN),
        ("sensor.phone_screen_orientation", {}, None),
        ("sensor.phone_next_alarm", {"device_class": "timestamp"}, Role.ALARM),
        ("sensor.phone_next_alarm", {}, Role.ALARM),
        ("sensor.handy_wecker", {"device_class": "timestamp"}, Role.ALARM),
        ("sensor.phone_last_reboot", {"device_class": "timestamp"}, None),
        ("sensor.phone_volume_level_alarm", {"state_class": "measurement"}, None),
        ("binary_sensor.bed_left", {"device_class": "occupancy"}, Role.BED),
    ],
)
def test_a_residents_own_entities(entity_id, fields, expected):
    assert role(entity_id, "other", own=True, **fields) is expected
    assert expected is None or expected in roles_for(Entity("e", entity_id, "", **fields))


def test_a_tablet_on_the_wall_is_nobodys_phone():
    assert role("sensor.tablet_ssid") is None
    assert role("sensor.tablet_next_alarm", device_class="timestamp") is None
    assert role("binary_sensor.tablet_interactive") is None
    assert role("binary_sensor.tablet_is_charging", device_class="plug") is None
