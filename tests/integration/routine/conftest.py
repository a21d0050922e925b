"""A home with two residents and ten days of past, whose answers the test decides."""

import pytest

from tests.automation.conftest import automate, oracle, train_once  # noqa: F401
from tests.integration.routine.helpers import log, relearn


@pytest.fixture
async def lived(hass, oracle, monkeypatch):  # noqa: F811
    """They sleep from 23:00 to 07:00, and work at home. It is a Tuesday, just after noon."""
    monkeypatch.setattr(oracle.coordinator.trainer, "request", lambda **_: None)
    monkeypatch.setattr(oracle.coordinator.trainer, "retrain_soon", lambda: None)
    day = ((-1, 7, "sleeping"), (7, 9, "other"), (9, 12, "working"), (12, 23, "other"))
    plan = [(24 * n + a, 24 * n + b, x) for n in range(-9, 1) for a, b, x in day]
    await log(oracle.coordinator, plan[:-1])
    await relearn(hass)
    return oracle
