import socket
import time
from datetime import UTC, datetime

import psutil
import pytest

from custom_components.home_activity.engine.types.home import DAY
from devtools.demo.client import ServerError
from devtools.demo.server import Server
from devtools.demo.simulation import simulate

DOOR = "binary_sensor.front_door"


def recorded(server, start, end):
    start, end = (datetime.fromtimestamp(at, UTC).isoformat() for at in (start, end))
    rows = server.ws(
        "history/history_during_period", start_time=start, end_time=end, entity_ids=[DOOR]
    )
    return [row["s"] for row in rows.get(DOOR, [])]


@pytest.mark.slow
def test_a_server_is_quiet_and_keeps_its_past_across_a_restart(tmp_path):
    now = time.time()
    scenario = simulate(now - 3 * DAY, 4)
    start, end = now - 2 * DAY, now - DAY
    door = [(at, state) for at, entity, state in scenario.changes if entity == DOOR]
    expected = [state for at, state in door if at <= start][-1:]
    expected += [state for at, state in door if start < at < end]

    with Server(tmp_path, scenario) as server:
        assert server.wait_for(lambda: recorded(server, start, end), "the past") == expected
        sockets = psutil.Process(server.process.pid).net_connections()
        assert {each.laddr.ip for each in sockets} == {"127.0.0.1"}
        noisy = {"zeroconf", "ssdp", "dhcp", "bluetooth", "cloud", "met"}
        assert not noisy & set(server.get("/api/config")["components"])

        server.stop()
        server.start()
        assert recorded(server, start, end) == expected
        assert server.state("sensor.stove_power")["attributes"]["unit_of_measurement"] == "W"
    assert "ERROR" not in server.log()


def test_a_port_in_use_is_refused(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(ServerError, match=f"Port {port} cannot be used"):
            Server(tmp_path, port=port)
