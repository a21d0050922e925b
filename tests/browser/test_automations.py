"""The Automations page, in a home that was set up a moment ago."""

import re

import pytest
from playwright.sync_api import expect

from devtools.demo.provision import set_up
from devtools.demo.server import Server
from devtools.demo.simulation import simulate
from tests.browser.driver import DAY, MIDNIGHT, PHONE, ZONE, button, dialog, languages, misfits

pytestmark = pytest.mark.browser

PAGE = "/home-activity/automations"


@pytest.fixture(scope="module")
def fresh(tmp_path_factory):
    """Two recorded days, after which nothing changes by itself."""
    scenario = simulate(MIDNIGHT - 2 * DAY, 2, time_zone=ZONE)
    with Server(tmp_path_factory.mktemp("fresh"), scenario) as server:
        set_up(server)
        server.call("home_activity", "preview", {"recipe": "night"}, response=True)
        yield server


def test_a_few_taps_make_lights_that_work_and_open_in_the_editor(fresh, visit):
    page = visit(fresh, "/", **PHONE).page
    light, motion = "light.bathroom", "binary_sensor.bathroom_motion"
    button(page, re.compile("Sidebar toggle")).tap()
    page.locator("ha-sidebar").get_by_text("Home Activity").tap()
    expect(page.get_by_text("found 6 rooms with motion sensors")).to_be_visible()

    page.get_by_role("combobox", name="Room").select_option("Bathroom")
    expect(page.get_by_text("It switches Bathroom light, going by Bathroom motion")).to_be_visible()
    button(page, "Create it").tap()
    expect(page.get_by_text("You have this automation")).to_be_visible()

    fresh.call("light", "turn_off", {"entity_id": light})
    attributes = fresh.state(motion)["attributes"]
    for state in ("off", "on"):
        fresh.post(f"/api/states/{motion}", {"state": state, "attributes": attributes})
    fresh.wait_for(lambda: fresh.state(light)["state"] == "on", "the light")

    page.get_by_role("link", name="Open it in the editor").tap()
    editor = page.locator("blueprint-automation-editor")
    expect(editor.get_by_text("Wait before switching off")).to_be_visible()
    expect(editor.get_by_text("Bathroom motion")).to_be_visible()


def test_caution_and_a_correction_by_keyboard(fresh, visit):
    page = visit(fresh, PAGE).page
    burning = page.get_by_role("row", name="Burning time").get_by_role("cell").first
    slider = page.get_by_role("slider", name="Caution")
    before = burning.inner_text()

    slider.press("End")
    expect(burning).not_to_have_text(before)
    button(page, "Save for this room").press("Enter")
    expect(
        page.get_by_text("Saved for this room: Most careful. Other rooms: Normal")
    ).to_be_visible()
    expect(slider).to_be_focused()

    yesterday = button(page, re.compile(r"^Yesterday\. Lights on: [1-9]"))
    yesterday.press("Enter")
    if dialog(page).get_by_role("heading", level=2).inner_text() == "Lights on":
        button(dialog(page), "Later").press("Enter")
    expect(dialog(page).get_by_role("heading", name="Lights off")).to_be_visible()
    expect(dialog(page).get_by_role("listitem").first).to_contain_text("last movement")
    button(dialog(page), "That was wrong").press("Enter")
    expect(dialog(page).get_by_role("heading", name="What was someone doing here")).to_be_focused()
    expect(button(dialog(page), "Away")).to_have_count(0)
    button(dialog(page), "Relaxing").press("Enter")

    expect(page.get_by_text("Wrong by your label")).to_be_visible()
    expect(page.get_by_text("1 correction is waiting for the next retrain")).to_be_visible()
    expect(yesterday).to_be_focused()
    [label] = fresh.ws("home_activity/labels", start=MIDNIGHT - DAY, end=MIDNIGHT + DAY)
    assert (label["activity"], label["area"]) == ("relaxing", "living_room")
    page.keyboard.press("Control+z")
    expect(page.get_by_text("Wrong by your label")).to_have_count(0)


def test_a_night_scene_is_made_with_its_actions(fresh, visit):
    page = visit(fresh, PAGE).page
    button(page, "A night scene").click()
    expect(page.get_by_role("row", name=re.compile("^Night [1-9]"))).to_be_visible()
    button(page, "Create it").click()
    expect(page.get_by_text("You have this automation")).to_be_visible()

    fresh.call("light", "turn_on", {"entity_id": "light.kitchen"})
    for mode in ("home", "night"):
        fresh.call("home_activity", "set_mode", {"mode": mode})
    fresh.wait_for(lambda: fresh.state("light.kitchen")["state"] == "off", "the night scene")
    fresh.call("home_activity", "set_mode", {"mode": "automatic"})


def test_every_recipe_fits_a_phone_in_every_language(fresh, visit):
    page = visit(fresh, PAGE, **PHONE).page
    main, recipes = page.locator("home-activity-panel main"), page.locator(".recipes button")
    titles = {"de": "Vorsicht", "fr": "Prudence", "nl": "Voorzichtigheid", "es": "Cautela"}
    with languages(fresh) as speak:
        for language, title in titles.items():
            speak(language)
            for index, recipe in enumerate(("lights", "night", "away", "activity")):
                recipes.nth(index).tap()
                expect(page.locator(f".week.{recipe}")).to_be_visible()
                if recipe == "lights":
                    expect(page.get_by_role("slider", name=title)).to_be_visible()
                assert misfits(main) == [], (language, recipe)
                assert main.evaluate("element => element.scrollWidth <= element.clientWidth")
