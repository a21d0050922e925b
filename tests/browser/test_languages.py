import re

import pytest
from playwright.sync_api import expect

from tests.browser.driver import PHONE, button, dialog, languages, misfits, tab

pytestmark = pytest.mark.browser


def test_a_german_user_of_an_english_server_reads_german(server, visit):
    page = visit(server, "/demo-home/0", locale="de-DE", **PHONE).page
    expect(page.locator(".person.main")).to_contain_text(
        re.compile(r"Haushalt.*\d\s% sicher", re.S)
    )
    button(page, "Falsch? Haushalt").tap()
    expect(button(dialog(page), "Geschirr spülen")).to_be_visible()

    page.goto("/home-activity")
    main = page.locator("home-activity-panel main")
    proofs = {"Zeitleiste": "Erkannt", "Modell": "Beispiele", "Bereiche": "Filter"}
    for name, proof in (proofs | {"Routine": "Schlafen"}).items():
        tab(page, name)
        expect(main.get_by_text(proof).first).to_be_visible()
        assert main.evaluate("element => element.scrollWidth <= element.clientWidth"), name
        assert misfits(main) == [], name

    tab(page, "Zeitleiste")
    chart = page.locator("home-activity-chart")
    assert chart.evaluate("element => element.scrollWidth <= element.clientWidth")
    button(page, "Markieren").tap()
    page.locator("input[type=time]").first.fill("23:00")
    page.locator("input[type=time]").last.fill("23:30")
    button(dialog(page), "Kochen").tap()
    expect(dialog(page).get_by_role("alert")).to_contain_text("Zukunft")


def test_the_panel_follows_a_change_of_language_and_falls_back_on_english(server, visit):
    page = visit(server, "/home-activity/timeline").page
    with languages(server) as speak:
        for language, proof in [("fr", "Reconnu"), ("pl", "Recognised"), ("es-419", "Reconocido")]:
            speak(language)
            expect(page.get_by_role("heading", name=proof)).to_be_visible()
