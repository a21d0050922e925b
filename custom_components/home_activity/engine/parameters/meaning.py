"""When a measurement means that something is in use."""

from ..types.home import DAY, MINUTE

COOKER_WATTS, KETTLE_WATTS, SCREEN_WATTS = 60.0, 200.0, 30.0
"""Above most such appliances' standby, and below their use. For a plug whose levels are unknown."""

NOISE_WATTS = 5.0
"""A clock, a status light or a plug's own error: no sign of use."""

WORKING_FACTOR = 1.3
"""An appliance in use draws at least so many times its idle power, and `NOISE_WATTS` more."""

LEAST_WORKING_SHARE = 0.25
"""Of the wattages above. A hob that only ever drew 10 W lit its display, and cooked nothing."""

LEAST_METERED, LEAST_WORKED = DAY, 3 * MINUTE
"""The history, and the use in it, from which a plug's levels are believed."""

RISES = {"humidity": 8.0, "carbon_dioxide": 40.0}
"""How far above its baseline a shower, or breathing, takes a room: in % and in ppm."""

BASELINE_TIME = 15 * MINUTE
"""The baseline follows the weather and the heating, but not something as quick as a shower."""

AWAKE_CONFIDENCE, ASLEEP_CONFIDENCE = 25.0, 75.0
"""A phone's sleep confidence, in per cent. Between the two it tells nothing."""

FEWEST_ROOM_VOTES = 2
"""Devices that must agree on what a nameless room is. One may just stand there."""
