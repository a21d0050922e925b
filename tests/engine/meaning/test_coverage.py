from custom_components.home_activity.engine.meaning.coverage import Advice, Missing, coverage_of
from custom_components.home_activity.engine.types.home import Area
from tests.engine.meaning.homes import home_of, thing

ROOMS = ("Hall", "Kitchen", "Bathroom", "Bedroom", "Living room")
MOTION = [thing(f"binary_sensor.m{n}", room, "motion") for n, room in enumerate(ROOMS)]
ADDED = {
    Missing.FRONT_DOOR_CONTACT: thing("binary_sensor.front_door", "Hall", "door"),
    Missing.KITCHEN_MOTION: MOTION[1],
    Missing.BATHROOM_MOTION: MOTION[2],
    Missing.BEDROOM_MOTION: MOTION[3],
    Missing.LIVING_ROOM_MOTION: MOTION[4],
    Missing.BATHROOM_HUMIDITY: thing("sensor.humidity", "Bathroom", "humidity"),
    Missing.BED_SENSOR: thing("binary_sensor.bed", "Bedroom", "occupancy"),
    Missing.TV: thing("media_player.tv", "Living room"),
    Missing.DESK_PLUG: thing("sensor.desk", "Living room", "power"),
    Missing.COOKER_PLUG: thing("sensor.hob", "Kitchen", "power"),
}


def test_motion_alone_cannot_tell_away_and_a_door_would():
    found = coverage_of(home_of(*MOTION))
    assert found.shown == ("sleeping", "cooking", "bathroom")
    assert found.not_shown == ("away", "showering", "working", "watching_tv")
    assert found.advice == Advice(Missing.FRONT_DOOR_CONTACT, "Hall", "away")


def test_following_the_advice_never_loses_an_activity_and_ends_with_all():
    entities, shown = [thing("sensor.temperature", "Hall", "temperature")], set()
    assert not coverage_of(home_of(*entities)).shown
    rooms = [Area(room, room) for room in ROOMS]
    for _ in ADDED:
        entities.append(ADDED[coverage_of(home_of(*entities, areas=rooms)).advice.sensor])
        found = coverage_of(home_of(*entities, areas=rooms))
        assert shown <= (shown := set(found.shown))
    assert (found.not_shown, found.advice) == ((), None)
