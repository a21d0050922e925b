"""Keep our entities from filling the recorder, which adds a row for every state written.

Of 1,000 rows a day, these shares go to what can wait. The rest is for changes of activity, and
for the drafts that `engine/smoothing/debounce.py` allows.
Each is a rate per second, for a `TokenBucket` that holds `BURST` rows.
"""

from ..engine.types.home import DAY

ATTRIBUTE_ROWS = 200 / DAY
GATE_ROWS = 300 / DAY
BURST = 6.0
