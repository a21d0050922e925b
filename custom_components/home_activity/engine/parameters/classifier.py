"""How the perceptron is fitted."""

BAGS, LEFT_OUT_WEIGHT = 5, 0.02
"""The mean of several fits, each nearly blind to every fifth day, depends on no single day."""

STEPS, BATCH = 1_200, 64
"""A fixed number of rows, so that a fit takes the same time however long the history."""

RATE, DECAY = 3.0, 5e-4
"""Averaging the weights allows a large step. The penalty keeps rare features from deciding."""

ROW_ENERGY = 10.0
"""The mean squared length that rows are scaled to, so that one rate suits homes of any size."""

CLOCK_GAIN = 1.5
"""The few columns for the time of day would otherwise be lost among the sensors' many."""

BELIEF_GAIN = 4.5
"""So would those for what the occupancy model believes."""

STANDARDISING_ROWS = 1_000
"""Enough rows for each column's mean and variance."""
