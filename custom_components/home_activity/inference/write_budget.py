"""Keep our entities from filling the recorder, which adds a row for every state written.

Of 1,500 rows a day, these shares go to what can wait. The rest is for changes of activity, for
the drafts that `engine/smoothing/debounce.py` allows, and for the routine's sensors.
Each is a rate per second, for a `TokenBucket` that holds `BURST` rows.
"""

from ..engine.types.home import DAY

ATTRIBUTE_ROWS = 30 / DAY
GATE_ROWS = 30 / DAY
AREA_ROWS = 60 / DAY
SUMMARY_DRAFTS = 10 / DAY  # Several rows each, if the whole minute does not bear them out.
BURST = 6.0
