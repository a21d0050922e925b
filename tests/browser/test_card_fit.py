"""The card is always there, and fits."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driver import PHONE, button, languages, misfits, show_cards

pytestmark = pytest.mark.browser


def test_it_fits_a_narrow_screen_and_a_fixed_height(server, visit):
    path = show_cards(server, {"grid_options": {"rows": 3}}, {})
    server.call("home_activity", "start_label", {"activity": "washing_dishes"})
    try:
        page = visit(server, path, **PHONE | {"viewport": {"width": 320, "height": 640}}).page
        fixed, free = (page.locator("home-activity-card ha-card").nth(index) for index in (0, 1))
        answer = free.locator(".main .activity")
        expect(answer).to_have_text("Washing dishes")
        expect(free.get_by_role("list", name="Today so far")).to_be_attached()

        for part in (answer, free):
            assert part.evaluate("part => part.scrollWidth <= part.clientWidth")
        upper, lower = fixed.bounding_box(), free.bounding_box()
        assert upper["y"] + upper["height"] <= lower["y"]
        assert upper["height"] < lower["height"]
        assert fixed.evaluate("card => { card.scrollTop = 50; return card.scrollTop }") == 50
    finally:
        server.call("home_activity", "stop_label")


def test_at_half_a_phones_width_every_word_is_whole_in_every_language(server, visit):
    path = show_cards(server, {"grid_options": {"columns": 6}})
    words = {"Resident 1": "relaxing", "Resident 2": "cooking"}
    for resident, activity in words.items():
        server.call("home_activity", "start_label", {"activity": activity, "resident": resident})
    server.ws("home_activity/set_mode", mode="holiday")
    page = visit(server, path, **PHONE | {"viewport": {"width": 360, "height": 740}}).page
    card = page.locator("home-activity-card ha-card")
    modes = {
        "de": "Urlaub",
        "fr": "Vacances",
        "nl": "Vakantie",
        "es": "Vacaciones",
        "en": "Holiday",
    }
    try:
        with languages(server) as speak:
            for language, mode in modes.items():
                speak(language)
                expect(card).to_contain_text(mode)
                expect(card.locator(".areas .tag").first).to_be_visible()
                expect(card.locator(".strip")).to_be_visible()
                assert card.bounding_box()["width"] < 180
                assert misfits(card) == [], language
    finally:
        server.ws("home_activity/set_mode", mode=None)
        for resident in words:
            server.call("home_activity", "stop_label", {"resident": resident})


def test_it_appears_in_a_page_that_was_served_before_the_integration_ran(server, visit):
    [entry] = server.ws("config_entries/get", domain="home_activity")
    page = visit(server, "/profile").page

    def as_at_start_up(route):
        html = route.fetch().text()
        early, found = re.subn(
            r"/home_activity/home-activity\.js[^\"]*", "data:text/javascript,", html
        )
        assert found
        route.fulfill(body=early, content_type="text/html")

    # Chromium takes a page that was tampered with to come from the internet.
    page.context.grant_permissions(["local-network-access"])
    page.route("**/demo-home/0", as_at_start_up)
    server.ws("config_entries/disable", entry_id=entry["entry_id"], disabled_by="user")
    try:
        page.goto("/demo-home/0")
        expect(page.locator("hui-error-card").first).to_be_visible()
    finally:
        server.ws("config_entries/disable", entry_id=entry["entry_id"], disabled_by=None)

    expect(button(page, "Why? Household")).to_be_visible()
