import re

import pytest
from playwright.sync_api import expect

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
    server.ws("config_entries/disable", entry_id=entry["entry_id"], disabled_by=None)
    expect(why).to_be_visible()

    server.stop()
    server.start()
    server.call("home_activity", "start_label", {"activity": "washing_dishes"})
    expect(page.locator(".person.main")).to_contain_text(re.compile(r"Washing dishes\s+As told"))
    server.call("home_activity", "stop_label")
