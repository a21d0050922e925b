"""Fixtures for tests that run the integration."""

from unittest.mock import patch

import pytest
from homeassistant.core import callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.dispatcher import async_dispatcher_connect

from custom_components.home_activity.const import DOMAIN, SIGNAL_SNAPSHOT
from custom_components.home_activity.engine.drift.detection import Drift
from custom_components.home_activity.engine.training.train import Outcome
from tests.integration.helpers import NOON, advance, furnish, set_up
from tests.integration.tidy_life import teach

PACKAGE = "custom_components.home_activity"


@pytest.fixture
def hass_config_dir(tmp_path):
    """Labels, models and the archive are real files."""
    return str(tmp_path)


@pytest.fixture
async def home(freezer, hass, enable_custom_integrations):
    """A furnished home at noon, with the integration not yet set up."""
    hass.loop.set_debug(False)  # Its stack traces would be most of these tests' time.
    freezer.move_to(NOON)
    await hass.config.async_set_time_zone("UTC")
    furnish(hass)


@pytest.fixture
def every_entity(monkeypatch):
    """Enable all entities, as a user can. List it before the fixture that sets up."""
    register = er.EntityRegistry.async_get_or_create

    def enabled(registry, domain, platform, unique_id, **facts):
        if platform == DOMAIN:
            facts.pop("disabled_by", None)
        return register(registry, domain, platform, unique_id, **facts)

    monkeypatch.setattr(er.EntityRegistry, "async_get_or_create", enabled)


@pytest.fixture
async def coordinator(hass, home):
    """That home with the integration running on its first model."""
    return await set_up(hass)


@pytest.fixture
async def taught(hass, freezer, coordinator):
    """That home with a model that was taught a tidy life, and says `other` for now."""
    await teach(coordinator)
    await advance(hass, freezer, 90, step=30)
    return coordinator


@pytest.fixture
def updates(hass):
    """Every change of the household's activity from here on, and whether it was quiet."""
    seen = []

    @callback
    def note(update):
        before, now = update.previous.answers.get(""), update.snapshot.answers.get("")
        if now and (before is None or before.activity != now.activity):
            seen.append((now.activity, update.quiet))

    async_dispatcher_connect(hass, SIGNAL_SNAPSHOT, note)
    return seen


@pytest.fixture
def trainings(coordinator):
    """Stand in for the engine's long jobs, and keep the arguments of each training."""
    calls = []

    def train(home, history, labels=(), **settings):
        calls.append({"home": home, "labels": list(labels), **settings})
        return Outcome(coordinator.storage.models.current.model.rebound(home))

    with (
        patch(f"{PACKAGE}.learning.retraining.train", train),
        patch(f"{PACKAGE}.learning.questions.pick_questions", return_value=[]),
        patch(f"{PACKAGE}.learning.schedule.detect_drift", return_value=Drift(False, (), False)),
    ):
        yield calls
