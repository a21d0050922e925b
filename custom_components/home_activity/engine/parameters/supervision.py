"""How much each kind of label counts, and when the user's labels overrule weak ones."""

from ..types.home import MINUTE

HOUSEHOLD_TRUST, WEAK_TRUST, GUESS_TRUST = 0.5, 0.2, 0.05
"""Against 1 for a resident's own label. The less direct a label, the more often it is wrong."""

CORRECTION_TIME, CORRECTION_TRUST = 20 * MINUTE, 0.25
"""A label this short is a correction if it bears on `away` or `sleeping`, or only says `other`."""

FADING_LABELS = 60
"""After this many labels of waking activities, the weak labels for those count half."""

POSSIBLE, CERTAIN = 0.005, 0.9
"""The occupancy model rules out what is less likely than the first, and is sure above the second."""

LEAST_FOUND = 0.8
"""It is no judge of an activity that it allows for in less than this share of the user's examples."""

CONFIDENT_GUESS = 0.8
"""Only an answer this likely is trained on, so that the model does not learn its own doubts."""

EPISODE_WEIGHT = 0.3
"""A minute counts as its episode's length to the minus this power: a long one repeats itself."""

PRIOR_EPISODE_MINUTES = 5
"""Each activity's usual length starts from one episode this long, in case it has no other."""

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
