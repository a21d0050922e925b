"""Chromium as a user of a Home Assistant that the tests started."""

import json
import re
import shutil
import time
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

from playwright.sync_api import expect, sync_playwright

from devtools.demo.server import PASSWORD, USERNAME

# The home lies where it is about noon, so that no test runs into midnight.
DAY = 86_400
_HOURS_AHEAD = 12 - time.gmtime().tm_hour
ZONE = f"Etc/GMT{-_HOURS_AHEAD:+d}"
MIDNIGHT = time.time() // 3600 * 3600 - DAY // 2

PATIENCE_MS = 60_000
DESKTOP = {"viewport": {"width": 1280, "height": 900}}
PHONE = {"viewport": {"width": 375, "height": 740}, "has_touch": True, "is_mobile": True}

# Home Assistant's own card picker asks for these pictures. No host name resolves in this browser.
PICKER_PICTURES = "https://demo.home-assistant.io/stub_config/"

expect.set_options(timeout=PATIENCE_MS)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"),
            args=["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
        )
        yield browser
        browser.close()


def _logged_in(url, token):
    tokens = {"hassUrl": url, "access_token": token, "expires": 2**50}
    stored = [{"name": "hassTokens", "value": json.dumps(tokens)}]
    return {"origins": [{"origin": url, "localStorage": stored}]}


class Visitor:
    """A browser profile, logged in. `faults` gathers our errors and requests that leave the home."""

    def __init__(self, browser, url, path, login=(USERNAME, PASSWORD), token=None, **options):
        """A `token` saves loading the login page."""
        self.url, self.faults = url, []
        defaults = DESKTOP | {"locale": "en-US", "timezone_id": ZONE, "service_workers": "block"}
        if token:
            defaults["storage_state"] = _logged_in(url, token)
        self.context = browser.new_context(base_url=url, **defaults | options)
        self.context.set_default_timeout(PATIENCE_MS)
        self.page = page = self.context.new_page()
        # Home Assistant fetches these two from the internet. `page.route` would turn the cache off.
        self.devtools = self.context.new_cdp_session(page)
        self.devtools.send("Network.enable")
        self.devtools.send("Network.setBlockedURLs", {"urls": ["*/api/brands/*", "*/map_tiles/*"]})
        page.on("console", self._on_console)
        page.on("pageerror", lambda error: self._note(f"{error.message} {error.stack}"))
        page.on("dialog", lambda dialog: (self.faults.append("A script ran"), dialog.dismiss()))
        page.on("request", self._on_request)
        page.goto(path)
        if not token:
            page.locator("input[name=username]").fill(login[0])
            page.locator("input[name=password]").fill(login[1])
            page.keyboard.press("Enter")
        page.locator("home-assistant-main").wait_for(state="attached")

    def _note(self, text):
        if "home-activity" in text or "home_activity" in text:
            self.faults.append(text)

    def _on_console(self, message):
        if message.type == "error" and "/api/brands/" not in message.location["url"]:
            self._note(f"{message.text} {message.location['url']}")

    def _on_request(self, request):
        if not request.url.startswith((self.url, "data:", "blob:", PICKER_PICTURES)):
            self.faults.append(f"Fetched {request.url}")

    @contextmanager
    def losing(self, command):
        """Let one of our commands fail as the library does without a connection: with a bare 3."""
        connection = "document.querySelector('home-assistant').hass.connection"
        self.page.evaluate(f"""() => {{
            const connection = {connection}, send = connection.sendMessagePromise;
            connection.sendMessagePromise = (message) => message.type === "home_activity/{command}"
                ? Promise.reject(3) : send.call(connection, message);
        }}""")
        yield
        self.page.evaluate(f"delete {connection}.sendMessagePromise")

    def double_tap(self, target):
        """Tap twice, a fifth of a second apart by the events' own clock, however slow the page is."""
        target.scroll_into_view_if_needed()
        box, began = target.bounding_box(), time.time()
        spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        for index, (kind, points) in enumerate([("touchStart", [spot]), ("touchEnd", [])] * 2):
            touch = {"type": kind, "touchPoints": points, "timestamp": began + index / 10}
            self.devtools.send("Input.dispatchTouchEvent", touch)
            self.page.wait_for_timeout(100)

    def swipe(self, start, end):
        """Drag a finger from one point to another."""
        (x, y), steps = start, 8
        points = [(x + (end[0] - x) * i / steps, y + (end[1] - y) * i / steps) for i in range(9)]
        for index, (x, y) in enumerate(points):
            kind = "touchMove" if index else "touchStart"
            touch = {"type": kind, "touchPoints": [{"x": x, "y": y}]}
            self.devtools.send("Input.dispatchTouchEvent", touch)
        self.devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def lane(page, name):
    return page.get_by_role("group", name=name, exact=True)


def expect_labels(page, *names):
    blocks = lane(page, "Labels").get_by_role("button")
    expect(blocks).to_have_count(len(names))
    for index, name in enumerate(names):
        expect(blocks.nth(index)).to_have_accessible_name(re.compile(name))


def misfits(element):
    """Return the texts that are cut off, stick out, or break inside a word."""
    return element.evaluate((Path(__file__).parent / "misfits.js").read_text())


@contextmanager
def languages(server):
    """Give a function that changes the language of the owner's profile, and so of every page."""

    def speak(language):
        profile = {"language": language, "time_format": "24", "time_zone": "server"}
        server.ws("frontend/set_user_data", key="language", value=profile)

    try:
        yield speak
    finally:
        server.ws("frontend/set_user_data", key="language", value=None)


def show_cards(server, *options):
    """Make a dashboard with one of our cards for each set of options, and return its path."""
    path = f"cards-{uuid4().hex}"
    cards = [{"type": "custom:home-activity-card", **one} for one in options]
    view = {"type": "sections", "sections": [{"type": "grid", "cards": cards}]}
    server.ws("lovelace/dashboards/create", url_path=path, title="Cards", show_in_sidebar=False)
    server.ws("lovelace/config/save", url_path=path, config={"views": [view]})
    return f"/{path}/0"


def point(page, hour):
    """Where an hour of a 24-hour day lies in the lane of labels."""
    box = lane(page, "Labels").bounding_box()
    return box["x"] + box["width"] * hour / 24, box["y"] + box["height"] / 2


def drag(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=5)
    page.mouse.up()


def button(within, name):
    return within.get_by_role("button", name=name, exact=isinstance(name, str))


def dialog(page):
    return page.locator("home-activity-dialog")


def tab(page, name):
    page.get_by_role("navigation", name="Home Activity").get_by_role("link", name=name).click()


def turn_to_yesterday(page):
    button(page, "Previous day").click()
    expect(page.get_by_role("heading", name="Yesterday")).to_be_visible()
    expect(page.locator(".stale")).to_have_count(0)
