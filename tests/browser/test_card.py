import json
import re

import pytest
from playwright.sync_api import expect

from custom_components.home_activity.engine.types.home import Home, Resident
from devtools.demo.provision import add_residents
from tests.browser.driver import PHONE, button, dialog, lane, show_cards

pytestmark = pytest.mark.browser

MARKUP = "<img src=x onerror=alert(1)>"


def test_why_and_wrong_in_two_taps(server, visit):
    page = visit(server, "/demo-home/0", **PHONE).page
    card = page.locator("home-activity-card")
    expect(card.locator(".person")).to_have_text([re.compile(r"\d+% sure")] * 3)
    expect(card.get_by_role("list", name="Today so far")).to_be_attached()

    button(card, "Why? Resident 1").tap()
    expect(dialog(page).locator("home-activity-why")).to_contain_text(re.compile(r"\d+% sure"))
    button(dialog(page), "Close").tap()

    button(card, "Wrong? Resident 1").tap()
    button(dialog(page), "Cooking").tap()

    expect(card.locator(".person").nth(1)).to_contain_text(re.compile(r"Cooking\s+As told"))
    assert server.state("sensor.resident_1_activity")["state"] == "cooking"
    rooms = card.get_by_role("list", name="What is going on where")
    expect(rooms).to_contain_text("Kitchen: ")
    server.call("home_activity", "stop_label", {"resident": "Resident 1"})


def test_why_follows_the_home_while_it_is_open(server, visit):
    visitor = visit(server, "/demo-home/0")
    page = visitor.page
    button(page, "Why? Household").click()
    why = page.locator("home-activity-why")
    expect(why).to_contain_text("% sure")

    server.call("home_activity", "start_label", {"activity": "eating", "resident": "Resident 1"})
    try:
        expect(why).to_contain_text("Someone said what Resident 1 is doing")
        expect(why).not_to_contain_text("%")
        with visitor.losing("explain"):  # Nothing changes now, and yet it asks again.
            expect(why).to_contain_text("The connection to Home Assistant was lost.")
    finally:
        server.call("home_activity", "stop_label", {"resident": "Resident 1"})


def test_a_card_for_one_resident_and_one_for_nobody(server, visit):
    entities = ("sensor.resident_2_activity", "sensor.gone")
    path = show_cards(server, *({"entity": one, "show_today": False} for one in entities))

    page = visit(server, path).page

    expect(page.locator("home-activity-card .person .name")).to_have_text(["Resident 2"])
    expect(page.locator("home-activity-today")).to_have_count(0)
    expect(page.get_by_text("No such activity sensor")).to_be_visible()


def test_an_activity_named_in_markup_shows_as_text(server, visit):
    [entry] = server.ws("config_entries/get", domain="home_activity")
    flows = "/api/config/config_entries/options/flow"
    flow = server.post(flows, {"handler": entry["entry_id"]})["flow_id"]
    for form in ({"next_step_id": "add_activity"}, {"name": MARKUP}):
        server.post(f"{flows}/{flow}", form)
    page = visit(server, "/demo-home/0").page
    card = page.locator("home-activity-card")

    button(card, "Wrong? Resident 2").click()
    button(dialog(page), MARKUP).click()
    expect(card.locator(".activity").nth(2)).to_have_text(MARKUP)
    button(card, "Why? Resident 2").click()
    expect(dialog(page).get_by_role("heading", name=MARKUP)).to_be_visible()
    expect(card.locator("img")).to_have_count(0)

    for view in ("timeline", "routine"):
        page.goto(f"/home-activity/{view}")
        button(lane(page, "Whose activity"), "Resident 2").click()
        expect(button(page, re.compile(f"^{re.escape(MARKUP)}")).first).to_be_attached()
        expect(page.locator("home-activity-panel img")).to_have_count(0)
    server.call("home_activity", "stop_label", {"resident": "Resident 2"})


def test_the_card_comes_back_by_itself(server, visit):
    [entry] = server.ws("config_entries/get", domain="home_activity")
    page = visit(server, "/demo-home/0").page
    why = button(page, "Why? Household")
    expect(why).to_be_visible()

    server.ws("config_entries/disable", entry_id=entry["entry_id"], disabled_by="user")
    expect(page.get_by_text("Home Activity is not running")).to_be_visible()
    expect(page.get_by_role("link", name="Open settings")).to_be_visible()
    server.ws("config_entries/disable", entry_id=entry["entry_id"], disabled_by=None)
    expect(why).to_be_visible()


def test_the_active_areas_are_rooms_and_no_residents(server, visit):
    """When a resident's gate opens is up to the model, so the page is told that all are open."""
    page = visit(server, "/profile").page
    areas = [one["id"] for one in server.ws("home_activity/gates")["gates"]]
    assert server.state("sensor.resident_1_activity")["attributes"]["resident_id"] in areas

    def open_every_gate(socket):
        forwarded = f'"forwarded":{json.dumps(areas)}'
        socket.connect_to_server().on_message(
            lambda text: socket.send(re.sub(r'"forwarded":\[.*?\]', forwarded, text))
        )

    page.route_web_socket("**/api/websocket", open_every_gate)
    page.goto("/demo-home/0")
    button(page, "Why? Household").click()

    active = dialog(page).locator("section", has_text="Active areas")
    expect(active).to_contain_text("Office")
    expect(active).not_to_contain_text(re.compile("Resident|People"))


def test_someone_up_and_about_is_given_with_their_room(still, visit):
    page = visit(still, "/demo-home/0").page
    headline = page.locator(".person.main .activity")
    before = still.state("binary_sensor.living_room_motion")
    still.post(f"/api/states/{before['entity_id']}", before | {"state": "on"})
    still.call("home_activity", "start_label", {"activity": "other"})
    try:
        expect(headline).to_have_text("Up and about, in the living room")
        still.ws("config/area_registry/update", area_id="living_room", name="Snug")
        expect(headline).to_have_text("Up and about, in Snug")
    finally:
        still.ws("config/area_registry/update", area_id="living_room", name="Living room")
        still.call("home_activity", "stop_label")
        still.post(f"/api/states/{before['entity_id']}", before)


def test_the_mode_is_corrected_and_handed_back_by_keyboard(server, visit):
    page = visit(server, "/demo-home/0").page
    mode = page.locator("home-activity-mode")
    change = button(mode, "Change the mode")

    change.press("Enter")
    button(dialog(page), "Holiday").press("Enter")
    expect(mode).to_contain_text(re.compile(r"Mode: Holiday\s+As told"))
    assert server.state("sensor.home_activity_mode")["state"] == "holiday"
    expect(change).to_be_focused()

    button(mode, "Back to automatic: Mode").press("Enter")
    expect(mode).not_to_contain_text("As told")
    assert server.state("sensor.home_activity_mode")["attributes"]["source"] == "model"
    expect(change).to_be_focused()


def test_a_dialog_says_that_its_resident_was_removed(still, visit):
    [entry] = still.ws("config_entries/get", domain="home_activity")
    add_residents(still, entry["entry_id"], Home((), (), (Resident("lodger", "Lodger"),)))
    [lodger] = still.ws("config_entries/subentries/list", entry_id=entry["entry_id"])
    card, panel = (visit(still, path).page for path in ("/demo-home/0", "/home-activity/timeline"))
    button(card, "Wrong? Lodger").click()
    button(panel, "Add label").click()

    ids = {"entry_id": entry["entry_id"], "subentry_id": lodger["subentry_id"]}
    still.ws("config_entries/subentries/delete", **ids)

    for page in (card, panel):
        expect(dialog(page).get_by_role("alert")).to_have_text("This resident has been removed.")
        expect(dialog(page)).not_to_contain_text("Household")
