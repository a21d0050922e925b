import re
import time

import pytest
from playwright.sync_api import expect

from tests.browser.driver import (
    PHONE,
    button,
    dialog,
    drag,
    expect_labels,
    lane,
    point,
    turn_to_yesterday,
)

pytestmark = pytest.mark.browser


def near(*labels):
    """A drag snaps to what is within five pixels, which is some ten minutes of a whole day."""
    return [(pytest.approx(a, abs=0.2), pytest.approx(b, abs=0.2), what) for a, b, what in labels]


def test_drag_resize_delete_and_undo(server, visit, yesterday):
    page = visit(server, "/home-activity/timeline").page
    turn_to_yesterday(page)

    drag(page, point(page, 3), point(page, 1))
    button(dialog(page), "Working").click()
    expect_labels(page, "Working")
    assert yesterday() == near((1, 3, "working"))

    drag(page, point(page, 2.9), point(page, 5))
    expect_labels(page, r"Working, .* – (4:[45]|5:[01])\d")
    assert yesterday() == near((1, 5, "working"))

    page.mouse.click(*point(page, 3))
    button(dialog(page), "Delete").click()
    expect_labels(page)

    button(page.locator(".toast"), "Undo").click()
    expect_labels(page, "Working")
    page.keyboard.press("Control+z")
    expect_labels(page, r"Working, .* – (2:[45]|3:[01])\d")
    assert yesterday() == near((1, 3, "working"))


def test_a_tap_right_after_a_drag_is_no_double_tap(server, visit, yesterday):
    visitor = visit(server, "/home-activity/timeline")
    page = visitor.page
    turn_to_yesterday(page)
    drag(page, point(page, 1), point(page, 3))
    button(dialog(page), "Working").click()
    expect_labels(page, "Working")
    began = time.time() + 1

    def mouse(kind, hour, seconds):
        x, y = point(page, hour)
        event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1}
        visitor.devtools.send("Input.dispatchMouseEvent", event | {"timestamp": began + seconds})

    for kind, hour in [("mousePressed", 2.9), ("mouseMoved", 5), ("mouseReleased", 5)]:
        mouse(kind, hour, 0)
    expect_labels(page, r"Working, .* – (4:[45]|5:[01])\d")
    mouse("mousePressed", 3, 0.3)
    mouse("mouseReleased", 3, 0.3)

    expect(button(dialog(page), "Delete")).to_be_visible()


def test_one_tap_confirms_an_episode(server, visit, yesterday):
    page = visit(server, "/home-activity/timeline").page
    turn_to_yesterday(page)
    confirm = button(page, re.compile("^Confirm Sleeping")).last
    episode = confirm.get_attribute("aria-label").removeprefix("Confirm ")

    confirm.click()

    expect_labels(page, episode)
    expect(page.get_by_text("Confirmed", exact=True)).to_have_count(1)
    assert [activity for *_, activity in yesterday()] == ["sleeping"]


def test_by_keyboard_alone(server, visit, yesterday):
    page = visit(server, "/home-activity/timeline").page

    def tab_to(target):
        expect(target).to_be_visible()
        for _ in range(60):
            if target.evaluate("element => element.matches(':focus-within')"):
                return
            page.keyboard.press("Tab")
        pytest.fail(f"Tab never reaches {target}")

    def press(target, *keys):
        tab_to(target)
        for key in keys:
            page.keyboard.press(key)

    press(button(page, "Previous day"), "Enter")
    expect(page.locator(".future")).to_have_count(0)
    press(button(page, "Add label"), "Enter")
    press(page.get_by_label("From, time"), "ArrowDown", "ArrowDown")
    press(button(dialog(page), "Cooking"), "Enter")
    expect_labels(page, "Cooking")
    assert yesterday() == [(9.5, 12, "cooking")]
    expect(button(page, "Add label")).to_be_focused()

    episodes = lane(page, "Recognised").get_by_role("button")
    press(episodes.first, "ArrowRight")
    expect(episodes.nth(1)).to_be_focused()

    label = lane(page, "Labels").get_by_role("button")
    press(label, "Enter")
    press(page.get_by_label("To, time"), "0", "1")
    press(button(dialog(page), "Save"), "Enter")
    expect_labels(page, r"9:30\sAM – 1:00\sPM")
    press(label, "Delete")
    expect_labels(page)
    assert yesterday() == []


def test_by_touch_on_a_phone(server, visit, yesterday):
    visitor = visit(server, "/home-activity/timeline", **PHONE)
    page = visitor.page
    turn_to_yesterday(page)
    page.locator(".scroller").evaluate("element => element.scrollLeft = 0")

    visitor.swipe(point(page, 1), point(page, 3))
    button(dialog(page), "Relaxing").tap()
    expect_labels(page, "Relaxing")
    visitor.swipe(point(page, 2.8), point(page, 4))
    expect_labels(page, r"– (3:[45]|4:[01])\d")
    assert yesterday() == near((1, 4, "relaxing"))

    (left, y), (right, _) = point(page, 1), point(page, 5)
    visitor.swipe((right, y + 70), (left, y + 70))
    expect(page.locator(".scroller")).not_to_have_js_property("scrollLeft", 0)
    expect(dialog(page)).to_have_count(0)


def test_a_finger_going_up_the_lane_scrolls_and_labels_nothing(server, visit, yesterday):
    visitor = visit(server, "/home-activity/timeline", **PHONE)
    page = visitor.page
    turn_to_yesterday(page)
    page.locator(".scroller").evaluate("element => element.scrollLeft = 0")
    x, y = point(page, 1)

    visitor.swipe((x, y), (x + 60, y - 160))

    assert point(page, 1)[1] < y - 50
    expect(dialog(page)).to_have_count(0)


def test_times_follow_the_profile(server, visit):
    night = {"start": 1_729_987_200, "end": 1_729_994_400}  # 2024-10-27, 00:00 to 02:00 UTC
    server.ws("home_activity/save_label", **night, activity="sleeping", resident="")
    profile = {"language": "en", "time_format": "24", "time_zone": "local"}
    server.ws("frontend/set_user_data", key="language", value=profile)
    try:
        page = visit(server, "/home-activity/timeline", timezone_id="Europe/Paris").page
        page.get_by_label("Day", exact=True).fill("2024-10-27")

        # The clocks went back that night, so two hours pass between these readings.
        expect_labels(page, "Sleeping, 0?2:00 – 0?3:00, for the household")
        day = lane(page, "Labels").bounding_box()
        label = lane(page, "Labels").get_by_role("button").bounding_box()
        assert label["width"] / day["width"] == pytest.approx(2 / 25, abs=0.001)
        lane(page, "Labels").get_by_role("button").click()
        page.get_by_label("From, time").fill("02:30")
        expect(dialog(page)).to_contain_text("1 h 30 min")
        page.get_by_label("From, date").fill("2024-03-31")
        expect(dialog(page).get_by_role("alert")).to_contain_text("that time did not exist")
        expect(page.get_by_text("Nothing was recognised on this day")).to_be_visible()
    finally:
        server.ws("frontend/set_user_data", key="language", value=None)
