import csv
import json
from dataclasses import replace

import pytest

from custom_components.home_activity.engine.types.home import Area, Entity, Home, Label, Resident
from custom_components.home_activity.formats.home_folder import escape, unescape, write_home_folder
from tests.storage.helpers import BED, HOME, NOON, POWER, STOVE


def rows(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file))[1:]


@pytest.mark.parametrize(
    ("cell", "written"),
    [
        ("=1+1", "'=1+1"),
        ("@x", "'@x"),
        ("-2+3", "'-2+3"),
        ("\t=x", "'\t=x"),
        ("'=x", "''=x"),
        ("-3.5", "-3.5"),
        ("'s Avonds", "'s Avonds"),
    ],
)
def test_formulas_stay_text(cell, written):
    assert (escape(cell), unescape(written)) == (written, cell)


def test_ids_become_names_that_are_unique(tmp_path):
    person = Entity("p", "person.one", "")
    home = Home(
        (replace(STOVE, name="=Stove"), replace(POWER, area="annex"), BED, person),
        (
            Area("kitchen", "Küche", "kitchen", "mdi:stove"),
            Area("annex", "KÜCHE"),
            Area("bedroom", "Resident 1", resident="r1"),
        ),
        (Resident("r1", "Resident 1", "p"), Resident("r2", "Resident 2")),
        "Europe/Berlin",
    )
    history = [(NOON + 0.5, "power", "-3"), (NOON + 1, "stranger", "on")]
    labels = [Label(NOON, NOON + 60, "sleeping", "r1", "bed")]
    assert write_home_folder(tmp_path, home, history, labels) == 1
    assert [row[:9] for row in rows(tmp_path / "entities.csv")] == [
        ["binary_sensor.stove", "Küche", "", "", "'=Stove", "", "kitchen", "", "mdi:stove"],
        ["sensor.power", "KÜCHE 2", "power", "W", "", "", "", "", ""],
        ["binary_sensor.bed", "Resident 1", "occupancy", "", "", "", "", "Resident 1", ""],
        ["person.one", "", "", "", "", "", "", "Resident 1", ""],
    ]
    assert rows(tmp_path / "history.csv") == [
        ["sensor.power", "-3", "2026-03-02T12:00:00.500000+00:00"]
    ]
    times = ["2026-03-02T12:00:00+00:00", "2026-03-02T12:01:00+00:00"]
    assert rows(tmp_path / "labels.csv") == [
        [*times, "sleeping", "Resident 1", BED.entity_id, "", "", ""]
    ]
    assert json.loads((tmp_path / "home.json").read_text()) == {
        "version": 1,
        "time_zone": "Europe/Berlin",
        "residents": ["Resident 1", "Resident 2"],
    }


def test_a_failure_leaves_the_old_folder_whole(tmp_path):
    def failing():
        yield NOON, "stove", "on"
        raise OSError("unplugged")

    write_home_folder(tmp_path, HOME, [], [])
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with pytest.raises(OSError, match="unplugged"):
        write_home_folder(tmp_path, HOME, failing(), [Label(0, 1, "cooking")])
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
