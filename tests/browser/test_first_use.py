"""A new user's first quarter of an hour, from an empty Home Assistant."""

import re

import pytest
from playwright.sync_api import expect

from devtools.demo.server import Server
from devtools.demo.simulation import simulate
from tests.browser.driver import (
    DAY,
    MIDNIGHT,
    ZONE,
    button,
    dialog,
    drag,
    lane,
    point,
    tab,
    turn_to_yesterday,
)

pytestmark = pytest.mark.browser


@pytest.fixture
def new_server(tmp_path):
    with Server(tmp_path, simulate(MIDNIGHT - 3 * DAY, 4, time_zone=ZONE)) as server:
        server.ws("lovelace/dashboards/create", url_path="my-home", title="My home")
        view = {"type": "sections", "sections": [{"type": "grid", "cards": []}]}
        server.ws("lovelace/config/save", url_path="my-home", config={"views": [view]})
        yield server


def set_up(page):
    button(page, "Add integration").click()
    page.get_by_placeholder("Search for a brand name").fill("Home Activity")
    page.locator("ha-integration-list-item", has_text="Home Activity").click()
    button(page, "Submit").click()
    onward = page.get_by_role("link", name="try an automation on your last week")
    expect(onward).to_have_attribute("href", re.compile("/home-activity/automations$"))
    button(page, re.compile("Finish|Skip and finish")).click()


def add_card(page):
    page.locator("ha-sidebar").get_by_text("My home").click()
    button(page, "Edit dashboard").click()
    button(page, "Add card").click()
    page.get_by_role("tab", name="By card").click()
    page.get_by_placeholder("Search cards").fill("Home Activity")
    page.locator("hui-card-picker .card", has_text="Home Activity").locator(".overlay").click()
    editor = page.locator("hui-dialog-edit-card")
    areas = editor.locator("ha-selector-boolean", has_text="Show what is going on where")
    expect(areas.get_by_role("switch")).to_be_checked()
    editor.get_by_role("textbox", name="Title").fill("At home")
    areas.locator("ha-switch").click()
    editor.locator("ha-entity-picker").click()
    choices = editor.locator("ha-picker-combo-box ha-combo-box-item")
    expect(choices).to_have_count(1)
    choices.click()
    button(editor, "Save").click()
    expect(editor.get_by_role("textbox", name="Title")).to_be_hidden()


def answer_a_question(page):
    questions = page.locator(".question")
    expect(questions.first).to_be_visible()
    pending = questions.count()
    button(questions.first, "Show on the timeline").click()
    expect(page.locator(".mark")).to_be_in_viewport()
    button(questions.first, "All activities…").click()
    button(questions.first, "Toileting").click()
    expect(questions).to_have_count(pending - 1)
    expect(button(lane(page, "Labels"), re.compile("^Toileting")).first).to_be_visible()


def test_set_up_add_the_card_label_retrain_and_reload(new_server, visit):
    page = visit(new_server, "/config/integrations/dashboard").page
    set_up(page)
    expect(page.locator("ha-sidebar").get_by_text("Home Activity")).to_be_visible()

    add_card(page)
    [section] = new_server.ws("lovelace/config", url_path="my-home")["views"][0]["sections"]
    assert section["cards"][0].items() >= {"title": "At home", "show_areas": False}.items()
    assert section["cards"][0]["entity"] == "sensor.home_activity"

    today = page.get_by_role("list", name="Today so far")
    expect(today).to_contain_text(re.compile(r"Sleeping\s*\d h"))

    page.goto("/home-activity/model")
    expect(page.get_by_text("Too few labels to say how good it is")).to_be_visible()
    expect(page.get_by_text("This is a starter model")).to_be_visible()
    expect(page.locator(".score")).to_have_count(0)

    tab(page, "Timeline")
    turn_to_yesterday(page)
    drag(page, point(page, 20), point(page, 22))
    button(dialog(page), "Relaxing").click()
    expect(page.get_by_text("Labelled Relaxing")).to_be_visible()

    tab(page, "Model")
    button(page, "Retrain").click()
    expect(page.get_by_role("progressbar", name="Retraining")).to_be_visible()
    expect(page.get_by_text("It learned from 1 more example.")).to_be_visible()
    relaxing = page.locator(".result", has=page.get_by_role("heading", name="Relaxing"))
    expect(relaxing).to_contain_text("Needs 4 more examples")

    button(page, "Go back a model").click()
    expect(page.get_by_text("You went back to this model")).to_be_visible()
    expect(page.get_by_text("has not learned from your 1 label. A retrain")).to_be_visible()
    expect(button(page, "Return to the newer model")).to_be_enabled()

    tab(page, "Timeline")
    answer_a_question(page)

    # From the cache, the bundle runs before Home Assistant's own has set the page up.
    for path, proof in [("/my-home/0", "Why? Household"), ("/home-activity", "Create it")] * 2:
        page.goto(path)
        expect(button(page, proof)).to_be_visible()
        loads = page.evaluate("performance.getEntriesByType('resource').map(one => one.toJSON())")
        assert [one["transferSize"] for one in loads if "home-activity.js" in one["name"]] == [0]
