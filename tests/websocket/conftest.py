"""Websocket clients with chosen rights, in the small home of the integration's tests."""

import pytest
from homeassistant.auth.models import Group
from pytest_homeassistant_custom_component.common import CLIENT_ID, MockUser

from tests.integration.conftest import every_entity, hass_config_dir, home  # noqa: F401
from tests.integration.helpers import set_up
from tests.websocket.helpers import Client


@pytest.fixture
async def coordinator(hass, home):  # noqa: F811
    return await set_up(hass, residents=["Resident 1", "Resident 2"])


@pytest.fixture
def residents(coordinator):
    return list(coordinator.layout.residents)


@pytest.fixture
def connect(hass, home, hass_ws_client):  # noqa: F811
    """Connect as a user with this policy on entities, or without one as the owner."""

    async def connect(entities=None):
        group = Group(name="Test", policy={"entities": entities})
        user = MockUser(is_owner=entities is None, groups=[group]).add_to_hass(hass)
        token = await hass.auth.async_create_refresh_token(user, CLIENT_ID)
        return Client(await hass_ws_client(hass, hass.auth.async_create_access_token(token)), user)

    return connect


@pytest.fixture
async def owner(coordinator, connect):
    return await connect()
