"""How each area's vectors are grouped, and which groups open its gate."""

GROUP_COUNTS = (16, 32, 64)
"""The values of k to try. Doubling keeps the search to three fits an area."""

CLUSTERED_ROWS, KMEANS_ROUNDS = 3_000, 10
"""Bound the time of one fit. The centroids hardly move with more."""

CLASS_WEIGHT = 0.5
"""Rows of rare activities are drawn more often, so that they get groups of their own."""

UNLABELLED_SHARE = 0.1
"""This share of the rows is drawn evenly over time, as unlabelled time needs groups too."""

LIFT = 2.0
"""A group belongs to the activities that are this many times as likely in it."""

ABOVE_USUAL = 0.2
"""In an active group, some feature is this far above its mean. An empty room's group is not one."""

MATCH_TIE = 0.03
"""An activity happens in every area that matches it this nearly as well as the best."""

BEST_AREA_BONUS = 5.0
"""A group counts for this much more in the area where its activity happens."""

OPEN_SHARE = 0.12
"""The most of the entity-minutes that the gates forward in training, to hold back 85% later."""

LEAST_SPREAD = 1e-3
"""An area in which nothing ever changed still has a distance to divide by."""

OPENED_BY_SHARE = 0.2
"""An activity is reported to open a gate if this share of its minutes fall in active groups."""
