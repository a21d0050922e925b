"""How much an explanation says, and what counts as a reason."""

from ..types.home import DAY, MINUTE

MOST_RUNNERS_UP, MOST_REASONS = 3, 3
"""As many as can be taken in at a glance."""

FAINTEST_PULL = 0.05
"""In scores, whose margin is 1. An entity that moves the score less is not worth naming."""

STRONG_SHARE = 0.5
"""Outside an activity's usual rooms, an entity needs this share of the strongest pull."""

SERIOUS_RIVAL = 0.1
"""What speaks for a runner-up is named as speaking against the answer from this confidence on."""

LOOK_BACK = DAY
"""How much history is read for the durations. What is older is said to last "at least" so long."""

LONGEST_GAP = 15 * MINUTE
"""A state that is the same after a restart or an outage this short is taken to have held."""

PAUSE = 5 * MINUTE
"""A motion sensor drops out while someone stays. Uses this close together are one spell."""

RECENT = 10 * MINUTE
"""What was last used longer ago says nothing about what is being done now."""

SHORTEST_STILLNESS = 2 * MINUTE
"""Nobody would remark on a shorter time without movement."""

DOOR_SLACK = 30
"""In seconds. Whoever leaves may set off the hall's sensor just after the door has closed."""

LEAVING_TIME = 30 * MINUTE
"""An outer door that closed this near to the start of `away` is how it began."""

IDLE_WATTS = 10
"""An appliance of unknown kind that draws no more is on standby."""
