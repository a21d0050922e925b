import pytest

from devtools.demo.provision import provision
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


@pytest.fixture
def visit(browser):
    """Open a page of a server in a new browser profile, which must see no error of ours."""
    visitors = []

    def visit(server, path, **options):
        visitors.append(Visitor(browser, server.url, path, **options))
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
