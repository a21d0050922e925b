"""Set-up offers every kept export, and the one that is picked comes back under its own ids."""

import re

import pytest
from playwright.sync_api import expect

from custom_components.home_activity.engine.types.home import Home, Label
from devtools.demo.provision import add_labels, set_up
from devtools.demo.server import Server
from devtools.demo.simulation import simulate
from tests.browser.driver import DAY, MIDNIGHT, ZONE, button

pytestmark = pytest.mark.browser

FLOWS = "/api/config/config_entries/flow"


def test_the_older_of_two_exports_is_taken_back(tmp_path, visit):
    with Server(tmp_path, simulate(MIDNIGHT - DAY, 2, time_zone=ZONE)) as server:

        def live(labels):
            """Label so many hours, and delete the integration."""
            start = MIDNIGHT - DAY
            hours = [
                Label(start + 3600 * n, start + 3600 * n + 60, "eating") for n in range(labels)
            ]
            add_labels(server, Home((), ()), hours)
            sensor = server.ws("config/entity_registry/get", entity_id="sensor.home_activity")
            path = f"/api/config/config_entries/entry/{sensor['config_entry_id']}"
            server.delete(path)
            return sensor["device_id"]

        set_up(server)
        device = live(12)
        flow = server.post(FLOWS, {"handler": "home_activity"})["flow_id"]
        for form in ({"next_step_id": "afresh"}, {}):
            server.post(f"{FLOWS}/{flow}", form)
        server.wait_for(lambda: server.state("sensor.home_activity"), "the activity sensor")
        live(2)
        server.stop()
        server.start()
        page = visit(server, "/config/integrations/dashboard").page

        button(page, "Add integration").click()
        page.get_by_placeholder("Search for a brand name").fill("Home Activity")
        page.locator("ha-integration-list-item", has_text="Home Activity").click()
        expect(page.locator("step-flow-menu li")).to_have_text(
            [re.compile(r"labels: 2,"), re.compile(r"labels: 12,")]
        )
        page.get_by_text("Take them back").click()
        page.locator("step-flow-form").get_by_text("labels: 12,").click()
        button(page, "Submit").click()
        expect(page.get_by_text("are being restored")).to_be_visible()

        day = {"start": MIDNIGHT - DAY, "end": MIDNIGHT}
        server.wait_for(lambda: len(server.ws("home_activity/labels", **day)) == 12, "the labels")
        sensor = server.ws("config/entity_registry/get", entity_id="sensor.home_activity")
        assert sensor["device_id"] == device
