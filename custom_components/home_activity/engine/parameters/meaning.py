"""When a measurement means that something is in use."""

from ..types.home import MINUTE

COOKER_WATTS, KETTLE_WATTS, SCREEN_WATTS = 60.0, 200.0, 30.0
"""Above standby, and below what the smallest such appliance draws in use."""

RISES = {"humidity": 8.0, "carbon_dioxide": 40.0}
"""How far above its baseline a shower, or breathing, takes a room: in % and in ppm."""

BASELINE_TIME = 15 * MINUTE
"""The baseline follows the weather and the heating, but not something as quick as a shower."""

FEWEST_ROOM_VOTES = 2
"""Devices that must agree on what a nameless room is. One may just stand there."""
