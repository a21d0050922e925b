"""The review and the questions, in a home that was set up a moment ago."""

import re
import time

import pytest
from playwright.sync_api import expect

from devtools.demo.provision import set_up
from devtools.demo.server import Server
from devtools.demo.simulation import simulate
from tests.browser.driver import DAY, MIDNIGHT, PHONE, ZONE, button, dialog

pytestmark = pytest.mark.browser

TIMELINE = "/home-activity/timeline"


@pytest.fixture(scope="module")
def untaught(tmp_path_factory):
    scenario = simulate(MIDNIGHT - 4 * DAY, 5, time_zone=ZONE)
    with Server(tmp_path_factory.mktemp("untaught"), scenario) as server:
        set_up(server)
        yield server


def stored(server):
    starts = range(int(MIDNIGHT) - 4 * DAY, int(time.time()), DAY)
    days = (server.ws("home_activity/labels", start=start, end=start + DAY) for start in starts)
    return {label["id"] for day in days for label in day if label["id"]}


def test_the_review_labels_what_is_ticked_and_survives_a_double_tap(untaught, visit):
    visitor = visit(untaught, TIMELINE, **PHONE)
    page, review = visitor.page, dialog(visitor.page)
    button(page, "Start the review").tap()
    expect(review.get_by_text("Question 1 of 10")).to_be_visible()
    expect(review.locator("h3")).to_have_text(re.compile(r"^(Most|Some) \w+: \d"))
    times = review.get_by_role("checkbox")
    count = times.count()
    times.first.uncheck()
    expect(review.get_by_text(f"Times to label: {count - 1} of {count}")).to_be_visible()

    visitor.double_tap(review.locator(".chip").first)
    expect(review.get_by_text("Question 2 of 10")).to_be_visible()
    assert [one["count"] for one in untaught.ws("home_activity/answers")] == [count - 1]
    assert len(stored(untaught)) == count - 1

    button(review, "Undo").press("Enter")
    expect(review.get_by_text("Question 1 of 10")).to_be_visible()
    assert stored(untaught) == set()

    button(review, "Skip").press("Enter")
    expect(review.get_by_text("Question 2 of 10")).to_be_visible()
    expect(review.locator("home-activity-question:focus-within")).to_have_count(1)
    button(review, "Undo").press("Enter")
    expect(review.get_by_text("Question 1 of 10")).to_be_visible()

    # Skip stays in one place from question to question.
    visitor.double_tap(button(review, "Skip"))
    for number in range(2, 10):
        expect(review.get_by_text(f"Question {number} of 10")).to_be_visible()
        button(review, "Skip").press("Enter")
    expect(review.get_by_text("Question 10 of 10")).to_be_visible()
    review.locator(".chip").first.press("Enter")
    expect(review.get_by_text("It learns from your answers in a few minutes.")).to_be_visible()
    button(review, "Done").press("Enter")

    page.reload()
    page.get_by_text("Recent answers").tap()
    answers = page.locator("home-activity-answers li")
    expect(answers.filter(has_text="Skipped")).to_have_count(9)
    button(answers.filter(has_text="Labelled"), "Undo").tap()
    questions = page.locator(".question")
    expect(questions).to_have_count(1)
    assert stored(untaught) == set()

    button(questions, "Skip").press("Enter")
    expect(questions).to_have_count(0)
    button(page.locator(".toast"), "Undo").press("Enter")
    expect(questions).to_have_count(1)


def test_a_habit_is_worded_in_the_users_language(untaught, visit):
    untaught.ws("home_activity/review")
    page = visit(untaught, TIMELINE, locale="de-DE").page
    expect(page.locator(".question h3").first).to_have_text(
        re.compile(r"^(Meistens|Manchmal|An) [\w ]+: \d.* im Bereich ")
    )
