"""The integration as HACS installs it: its folder alone, in the newest Home Assistant."""

import re
import subprocess
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from custom_components.home_activity.engine.types.answers import MODES
from custom_components.home_activity.engine.types.home import DAY, Label
from devtools.demo.provision import add_activities, provision
from devtools.demo.server import Server
from devtools.demo.simulation import simulate
from tests.browser.driver import Visitor, button, chromium, dialog

REQUIREMENTS = Path(__file__).with_name("requirements-newest.txt")
SENSOR = "sensor.resident_1_activity"

# At this first start the automation loads before the integration is set up.
AUTOMATION = f"""
counter:
  starts:
automation:
  triggers:
    - trigger: home_activity.activity_started
      target: {{entity_id: {SENSOR}}}
      options: {{activity: toileting}}
  conditions:
    - condition: home_activity.is_doing
      target: {{entity_id: {SENSOR}}}
      options: {{activity: toileting}}
  actions:
    - action: counter.increment
      target: {{entity_id: counter.starts}}
"""


@pytest.mark.slow
@pytest.mark.browser
def test_set_up_retraining_the_card_and_a_trigger_work(environment, tmp_path):
    python = environment("-r", REQUIREMENTS) / "python"
    for absent in ("sklearn", "training"):
        found = subprocess.run([python, "-c", f"import {absent}"], cwd=tmp_path, check=False)
        assert found.returncode == 1

    scenario = simulate(time.time() - 5 * DAY, 6)
    with Server(
        tmp_path / "config", scenario, python=python, copy=True, extra_yaml=AUTOMATION
    ) as server:
        assert server.get("/api/config")["version"] == "2026.12.4"
        provision(server, scenario)
        (entry,) = server.get("/api/config/config_entries/entry?domain=home_activity")
        add_activities(server, entry["entry_id"], [Label(0, 0, "playing_piano")])
        assert server.state(SENSOR)["attributes"]["model"] == "taught"
        assert float(server.state("sensor.home_activity_score")["state"]) > 50
        assert server.state("sensor.home_activity_mode")["state"] in MODES
        assert server.state("binary_sensor.home_activity_kitchen_occupied")["state"] in (
            "on",
            "off",
        )

        with chromium() as browser:
            visitor = Visitor(browser, server.url, "/demo-home/0")
            card = visitor.page.locator("home-activity-card")
            expect(card.locator(".person")).to_have_text([re.compile(r"\d+% sure")] * 3)
            button(card, "Wrong? Resident 1").click()
            button(dialog(visitor.page), "Toileting").click()
            expect(card.locator(".person").nth(1)).to_contain_text("Toileting")
            assert visitor.faults == []
        server.wait_for(lambda: server.state("counter.starts")["state"] == "1", "the automation")

    complaints = re.findall(r".* (?:ERROR|WARNING) .*", server.log())
    serious = "ERROR|blocking call|deprecat|does not work in this Home Assistant"
    assert [line for line in complaints if re.search(serious, line)] == []
