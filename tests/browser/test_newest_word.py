"""The card and the timeline show what counts, and Undo is there only when it works."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.browser.driver import (
    DAY,
    MIDNIGHT,
    PHONE,
    ZONE,
    button,
    dialog,
    drag,
    expect_labels,
    lane,
    point,
    show_cards,
    turn_to_yesterday,
)

pytestmark = pytest.mark.browser


def test_a_label_for_everyone_covers_a_residents_in_their_lane(server, visit, yesterday):
    resident = server.state("sensor.resident_1_activity")["attributes"]["resident_id"]
    for start, end, activity in ((17, 19, "cooking"), (19, 21, "watching_tv")):
        times = {"start": MIDNIGHT - DAY + start * 3600, "end": MIDNIGHT - DAY + end * 3600}
        server.ws("home_activity/save_label", **times, activity=activity, resident=resident)
    page = visit(server, "/home-activity/timeline").page
    turn_to_yesterday(page)
    whose = lane(page, "Whose activity")

    button(whose, "Household").click()
    expect_labels(page, "Cooking.*residents", "Watching TV.*residents")
    drag(page, point(page, 22), point(page, 18))
    expect(dialog(page)).to_contain_text("Household · ")
    expect(dialog(page)).to_contain_text("counts for every resident")
    button(dialog(page), "Away").click()
    expect(page.locator(".toast")).to_contain_text(
        re.compile(r"took the place of Cooking \(Resident 1, .* and Watching TV \(Resident 1, ")
    )

    button(whose, "Resident 1").click()
    expect_labels(page, "Cooking", "Away")
    button(page.locator(".toast"), "Undo").click()
    expect_labels(page, "Cooking", "Watching TV")


def test_an_end_far_ahead_is_asked_about_and_shown(server, visit):
    page = visit(server, "/home-activity/timeline", **PHONE).page
    far = datetime.fromtimestamp(MIDNIGHT + 18 * DAY, ZoneInfo(ZONE))
    shown = f"{far:%b} {far.day}"

    def stored():
        return server.ws("home_activity/labels", start=far.timestamp(), end=far.timestamp() + 60)

    button(page, "Add label").click()
    page.get_by_label("To, date").fill(f"{far:%Y-%m-%d}")
    button(dialog(page), "Working").click()
    expect(dialog(page).get_by_role("alert")).to_contain_text(shown)
    assert stored() == []

    page.wait_for_timeout(500)  # Any sooner would be a double tap.
    button(dialog(page), "Yes, save").click()
    expect(page.locator(".toast")).to_contain_text(shown)
    expect(lane(page, "Labels").get_by_role("button").last).to_have_accessible_name(
        re.compile(shown)
    )
    page.goto("/demo-home/0")
    expect(page.locator("home-activity-told").first).to_contain_text(re.compile(f"Until .*{shown}"))
    server.ws("home_activity/delete_label", label=stored()[0]["id"])


def test_a_restart_ends_each_corrections_undo_and_keeps_a_draft(server, visit):
    page = visit(server, show_cards(server, {"entity": "sensor.resident_2_activity"})).page
    row = page.locator("home-activity-card .person")
    undo = button(row, "Undo: Resident 2")

    for name in ("Working", "Eating"):
        page.wait_for_timeout(500)
        button(page, "Wrong? Resident 2").click()
        button(dialog(page), name).click()
        expect(row).to_contain_text(re.compile(rf"{name}\s+As told"))
    expect(row.get_by_role("status")).to_contain_text("It took the place of Working")
    page.wait_for_timeout(500)
    undo.click()
    expect(row).to_contain_text(re.compile(r"Working\s+As told"))
    expect(undo).to_be_visible()

    panel = visit(server, "/home-activity/timeline").page
    button(panel, "Add label").click()
    panel.get_by_label("From, time").fill("03:21")

    server.stop()
    server.start()

    expect(undo).to_have_count(0)
    expect(button(row, "Back to automatic: Resident 2")).to_be_visible()
    expect(undo).to_have_count(0)
    server.call("home_activity", "stop_label", {"resident": "Resident 2"})
    expect(row).to_contain_text("% sure")

    expect(button(panel.locator("home-activity-chart"), "Undo")).to_be_disabled()
    expect(panel.get_by_label("From, time")).to_have_value("03:21")
    panel.get_by_label("To, time").fill("03:30")
    button(dialog(panel), "Eating").click()
    expect(panel.locator(".toasts")).to_contain_text(re.compile(r"Labelled Eating, 3:21\sAM"))
    button(panel.locator(".toasts"), "Undo").click()
    expect(panel.locator(".toasts")).to_contain_text("Undone")
