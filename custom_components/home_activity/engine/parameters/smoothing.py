"""How scores become steady answers with a calibrated confidence."""

from ..types.home import AWAY, DAY, SLEEPING

MEMORY_MINUTES = (3.0, 15.0)
"""The filter remembers the last few minutes, and the last quarter of an hour."""

SHARPNESS = 2.0
"""Turns scores into probabilities: a score on its margin beats one on the other at 98%."""

SCORE_LIMIT = 3
"""A score far beyond its margin is no surer for that."""

# Changing the answer

CLEAR_LEAD = 0.7
"""A rival that leads by this much probability is followed at once, whatever the activities."""

LEAD_KEPT = 0.9
"""The share of a rival's summed lead that is kept each minute, so that old doubts fade."""

LEAST_LEAD, MINUTES_PER_LEAD, MOST_EXTRA_LEAD = 0.12, 28, 3
"""The summed lead that changes the answer. It grows with the shorter activity's usual length."""

CAUTIONS, LEAST_ODDS = {AWAY: 9.0, SLEEPING: 12.0}, 0.003
"""The summed log-odds that start these answers. No minute counts for more than half."""

LABELLED_CAUTION = 0.2
"""They need only this share of that where all their minutes were labelled, and not guessed."""

CLEARLY_LIKELIER = 2
"""While they wait, another activity takes over if it is this many times as likely."""

FALSE_DRAFTS, DRAFT_BURST = 80 / DAY, 6.0
"""Drafts that the next minute may take back, per second and at once. Each costs recorder rows."""

# Fitting

ROWS, STEPS, RATE = 8_000, 120, 0.2
"""The filter has few weights, which settle within this many rows and steps."""

MOMENTUM_RATE, VARIANCE_STEPS = 0.2, 50
"""Adam's running means are short, as there are so few steps."""

DRAW_CLASS_WEIGHT = 0.5
"""Rare activities are drawn often, so that each is seen, and then weighted back down."""

CLASS_WEIGHT_SHARE = 0.7
"""The filter favours rare activities less than the perceptron, to keep probabilities honest."""

FIRST_GAINS = (SHARPNESS, 0.0, 0.0, 1.0)
"""The fit starts from the scores and the occupancy model's belief as they are, with no memory."""

AWAKE_SUPPORT = 0.04
"""Believing one waking activity still speaks this much for another: they are easily confused."""

LEAST_BELIEF = 0.0005
"""The occupancy model can be wrong, so nothing is less likely than this by its word."""

LEAST_BELIEF_GAINS, WELL_LABELLED = (1.4, 0.0), 0.15
"""The belief keeps a say in what training never showed, until this share of the time is labelled."""

PENALTIES, BIAS_PENALTY_SHARE = (6e-3, 1e-3), 0.3
"""Hold the fit near its start, with no labels and with that many.

The biases are freer, as they only say how common things are.
"""

NEVER_TAUGHT = -50.0
"""The bias that rules out an activity of which a resident has no example."""

# Calibration

USUAL_CALIBRATION = (0.7, -0.1)
"""The slope and offset until held-out days give better ones. A fit is too sure of its own days."""

CALIBRATION_PULL = (200.0, 30.0)
"""The usual values are worth this many minutes, as neighbouring minutes say much the same."""

CALIBRATION_STEPS, CALIBRATION_RATE, LEAST_CURVATURE = 50, 0.3, 0.01
"""Newton's steps are damped, because full ones overshoot on answers that are nearly all right."""

LEAST_SLOPE = 0.1
"""A likelier answer always gets a higher confidence."""
