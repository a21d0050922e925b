"""The keyboard can do everything, and never loses its place."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driver import button, dialog, expect_labels, lane, turn_to_yesterday

pytestmark = pytest.mark.browser

TIMELINE = "/home-activity/timeline"


def test_enter_saves_and_the_focus_stays_with_a_label_that_moves(server, visit, label, yesterday):
    for start, activity in [(2, "cooking"), (6, "eating"), (10, "working")]:
        label(start, start + 1, activity)
    page = visit(server, TIMELINE).page
    turn_to_yesterday(page)
    labels = lane(page, "Labels")
    cooking = button(labels, re.compile("^Cooking"))

    cooking.press("Enter")
    page.get_by_label("To, time").fill("09:00")
    page.get_by_label("From, time").fill("08:00")
    page.keyboard.press("Enter")
    expect_labels(page, "Eating", "Cooking", "Working")
    assert yesterday()[1] == (8, 9, "cooking")
    expect(cooking).to_be_focused()

    page.keyboard.press("Delete")
    expect_labels(page, "Eating", "Working")
    expect(button(labels, re.compile("^Working"))).to_be_focused()

    page.keyboard.press("Enter")
    button(dialog(page), "Delete").press("Enter")
    expect_labels(page, "Eating")
    expect(button(labels, re.compile("^Eating"))).to_be_focused()

    button(page, "Add label").press("Enter")
    page.get_by_label("To, time").press("Enter")
    expect(lane(dialog(page), "Activity").get_by_role("button").first).to_be_focused()
    assert yesterday() == [(6, 7, "eating")]


def test_the_focus_moves_on_from_a_button_that_is_gone(server, visit, yesterday):
    page = visit(server, TIMELINE).page
    turn_to_yesterday(page)
    confirm = button(page, re.compile("^Confirm Sleeping")).last
    episode = confirm.get_attribute("aria-label").removeprefix("Confirm ")

    confirm.press("Enter")
    expect(button(page, f"Correct {episode}")).to_be_focused()

    button(page, "Next day").press("Enter")
    day = page.get_by_label("Day", exact=True)
    expect(day).to_be_focused()
    expect(day).to_have_css("opacity", "1")
