import re
from itertools import combinations
from math import dist

import pytest
from playwright.sync_api import expect

from tests.browser.driver import DESKTOP, PHONE, button, dialog, drag, point, tab, turn_to_yesterday

pytestmark = pytest.mark.browser

PROOFS = {
    "Timeline": "Recognised",
    "Model": "Each activity",
    "Areas": "Stove power",
    "Routine": re.compile(r"Over \d nights"),
}


@pytest.mark.parametrize(("screen", "scheme"), [(DESKTOP, "light"), (PHONE, "dark")])
def test_every_page_fits_and_follows_the_theme(server, visit, screen, scheme):
    page = visit(server, "/home-activity", color_scheme=scheme, **screen).page
    main = page.locator("home-activity-panel main")

    for name, proof in PROOFS.items():
        tab(page, name)
        expect(main.get_by_text(proof).first).to_be_visible()
        assert main.evaluate("element => element.scrollWidth <= element.clientWidth"), name
        colour = main.locator(".card").first.evaluate(
            "card => getComputedStyle(card).backgroundColor"
        )
        assert (int(re.search(r"\d+", colour)[0]) < 128) == (scheme == "dark"), name


def test_on_a_phone_the_routine_has_the_forecasts_figures_and_the_trend(server, visit):
    page = visit(server, "/home-activity/routine", **PHONE).page
    forecast = page.locator("home-activity-forecast-chart")
    waking = page.get_by_role("listitem").filter(has_text="Next waking")
    expect(waking).to_contain_text("Tomorrow")

    chart = forecast.locator(".chart")
    chart.tap(position={"x": chart.bounding_box()["width"] * 14.5 / 24, "y": 50})
    when = forecast.get_by_role("heading")
    expect(when).to_have_text(re.compile(r"Tomorrow, [23]:\d\d\sAM"))
    expect(forecast.get_by_role("listitem").first).to_have_text(re.compile(r"Sleeping \d+%"))

    forecast.get_by_role("slider").press("Home")
    expect(when).to_contain_text("Today")
    expect(page.locator(".trend").get_by_role("img", name="Sleeping").first).to_be_visible()


def test_no_two_activities_have_nearly_the_same_colour(server, visit):
    page = visit(server, "/home-activity/timeline").page
    button(page, "Add label").click()
    icons = dialog(page).locator(".picker svg")
    expect(icons).to_have_count(12)

    shown = icons.evaluate_all("icons => icons.map(icon => getComputedStyle(icon).color)")

    colours = [[int(part) for part in re.findall(r"\d+", colour)] for colour in shown]
    assert min(dist(one, other) for one, other in combinations(colours, 2)) > 40


def test_the_routine_follows_one_activity(server, visit, label):
    label(0, 520 / 60, "sleeping")
    label(520 / 60, 24, "relaxing")
    page = visit(server, "/home-activity/routine").page

    button(page, "1 week").click()
    button(page, re.compile("^Sleeping")).click()

    expect(page.get_by_role("table").first.get_by_role("rowheader")).to_have_count(7)
    expect(page.get_by_role("row", name="Yesterday").get_by_role("img")).to_have_accessible_name(
        "Sleeping, 8 h 40 min"
    )


def test_a_read_only_user_is_offered_nothing_to_change(server, visit):
    user = server.ws("config/auth/create", name="Reader", group_ids=["system-read-only"])["user"]
    login = {"username": "reader", "password": "reader-password"}
    server.ws("config/auth_provider/homeassistant/create", user_id=user["id"], **login)

    page = visit(server, "/demo-home/0", login=tuple(login.values())).page
    expect(button(page, "Why? Household")).to_be_visible()
    expect(button(page, re.compile("Wrong"))).to_have_count(0)
    expect(page.locator("home-activity-mode")).to_contain_text("Mode: ")
    expect(button(page, "Change the mode")).to_have_count(0)

    page.get_by_role("link", name="Open today's timeline").click()
    turn_to_yesterday(page)
    drag(page, point(page, 1), point(page, 3))
    expect(dialog(page)).to_have_count(0)
    expect(button(page, re.compile("Add label|Confirm"))).to_have_count(0)

    tab(page, "Model")
    expect(page.get_by_text("Only an administrator can retrain")).to_be_visible()

    [entry] = server.ws("config_entries/get", domain="home_activity")
    page.goto("/demo-home/0")
    expect(button(page, "Why? Household")).to_be_visible()
    server.ws("config_entries/disable", entry_id=entry["entry_id"], disabled_by="user")
    try:
        expect(page.get_by_text("Ask an administrator")).to_be_visible()
        expect(page.get_by_role("link", name="Open settings")).to_have_count(0)
    finally:
        server.ws("config_entries/disable", entry_id=entry["entry_id"], disabled_by=None)


def test_a_refused_label_keeps_the_dialog_and_says_why(server, visit):
    page = visit(server, "/home-activity/timeline").page
    button(page, "Add label").click()

    page.get_by_label("From, time").fill("23:00")
    expect(dialog(page).get_by_role("alert")).to_have_text("The end has to be after the start.")
    page.get_by_label("To, time").press("Backspace")
    expect(dialog(page).get_by_role("alert")).to_have_text("Enter a whole date and time.")
    page.get_by_label("To, time").fill("23:30")
    button(dialog(page), "Cooking").click()

    expect(dialog(page).get_by_role("alert")).to_contain_text("future")


def test_a_page_that_fails_to_load_can_be_tried_again(server, visit):
    visitor = visit(server, "/home-activity/timeline")
    page = visitor.page
    expect(button(page, "Add label")).to_be_visible()

    with visitor.losing("model"):
        tab(page, "Model")
        expect(page.get_by_role("alert")).to_contain_text("connection to Home Assistant was lost.")
    button(page, "Try again").click()

    expect(page.get_by_role("heading", name="Each activity")).to_be_visible()


def test_the_model_page_shows_the_sensors_score_and_the_time_that_was_tested(server, visit):
    page = visit(server, "/home-activity/model").page

    shown = page.locator(".score").inner_text()

    expect(page.get_by_role("heading", name="Score", exact=True)).to_be_visible()
    sensor = float(server.state("sensor.home_activity_score")["state"])
    assert int(shown.removesuffix("%")) == pytest.approx(sensor, abs=0.5)
    minutes = [one["minutes"] for one in server.ws("home_activity/model")["residents"]]
    assert len(minutes) > 1
    text = page.get_by_text("Tested on").inner_text()
    count, unit = re.search(r"Tested on (\d+) (days|h)", text).groups()
    assert int(count) == pytest.approx(max(minutes) / {"days": 1440, "h": 60}[unit], abs=0.99)
