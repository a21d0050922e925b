"""The card in Home Assistant's picker and editor."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import button, dialog, show_cards

pytestmark = pytest.mark.browser


def test_closing_a_dialog_of_the_preview_leaves_the_editor_as_it_was(server, visit):
    page = visit(server, show_cards(server, {}) + "?edit=1").page
    page.locator("hui-card-edit-mode").click()
    editor = page.locator("hui-dialog-edit-card")
    title = editor.get_by_role("textbox", name="Title")
    title.fill("Unsaved")
    expect(editor.get_by_role("heading", name="Unsaved")).to_be_visible()

    for close in (button(dialog(page), "Close").click, lambda: page.keyboard.press("Escape")):
        button(editor, "Why? Household").press("Enter")
        expect(dialog(page)).to_contain_text("Why this answer?")
        close()
        expect(dialog(page)).to_have_count(0)

    # The editor is still in use, and its entry in the history is still the current one.
    switches = editor.locator("ha-selector-boolean")
    expect(switches).to_have_count(4)
    editor.locator("ha-entity-picker").click()
    editor.locator("ha-combo-box-item", has_text="Resident 1").click()
    expect(switches).to_contain_text(["Show what is going on where", "Show today"])
    expect(switches).to_have_count(2)
    expect(title).to_have_value("Unsaved")
    assert page.evaluate("history.state.dialog") == "hui-dialog-edit-card"


def test_the_picker_suggests_the_card_for_our_sensors(server, visit):
    page = visit(server, show_cards(server) + "?edit=1").page
    button(page, "Add card").click()
    picker = page.locator("hui-dialog-create-card")

    picker.get_by_placeholder("Search").fill("sensor.resident_2_activity")
    picker.locator("ha-combo-box-item", has_text="Resident 2").first.click()

    expect(picker.locator("home-activity-card .name")).to_have_text(["Resident 2"])
    suggest = "id => customCards[0].getEntitySuggestion(document.querySelector('home-assistant').hass, id)"
    household = {"config": {"type": "custom:home-activity-card"}}
    assert page.evaluate(suggest, "sensor.home_activity_mode") == household
    assert page.evaluate(suggest, "sensor.stove_power") is None
