import pytest

from custom_components.home_activity.engine.parameters import classifier


@pytest.fixture(autouse=True, scope="module")
def short_fits():
    """These tests train many models, on homes plain enough for a sixth of the usual steps."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(classifier, "STEPS", 200)
        yield
