"""An admin automates the demo's home, corrects the guesses about it, and links an entity."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driver import PHONE, button, dialog

pytestmark = pytest.mark.browser

LIGHT = "light.living_room"


@pytest.fixture
def server(still):
    return still


def add(page, kind, name, target):
    """Add a trigger or an action with its target, and return the sidebar that edits it."""
    button(page, f"Add {kind}").click()
    picker = page.locator("add-automation-element-dialog")
    picker.get_by_placeholder("Search").fill(name)
    picker.get_by_text(name, exact=True).first.click()
    sidebar = page.locator("ha-automation-sidebar")
    button(sidebar, "Add target").click()
    sidebar.get_by_placeholder("Search").fill(target)
    sidebar.locator("ha-combo-box-item", has_text=re.compile(rf"^\s*{target}\s")).first.click()
    return sidebar


def test_when_cooking_starts_a_light_comes_on(server, visit):
    server.call("home_activity", "start_label", {"activity": "relaxing"})
    server.call("light", "turn_off", {"entity_id": LIGHT})
    page = visit(server, "/config/automation/edit/new").page

    sidebar = add(page, "trigger", "Activity started", "Home Activity")
    sidebar.locator("ha-checkbox").first.click()
    sidebar.locator("ha-selector-select").locator("ha-picker-field").click()
    sidebar.locator("ha-combo-box-item", has_text="Cooking").click()
    add(page, "action", "Turn on light", "Living room light")
    button(page, "Save").click()
    button(page.locator("ha-dialog-automation-save"), "Save").click()
    server.wait_for(lambda: server.state("automation.new_automation"), "the automation")

    page = visit(server, "/demo-home/1").page
    shown = page.locator("hui-tile-card", has_text="Living room light")
    server.call("home_activity", "start_label", {"activity": "eating"})
    expect(shown).to_contain_text("Off")
    server.call("home_activity", "start_label", {"activity": "cooking"})
    expect(shown).to_contain_text("On")


def area(page, name):
    return page.get_by_role("region", name=name, exact=True)


def test_an_admin_corrects_a_kind_and_a_role_on_a_phone(server, visit):
    page = visit(server, "/home-activity/areas", **PHONE).page
    coverage = area(page, "What this home can tell")
    expect(coverage.get_by_role("group", name="These sensors can show")).to_contain_text("Cooking")
    hall = area(page, "Hall")
    kind, door = (
        hall.get_by_role("group", name="Kind"),
        hall.get_by_role("listitem").filter(has_text="Front door"),
    )
    expect(kind).to_contain_text("Hall (guessed)")
    expect(door).to_contain_text("Door to outside")

    button(hall, "Change the kind of Hall").tap()
    dialog(page).get_by_label("Outdoors").tap()
    expect(dialog(page).get_by_role("checkbox", name="Hall")).not_to_be_checked()
    for use in ("Utility room", "Office"):
        dialog(page).get_by_label(use).tap()
    button(dialog(page), "Save").tap()
    expect(kind.locator("p")).to_have_text("Utility room and Office")
    expect(dialog(page)).to_have_count(0)
    button(hall, "Change Front door").tap()
    dialog(page).get_by_label("Role").select_option(label="Inner door")
    expect(door).to_contain_text("Inner door")
    expect(coverage).to_contain_text("A contact on the front door would tell away from asleep.")

    dialog(page).get_by_label("Role").select_option(label="Door to outside (guessed)")
    button(dialog(page), "Close").tap()
    button(hall, "Change the kind of Hall").tap()
    button(dialog(page), "Guess again").tap()
    expect(kind).to_contain_text("Hall (guessed)")
    expect(coverage).not_to_contain_text("front door")
    gates = server.ws("home_activity/gates")["gates"]
    assert {gate["kind"]["chosen"] for gate in gates if "kind" in gate} == {""}


def test_a_change_that_is_asked_for_twice_is_made_once(server, visit):
    visitor = visit(server, "/home-activity/areas", **PHONE)
    page = visitor.page
    button(page, "Change Dining table").tap()
    page.wait_for_timeout(500)  # Any sooner would be a double tap.

    button(dialog(page), "Leave it out").evaluate("button => { button.click(); button.click() }")
    expect(button(dialog(page), "Use it")).to_be_visible()
    expect(dialog(page).get_by_role("alert")).to_have_count(0)
    visitor.double_tap(button(dialog(page), "Use it"))

    expect(dialog(page).get_by_label("Role")).to_be_visible()
    expect(button(dialog(page), "Leave it out")).to_be_visible()
    expect(dialog(page).get_by_role("alert")).to_have_count(0)


def test_the_link_form_picks_no_activity_and_lists_the_states_of_the_entity(server, visit):
    page = visit(server, "/config/integrations/integration/home_activity").page
    button(page, "Link an entity").click()
    form = page.locator("dialog-data-entry-flow")
    expect(form.locator("ha-selector-select")).to_contain_text("Activity")
    assert form.locator("ha-selector-select").evaluate("field => field.value") == ""

    form.locator("ha-selector-entity ha-picker-field").click()
    form.get_by_placeholder("Search").fill("Front door")
    page.locator("ha-combo-box-item", has_text="Front door").first.click()
    form.locator("ha-selector-state ha-picker-field").click()

    states = form.locator("ha-selector-state ha-picker-combo-box ha-combo-box-item")
    expect(states).to_have_text([re.compile("Open|Closed")] * 2)
