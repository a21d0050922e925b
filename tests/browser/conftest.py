import pytest

from devtools.demo.provision import add_dashboard, provision, set_up
from devtools.demo.server import Server
from devtools.demo.simulation import simulate
from tests.browser.driver import DAY, MIDNIGHT, ZONE, Visitor, chromium


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """The simulated home, taught up to the day before yesterday."""
    scenario = simulate(MIDNIGHT - 7 * DAY, 8, time_zone=ZONE)
    with Server(tmp_path_factory.mktemp("home"), scenario) as server:
        provision(server, scenario.until(MIDNIGHT - DAY - 1))
        yield server


@pytest.fixture(scope="session")
def still(tmp_path_factory):
    """An untaught home with no residents. Its scenario has ended, so nothing changes by itself."""
    scenario = simulate(MIDNIGHT - DAY, 1, time_zone=ZONE)
    with Server(tmp_path_factory.mktemp("still"), scenario) as server:
        set_up(server)
        server.call("home_activity", "retrain")
        add_dashboard(server, scenario.home)
        yield server


@pytest.fixture
def visit(browser):
    """Open a page of a server in a new browser profile, which must see no error of ours."""
    visitors = []

    def visit(server, path, **options):
        token = None if "login" in options else server.token
        visitors.append(Visitor(browser, server.url, path, token=token, **options))
        return visitors[-1]

    yield visit
    for visitor in visitors:
        visitor.context.close()
    assert [fault for visitor in visitors for fault in visitor.faults] == []


@pytest.fixture
def yesterday(server):
    """Return a function that lists yesterday's labels, which there are none of at first."""
    start, end = MIDNIGHT - DAY, MIDNIGHT

    def stored():
        return server.ws("home_activity/labels", start=start, end=end)

    for label in stored():
        server.ws("home_activity/delete_label", label=label["id"])
    return lambda: [
        ((one["start"] - start) / 3600, (one["end"] - start) / 3600, one["activity"])
        for one in stored()
    ]


@pytest.fixture
def label(server, yesterday):
    """Return a function that labels some of the first resident's hours of yesterday."""
    resident = server.state("sensor.resident_1_activity")["attributes"]["resident_id"]

    def label(start, end, activity):
        start, end = (MIDNIGHT - DAY + round(hours * 3600) for hours in (start, end))
        fields = {"start": start, "end": end, "activity": activity, "resident": resident}
        server.ws("home_activity/save_label", **fields)

    return label
