"""How much each kind of label counts, and when the user's labels overrule weak ones."""

from ..types.home import MINUTE

HOUSEHOLD_TRUST, WEAK_TRUST, GUESS_TRUST = 0.5, 0.15, 0.05
"""Against 1 for a resident's own label. The less direct a label, the more often it is wrong."""

CORRECTION_TIME = 20 * MINUTE
"""A label this short is mostly a correction, and no whole night or outing."""

CERTAIN = 0.9
"""Above this chance, the occupancy model is sure of a weak label."""

CONFIDENT_GUESS = 0.8
"""Only an answer this likely is trained on, so that the model does not learn its own doubts."""

EPISODE_WEIGHT = 0.3
"""A minute counts as its episode's length to the minus this power: a long one repeats itself."""

# Conflicts between the user's labels and weak ones

LASTING_MINUTES = 20
"""A briefer activity is too rare to account for more than the weak labels that are just like it."""

CONFLICT_DRAWS, CONFLICT_BATCH, CONFLICT_RATE, CONFLICT_DECAY = 12_000, 64, 0.1, 0.05
"""A short fit with a strong penalty, which finds a likeness and not the very examples."""

USER_SHARE = 0.6
"""The user's few examples get a little more than half of the draws."""

ALIKE, FAINTLY_ALIKE, FEW_EXAMPLES = 0.5, (-0.8, -0.4), (2, 4)
"""The scores above which a weak label, or a weak `other`, is dropped. The margins are 1 and -1.

The second rises with the user's examples, as a couple show little of how an activity can look.
"""

EXAMPLE_QUANTILE = 0.1
"""So is one that scores as high as all but this share of the user's own examples."""
