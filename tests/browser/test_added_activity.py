"""An added activity, in Home Assistant's own dialogs."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser

SENSOR, NAME = "sensor.home_activity", "It's {piano} 🎹"
FLOW = "/api/config/config_entries/options/flow"


@pytest.fixture
def pianist(still):
    """A home with an added activity, which someone is doing."""
    entry = still.ws("config/entity_registry/get", entity_id=SENSOR)["config_entry_id"]
    flow = f"{FLOW}/{still.post(FLOW, {'handler': entry})['flow_id']}"
    still.post(flow, {"next_step_id": "add_activity"})
    still.post(flow, {"name": NAME})
    still.call("home_activity", "start_label", {"activity": NAME})
    yield still
    still.call("home_activity", "stop_label")


def test_its_name_is_shown_and_can_be_picked_for_a_device(pianist, visit):
    page = visit(pianist, f"/history?more-info-entity-id={SENSOR}").page
    dialog = page.locator("ha-more-info-dialog")
    expect(dialog.locator("ha-more-info-info")).to_contain_text(NAME)
    expect(dialog.locator("ha-more-info-logbook")).to_contain_text(NAME)

    device = pianist.ws("config/entity_registry/get", entity_id=SENSOR)["device_id"]
    trigger = {
        "trigger": "home_activity.activity_started",
        "target": {"device_id": device},
        "options": {"activity": ["cooking"]},
    }
    pianist.post("/api/config/automation/config/1", {"triggers": [trigger], "actions": []})
    page.goto("/config/automation/edit/1")
    page.locator("ha-automation-trigger-row").click()
    field = page.locator("ha-automation-sidebar ha-selector-select")
    field.locator("ha-picker-field").click()
    expect(field.locator("ha-combo-box-item", has_text=NAME)).to_be_visible()
    field.locator("ha-combo-box-item", has_text=NAME).click()
    expect(field.locator("ha-input-chip", has_text=NAME)).to_be_visible()
