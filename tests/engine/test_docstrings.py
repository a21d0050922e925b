"""The examples in the algorithms' docstrings."""

import doctest

import pytest

from custom_components.home_activity.engine.classifier import perceptron
from custom_components.home_activity.engine.decoder import hold
from custom_components.home_activity.engine.gating import corrkmeans, kmeans
from custom_components.home_activity.engine.occupancy import trees


@pytest.mark.parametrize("module", [kmeans, corrkmeans, perceptron, hold, trees])
def test_the_docstring_examples(module):
    result = doctest.testmod(module)
    assert result.attempted
    assert not result.failed
