"""How the perceptron is fitted, and its scores become the chance of each activity."""

STEPS, BATCH = 1_200, 64
"""A fixed number of rows, so that a fit takes the same time however long the history."""

RATE, DECAY = 3.0, 5e-4
"""Averaging the weights allows a large step. The penalty keeps rare features from deciding."""

ROW_ENERGY = 10.0
"""The mean squared length that rows are scaled to, so that one rate suits homes of any size."""

CLOCK_GAIN = 2.5
"""The few columns for the time of day would otherwise be lost among the sensors' many."""

STANDARDISING_ROWS = 1_000
"""Enough rows for each column's mean and variance."""

CLASS_WEIGHT = 0.4
"""A class counts as its minutes to the minus this power: between accuracy and macro-F1."""

SHARPNESS = 2.0
"""Turns scores alone into chances: a score on its margin beats one on the other at 98%."""

# Joining the scores and the occupancy model's belief

LABELLED_SHARES = (0, 0.02, 0.5)
SCORE_GAINS, KIND_GAINS, BELIEF_GAINS = (0.5, 0.6, 4), (0.5, 0.5, 4), (1.0, 1.0, 1.2)
"""The gains, at these shares of labelled time. The more is labelled, the more the scores say."""

THINGS_GAIN = 1.4
"""The least score gain, times the share of signals that are not motion. Their priors are cruder."""

ENOUGH_MINUTES = 3 * 1_440
"""With less history than this, the scores count for less still."""

SCORE_LIMIT, LEAST_BELIEF = 3, 1e-5
"""A score far beyond its margin is no surer for that, and no belief rules an activity out."""

MISTAKEN = (0.04, 0.002)
"""How often a waking state is really another activity: in that activity's rooms, and elsewhere."""

SELDOM_THERE = 0.1
"""A room does not show an activity that is this much rarer in it than where it is usually done."""

UNTAUGHT_NAP = 0.005
"""How often lying still away from a bed is taken for sleep, until labels say more."""

DOING_EPISODE, DOING_PRIOR = 0.3, 5.0
"""For what a state means, long episodes count less by this power, and the prior as these minutes."""

USUAL_CALIBRATION = (0.7, -0.1)
"""The slope and offset until held-out days give better ones. A fit is too sure of its own days."""

# Corrections

CORRECTION_GAIN, NEXT_HOUR = 1.0, 0.4
"""What an episode that stays wrong adds to a logit in its hour, and the share for the next hours."""

MOST_REPEATS, REPEAT_POWER = 3, 3.4
"""That gain grows with the episodes in the same situation, up to this many and to this power."""

SHORTEST_CORRECTION, CORRECTION_STEPS = 5, 30
"""A label of fewer minutes counts for less. The fit settles within these steps."""

STAY_FACTOR, MOST_STAYS = 5.0, 3
"""Each time that someone was found in a still room raises the price of `empty` by this factor."""
