import json
import re
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from custom_components.home_activity.automation.blueprints import SHIPPED
from devtools.demo.client import Client

DEMO = [sys.executable, "-m", "devtools.demo"]


def log_in(url, username, password):
    client, identity = Client(url), {"client_id": f"{url}/"}
    start = identity | {"handler": ["homeassistant", None], "redirect_uri": f"{url}/"}
    flow = client.post("/auth/login_flow", start)["flow_id"]
    login = identity | {"username": username, "password": password}
    code = client.post(f"/auth/login_flow/{flow}", login)["result"]
    grant = identity | {"grant_type": "authorization_code", "code": code}
    client.token = client.post("/auth/token", form=grant)["access_token"]
    return client


@pytest.mark.slow
def test_the_demo_prints_a_login_that_works_and_leaves_nothing_behind():
    with subprocess.Popen(DEMO, stdout=subprocess.PIPE, text=True) as demo:
        try:
            printed = "".join(demo.stdout.readline() for _ in range(3))
            url, dashboard, username, password, folder = re.fullmatch(
                r"Simulated home is at (http://127\.0\.0\.1:\d+)/(\S+)\n"
                r"Log in as (\S+) with the password (\S+)\n.* removes (.+)\n",
                printed,
            ).groups()
            client = log_in(url, username, password)
            for sensor in ("home", "resident_1", "resident_2"):
                assert client.state(f"sensor.{sensor}_activity")["attributes"]["model"] == "taught"
            cards = json.dumps(client.ws("lovelace/config", url_path=dashboard))
            assert "custom:home-activity-card" in cards
            assert '"sensor.home_activity"' in cards
            assert "binary_sensor.home_activity_downstairs_occupied" in cards
            assert all(area["floor_id"] for area in client.ws("config/area_registry/list"))
            blueprints = client.ws("blueprint/list", domain="automation")
            assert blueprints.keys() >= {
                f"home_activity/{path.name}" for path in SHIPPED.glob("*.yaml")
            }
            assert [name for name, one in blueprints.items() if "error" in one] == []
            assert client.call("home_activity", "get_questions", response=True)["questions"]
            (server,) = psutil.Process(demo.pid).children()
        finally:
            demo.terminate()
    assert demo.returncode == 0
    assert not server.is_running()
    assert not Path(folder).exists()


@pytest.mark.slow
def test_a_folder_that_is_no_home_is_refused_in_a_line(tmp_path):
    done = subprocess.run([*DEMO, "--home", tmp_path], capture_output=True, text=True, check=False)
    assert done.returncode == 1
    assert done.stderr.startswith("Error: ")
    assert "Traceback" not in done.stderr
