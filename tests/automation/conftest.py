import pytest
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import floor_registry as fr
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import async_mock_service

from tests.automation.helpers import without_retraining
from tests.integration.conftest import hass_config_dir, home  # noqa: F401
from tests.integration.helpers import add_entity, advance, set_up


@pytest.fixture
async def couple(hass, home, freezer, monkeypatch):  # noqa: F811
    """The integration on its first model, with two residents and two floors."""
    add_entity(hass, "binary_sensor.living_room_motion", "Living room", device_class="motion")
    for name, areas in (
        ("Downstairs", ("kitchen", "living_room", "hall")),
        ("Upstairs", ("bedroom", "bathroom")),
    ):
        floor = fr.async_get(hass).async_create(name)
        for area in areas:
            ar.async_get(hass).async_update(area, floor_id=floor.floor_id)
    coordinator = await set_up(hass, ["Resident 1", "Resident 2"])
    without_retraining(monkeypatch, coordinator)
    # Changes in the first minutes after a start are put down to the start.
    await advance(hass, freezer, 200, step=100)
    return coordinator


@pytest.fixture
async def automate(hass):
    """Set up one automation, and return the calls of its action."""

    async def automate(data=None, **config):
        calls = async_mock_service(hass, "test", "act")
        config.setdefault("actions", {"action": "test.act", "data": data or {}})
        assert await async_setup_component(hass, "automation", {"automation": config})
        await hass.async_block_till_done()
        return calls

    return automate


@pytest.fixture
def condition(hass, automate):
    """Put the condition into an automation, and return a function that says whether it passes."""

    async def condition(target, **options):
        target = target if isinstance(target, dict) else {"entity_id": target}
        calls = await automate(
            triggers={"trigger": "event", "event_type": "try"},
            conditions={
                "condition": "home_activity.is_doing",
                "target": target,
                "options": options,
            },
        )

        async def passes():
            calls.clear()
            hass.bus.async_fire("try")
            await hass.async_block_till_done()
            return bool(calls)

        return passes

    return condition


@pytest.fixture
async def use(hass):
    """Make automations from a blueprint that the integration installed, one for each set of inputs."""

    async def use(name, *several, **inputs):
        automations = [
            {"alias": name, "use_blueprint": {"path": f"home_activity/{name}.yaml", "input": one}}
            for one in several or [inputs]
        ]
        assert await async_setup_component(hass, "automation", {"automation": automations})
        await hass.async_block_till_done()
        assert [one.state for one in hass.states.async_all("automation")] == ["on"] * len(
            automations
        )

    yield use
    if hass.services.has_service("automation", "turn_off"):
        await hass.services.async_call("automation", "turn_off", {"entity_id": "all"}, True)
