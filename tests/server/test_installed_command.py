"""The command as a user has it: installed outside the checkout, with no Home Assistant."""

import csv
import subprocess
from pathlib import Path

import pytest
from uv import find_uv_bin

from custom_components.home_activity.engine.types.home import DAY
from custom_components.home_activity.formats.home_folder import write_home_folder
from devtools.demo.simulation import simulate

ROOT = Path(__file__).resolve().parents[2]
MONDAY = 1_767_571_200  # 2026-01-05, midnight UTC


def wheel(folder):
    subprocess.run([find_uv_bin(), "build", "--wheel", "--out-dir", folder, ROOT], check=True)
    return next(folder.glob("*.whl"))


def git_url(_folder):
    return f"git+{ROOT.as_uri()}"


@pytest.mark.slow
@pytest.mark.parametrize("source", [wheel, git_url])
def test_the_installed_command_trains_predicts_and_reports(source, environment, tmp_path):
    programs = environment(source(tmp_path / "dist"))
    scenario = simulate(MONDAY, 5)
    taught = scenario.until(MONDAY + 4 * DAY)
    write_home_folder(tmp_path / "past", taught.home, taught.changes, taught.labels)
    write_home_folder(tmp_path / "all", scenario.home, scenario.changes, [])

    def run(program, *words):
        return subprocess.run([programs / program, *words], cwd=tmp_path, check=False).returncode

    assert run("python", "-c", "import homeassistant") == 1
    assert run("home-activity", "train", "past", "--out", "model.json") == 0
    assert run("home-activity", "predict", "all", "--model", "model.json", "--out", "out.csv") == 0
    assert run("home-activity", "reproduce", "--help") == 0

    with (tmp_path / "out.csv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file) if row["resident"] == "Resident 2"]

    def doing(time):
        return [row["activity"] for row in rows if row["time"] <= time][-1]

    assert doing("2026-01-09T03:00") == "sleeping"
    assert doing("2026-01-09T14:00") == "away"

    # This takes a minute, and both sources build the same wheel.
    if source is git_url:
        assert run("home-activity", "evaluate", "past", "--out", "report.html") == 0
        assert "<svg" in (tmp_path / "report.html").read_text(encoding="utf-8")
