import re

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from custom_components.home_activity.engine.supervision.weak.spans import (
    bridged,
    lasting,
    spans,
    widened,
)


def mask(text):
    return np.array([mark == "#" for mark in text])


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(st.text("#.", min_size=1, max_size=30))
def test_stretches_agree_with_regular_expressions(text):
    assert spans(mask(text)) == [found.span() for found in re.finditer("#+", text)]
    kept = re.sub("#+", lambda run: run[0] if 2 <= len(run[0]) <= 3 else "." * len(run[0]), text)
    assert lasting(mask(text), 2, 3).tolist() == mask(kept).tolist()
    joined = re.sub(r"(?<=#)\.{1,2}(?=#)", lambda gap: "#" * len(gap[0]), text)
    assert bridged(mask(text), 2).tolist() == mask(joined).tolist()


def test_widening_starts_earlier_and_ends_later():
    assert widened(mask("...#....#"), 1, 2).tolist() == mask("..####.##").tolist()
