"""Every repair's dialog, and the pages after things that seldom happen, in a home with no history."""

import json
import re
import shutil
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from devtools.demo.configuration import INTEGRATION
from devtools.demo.provision import set_up
from devtools.demo.server import Server
from devtools.demo.simulation import simulate
from tests.browser.driver import PHONE, ZONE, button, show_cards

pytestmark = pytest.mark.browser

REPAIRS = "/config/repairs"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    scenario = simulate(time.time(), 1, time_zone=ZONE).until(time.time())
    server = Server(tmp_path_factory.mktemp("faults"), scenario, extra_yaml="faults:\n")
    folder = server.folder / "custom_components" / "faults"
    shutil.copytree(Path(__file__).parent / "faults", folder)
    manifest = {"domain": "faults", "name": "Faults", "version": "1.0.0"}
    (folder / "manifest.json").write_text(json.dumps(manifest))
    (folder / "services.yaml").write_text("{}")
    with server:
        set_up(server)
        yield server


def raised(server):
    issues = server.ws("repairs/list_issues")["issues"]
    return {one["issue_id"]: one for one in issues if one["domain"] == "home_activity"}


def replace_sensors(server, **new_names):
    for room, name in new_names.items():
        server.call(
            "faults", "replace_sensor", {"old": f"binary_sensor.{room}_motion", "new": name}
        )

    def are_offered():
        repair = raised(server).get("sensors_replaced")
        return repair and all(room in str(repair["translation_placeholders"]) for room in new_names)

    server.wait_for(are_offered, "the repair")


def test_the_strip_is_not_blank_without_a_past(server, visit):
    page = visit(server, show_cards(server, {})).page

    expect(page.locator("home-activity-today")).to_contain_text(
        re.compile(r"Nothing yet today|\d min")
    )


def test_going_back_after_a_rejected_retrain_says_so(server, visit):
    server.call("faults", "reject_retrain")
    page = visit(server, "/home-activity/model").page
    rejected = page.get_by_text("scored worse (40% against 70%), so this one stays")
    expect(rejected).to_be_visible()

    button(page, "Go back a model").click()

    expect(page.get_by_text("You went back to this model")).to_be_visible()
    expect(rejected).to_have_count(0)


def test_each_replaced_sensor_is_asked_about_in_a_labelled_field(server, visit):
    replace_sensors(server, hall="Hall radar", office="Office radar")
    page = visit(server, REPAIRS, **PHONE).page
    page.get_by_text("Did you replace some sensors").tap()
    form = page.locator("dialog-data-entry-flow")

    for number, room, submit in [(1, "Hall", "Next"), (2, "Office", "Submit")]:
        expect(form.get_by_text(f"Sensor {number} of 2: {room} motion")).to_be_visible()
        field = form.locator("ha-selector-select")
        expect(field.get_by_text("Replaced by")).to_be_visible()
        expect(field.locator("ha-picker-field")).to_contain_text(f"{room} radar")
        button(form, submit).tap()

    server.wait_for(lambda: "sensors_replaced" not in raised(server), "the repair to end")


def test_every_repair_opens_and_says_what_it_should(server, visit):
    texts = json.loads((INTEGRATION / "translations/de.json").read_bytes())["issues"]
    replace_sensors(server, kitchen="Kitchen radar")
    server.call("faults", "raise_repairs")
    assert raised(server).keys() == texts.keys()
    page = visit(server, REPAIRS, locale="de-DE", **PHONE).page

    for issue in texts.values():
        [step] = issue["fix_flow"]["step"].values() if "fix_flow" in issue else [issue]
        page.locator("ha-config-repairs").get_by_text(issue["title"]).tap()
        shown = page.locator(
            "dialog-data-entry-flow" if "fix_flow" in issue else "dialog-repairs-issue"
        )
        for sentence in (step["description"], *step.get("data", {}).values()):
            longest = max(re.split(r"{\w+}|\n-?", sentence), key=len).strip()
            expect(shown.get_by_text(longest).first).to_be_visible()
        expect(shown.locator("ha-markdown").first).not_to_contain_text(re.compile(r"[{}]|Error"))
        page.keyboard.press("Escape")
        expect(shown.locator("ha-markdown")).to_have_count(0)
