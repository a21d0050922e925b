import pytest

from tests.automation.conftest import oracle, train_once  # noqa: F401


@pytest.fixture
def couple(oracle, monkeypatch):  # noqa: F811
    """Two residents whose answers the test gives, and no retraining however long it takes."""
    monkeypatch.setattr(oracle.coordinator.trainer, "request", lambda **_: None)
    return oracle
