"""The examples in the algorithms' docstrings."""

import doctest

import pytest

from custom_components.home_activity.engine.classifier import perceptron
from custom_components.home_activity.engine.gating import corrkmeans, kmeans


@pytest.mark.parametrize("module", [kmeans, corrkmeans, perceptron])
def test_the_docstring_examples(module):
    result = doctest.testmod(module)
    assert result.attempted
    assert not result.failed
