"""Fixtures for tests that run the integration."""

import pytest

from tests.integration.helpers import NOON, furnish, set_up


@pytest.fixture
def hass_config_dir(tmp_path):
    """Labels, models and the archive are real files."""
    return str(tmp_path)


@pytest.fixture
async def home(freezer, hass, enable_custom_integrations):
    """A furnished home at noon, with the integration not yet set up."""
    freezer.move_to(NOON)
    await hass.config.async_set_time_zone("UTC")
    furnish(hass)


@pytest.fixture
async def runtime(hass, home):
    """That home with the integration running on its first model."""
    return await set_up(hass)
