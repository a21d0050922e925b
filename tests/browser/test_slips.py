"""No slip of a finger loses a label."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driver import (
    DAY,
    MIDNIGHT,
    PHONE,
    button,
    dialog,
    drag,
    expect_labels,
    lane,
    point,
    show_cards,
    tab,
    turn_to_yesterday,
)

pytestmark = pytest.mark.browser

DOUBLE_TAP_MS = 500


def test_typing_an_hour_and_dragging_too_far_spare_the_neighbours(server, visit, label, yesterday):
    label(18, 20.5, "cooking")
    label(20.5, 22.25, "relaxing")
    label(22.5, 24, "sleeping")
    before = yesterday()
    page = visit(server, "/home-activity/timeline").page
    turn_to_yesterday(page)
    expect_labels(page, "Cooking", "Relaxing", "Sleeping")

    drag(page, point(page, 20.6), point(page, 23.5))
    page.mouse.click(*point(page, 21.4))
    expect(page.get_by_label("To, time")).to_have_value("22:15")
    assert yesterday() == before

    page.get_by_label("To, time").press_sequentially("09")
    expect(dialog(page)).to_contain_text("45 min")
    button(dialog(page), "Save").click()
    expect_labels(page, "Cooking", r"8:30\sPM – 9:15\sPM", "Sleeping")
    assert yesterday() == [before[0], (20.5, 21.25, "relaxing"), before[2]]

    drag(page, point(page, 20.6), point(page, 19))
    expect(page.locator(".toast")).to_contain_text(
        re.compile(r"It took the place of Cooking \(Resident 1, .* – 8:30\sPM\)")
    )


def test_confirming_an_episode_keeps_the_label_within_it(server, visit, label, yesterday):
    label(2, 2.25, "toileting")
    page = visit(server, "/home-activity/timeline").page
    turn_to_yesterday(page)

    button(page, re.compile("^Confirm Sleeping")).last.dblclick()

    expect_labels(page, "Sleeping", "Toileting", "Sleeping")
    assert yesterday()[1] == (2, 2.25, "toileting")
    button(page.locator(".toast"), "Undo").click()
    expect_labels(page, "Toileting")


def test_undo_outlives_a_lost_connection_another_page_and_a_reload(server, visit, yesterday):
    visitor = visit(server, "/home-activity/timeline")
    page = visitor.page
    turn_to_yesterday(page)
    for hour, name in [(1, "Working"), (5, "Eating")]:
        drag(page, point(page, hour), point(page, hour + 2))
        button(dialog(page), name).click()
        expect(page.locator(".toast")).to_contain_text(f"Labelled {name}")
    undo = button(page.locator("home-activity-chart"), "Undo")

    with visitor.losing("undo"):
        undo.click()
        expect(page.locator(".toast")).to_contain_text("The connection to Home Assistant was lost.")
    tab(page, "Routine")
    page.go_back()
    expect(page.get_by_role("heading", name="Yesterday")).to_be_visible()
    tab(page, "Routine")
    tab(page, "Timeline")
    page.reload()
    expect_labels(page, "Working", "Eating")
    undo.click()

    expect(page.locator(".toast")).to_contain_text("Undone: Labelled Eating")
    expect_labels(page, "Working")


def test_the_sheet_takes_no_second_tap_and_back_closes_it(server, visit):
    visitor = visit(server, "/demo-home/0", **PHONE)
    page = visitor.page
    wrong = button(page, "Wrong? Resident 2")

    visitor.double_tap(wrong)
    expect(button(dialog(page), "Cooking")).to_be_visible()
    assert server.state("sensor.resident_2_activity")["attributes"]["source"] == "model"

    page.go_back()
    expect(dialog(page)).to_have_count(0)
    assert page.url.endswith("/demo-home/0")
    page.wait_for_timeout(DOUBLE_TAP_MS)
    wrong.tap()
    expect(button(dialog(page), "Cooking")).to_be_in_viewport()


def test_a_residents_card_undoes_lets_go_and_opens_their_timeline(server, visit):
    path = show_cards(server, {"entity": "sensor.resident_2_activity"})
    page = visit(server, path).page
    row = page.locator("home-activity-card .person")

    def correct(name):
        button(page, "Wrong? Resident 2").click()
        button(dialog(page), name).click()
        expect(row).to_contain_text(re.compile(rf"{name}\s+As told"))

    def stored():
        return server.ws("home_activity/labels", start=MIDNIGHT, end=MIDNIGHT + DAY)

    before = stored()
    correct("Showering")
    page.reload()
    button(row, "Undo: Resident 2").click()
    expect(row).to_contain_text("% sure")
    assert stored() == before

    correct("Eating")
    button(row, "Back to automatic: Resident 2").click()
    expect(row).to_contain_text("% sure")
    assert [one["activity"] for one in stored() if one["resident"]][-1] == "eating"

    page.get_by_role("link", name="Open today's timeline").click()
    chosen = lane(page, "Whose activity").get_by_role("button", pressed=True)
    expect(chosen).to_have_text("Resident 2")
