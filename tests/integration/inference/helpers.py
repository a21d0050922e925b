"""What the couple does, and what the sensors say of it."""

from tests.integration.helpers import SENSOR, activity, advance, play

ONE, TWO = "sensor.resident_1_activity", "sensor.resident_2_activity"
MODE = "sensor.home_activity_mode"
ANYONE = "binary_sensor.home_activity_anyone_"


async def walk_through(hass, freezer, room):
    """Set off a room's motion sensor. It takes half a minute."""
    await play(hass, freezer, **{f"{room}_motion": "on"})
    await advance(hass, freezer, 28)
    await play(hass, freezer, **{f"{room}_motion": "off"})


async def use_the_door(hass, freezer, state, *residents):
    await play(hass, freezer, front_door="on")
    await advance(hass, freezer, 8)
    await play(hass, freezer, front_door="off")
    await advance(hass, freezer, 20)
    for n in residents:
        hass.states.async_set(f"person.resident_{n}", state)
    await advance(hass, freezer, 30)


async def leave(hass, freezer, *residents):
    await use_the_door(hass, freezer, "not_home", *residents)


async def come_home(hass, freezer, *residents):
    await use_the_door(hass, freezer, "home", *residents)
    await walk_through(hass, freezer, "living_room")


async def go_to_bed(hass, freezer, *residents, minutes=60):
    await play(hass, freezer, **{f"bed_{n}": "on" for n in residents})
    await advance(hass, freezer, minutes * 60 - 1, step=300)


def everyone(hass):
    return " ".join(activity(hass, one) for one in (SENSOR, ONE, TWO))


def anyone(hass):
    on = {one.entity_id for one in hass.states.async_all("binary_sensor") if one.state == "on"}
    return {one.removeprefix(ANYONE) for one in on if one.startswith(ANYONE)}


def rooms(hass):
    """Return the activity of each room that is not empty."""
    names = ("kitchen", "bedroom", "bathroom", "living_room")
    states = {name: activity(hass, f"sensor.home_activity_{name}") for name in names}
    return {name: state for name, state in states.items() if state != "empty"}
