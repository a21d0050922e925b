"""The readers on the files of a real Home Assistant, with a simulated home."""

import hashlib
import shutil
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from custom_components.home_activity.engine.types.home import DAY, HOUR
from devtools.demo.provision import add_labels, add_residents, set_up
from devtools.demo.server import Server
from devtools.demo.simulation import simulate
from tests.training.readers.helpers import problems, read, states
from training.cli import main
from training.errors import InputError

pytestmark = pytest.mark.slow

KEY = "ABCD-EFGH-IJKL-MNOP-QRST-UVWX-YZ12"
DATABASE = "home-assistant_v2.db"
DOOR, POWER = "binary_sensor.front_door", "sensor.stove_power"


def back_up(server, **fields):
    before = set(server.folder.glob("backups/*.tar"))
    server.ws("backup/generate", agent_ids=["backup.local"], **fields)
    server.wait_for(lambda: server.ws("backup/info")["state"] == "idle", "the backup")
    (made,) = set(server.folder.glob("backups/*.tar")) - before
    return made


@pytest.fixture(scope="module")
def real(tmp_path_factory):
    """Live through one server's life, and keep what could be read at each stage."""
    root, now = tmp_path_factory.mktemp("real"), time.time()
    scenario = simulate(now - 2 * DAY, 2, time_zone="Europe/Paris").until(now - HOUR)
    kept = SimpleNamespace(scenario=scenario, config=root / "config")
    with Server(kept.config, scenario) as server:
        server.stop()
        kept.stopped_at = time.time()
        server.start()
        server.post(
            f"/api/states/{POWER}", {"state": "1.234", "attributes": {"unit_of_measurement": "kW"}}
        )
        server.post(
            f"/api/states/{POWER}", {"state": "77", "attributes": {"unit_of_measurement": "W"}}
        )
        server.wait_for(
            lambda: states(read(kept.config), POWER)[-1][1] == "77", "the recorder's commit"
        )
        kept.in_use = read(kept.config / DATABASE)
        kept.copy = root / "copy"
        shutil.copytree(
            kept.config, kept.copy, ignore=shutil.ignore_patterns("*-shm", "custom_components")
        )

        add_residents(server, set_up(server), scenario.home)
        add_labels(server, scenario.home, scenario.labels)
        server.call("home_activity", "retrain")
        kept.exported = read(
            Path(server.call("home_activity", "export_home", response=True)["path"])
        )
        kept.plain, kept.encrypted = back_up(server), back_up(server, password=KEY)
        kept.no_database = back_up(server, include_database=False)
    return kept


def lived(real, changes, entity=DOOR):
    """An entity's changes in the simulated days, to the second."""
    last = real.scenario.changes[-1][0] + 1
    return [
        (pytest.approx(time, abs=1), state)
        for time, name, state in changes
        if name == entity and time < last
    ]


def truth(real, entity=DOOR):
    return [(time, state) for time, name, state in real.scenario.changes if name == entity]


def test_a_database_in_use_has_the_registries_areas(real):
    source = real.in_use
    areas = {entity.id: entity.area for entity in source.home.entities}

    assert (source.format, source.home.time_zone, problems(source)) == (
        "recorder",
        "Europe/Paris",
        [],
    )
    assert (areas[DOOR], areas[POWER], areas["person.resident_1"]) == ("Hall", "Kitchen", "")
    assert lived(real, source.history) == truth(real)


def test_a_past_unit_is_converted(real):
    assert [state for _, state in states(real.in_use, POWER)[-2:]] == ["1234", "77"]


def test_downtime_is_a_gap(real):
    assert [state for time, state in states(real.in_use, DOOR) if time < real.stopped_at][
        -1
    ] == "unavailable"


def fingerprint(folder):
    return {file.name: hashlib.sha256(file.read_bytes()).digest() for file in folder.glob("*.db*")}


def test_a_copy_is_read_with_its_log_and_left_as_it_was(real):
    before = fingerprint(real.copy)

    assert states(read(real.copy), POWER)[-1][1] == "77"
    assert fingerprint(real.copy) == before
    assert set(before) == {DATABASE, f"{DATABASE}-wal"}


def test_a_database_on_its_own_needs_an_entities_file(real, tmp_path):
    database = shutil.copy(real.config / DATABASE, tmp_path / "old.db")
    (tmp_path / "rooms.csv").write_text(f"entity_id,area\n{DOOR},Porch\n")

    with pytest.raises(InputError, match="names no rooms"):
        read(database)
    source = read(database, entities=tmp_path / "rooms.csv")
    assert [(e.id, e.area, e.device_class) for e in source.home.entities] == [
        (DOOR, "Porch", "door")
    ]
    assert set(fingerprint(tmp_path)) == {"old.db"}


@pytest.mark.parametrize("name", ["config", "plain", "encrypted", "no_database"])
def test_the_integrations_home_labels_and_archive_are_read(real, name):
    source = read(getattr(real, name), key=KEY)
    names = {resident.id: resident.name for resident in real.scenario.home.residents}
    taught = sorted((names[x.resident], round(x.start), x.activity) for x in real.scenario.labels)

    assert source.home == real.exported.home
    assert [(r.name, r.person) for r in source.home.residents] == [
        (r.name, r.person) for r in real.scenario.home.residents
    ]
    assert sorted((x.resident, round(x.start), x.activity) for x in source.labels) == taught
    assert lived(real, source.history) == truth(real)
    assert problems(source) == []


def test_the_folder_gives_the_history_that_the_integration_exports(real):
    end = real.exported.history.end
    ours, exported = (
        [change for change in history if change[0] <= end and change[2] != "unavailable"]
        for history in (read(real.config).history, real.exported.history)
    )

    assert ours == exported


@pytest.mark.parametrize(
    ("key", "message"), [(None, "--key-file"), ("wrong", "not the encryption key")]
)
def test_an_encrypted_backup_needs_its_key(real, key, message):
    with pytest.raises(InputError, match=message):
        read(real.encrypted, key=key)


@pytest.mark.parametrize("name", ["plain", "encrypted"])
@pytest.mark.parametrize("harm", ["cut", "overwritten"])
def test_a_damaged_backup_is_refused(real, tmp_path, name, harm):
    data = bytearray(getattr(real, name).read_bytes())
    middle = len(data) // 2
    data[middle : None if harm == "cut" else middle + 4] = b"\xff" * 4
    (tmp_path / "backup.tar").write_bytes(data)

    with pytest.raises(InputError, match="damaged"):
        read(tmp_path / "backup.tar", key=KEY)


def test_a_damaged_database_is_refused(real, tmp_path):
    (tmp_path / DATABASE).write_bytes((real.config / DATABASE).read_bytes()[:20_000])

    with pytest.raises(InputError, match="cannot be read as the recorder database"):
        read(tmp_path)


def test_training_on_an_encrypted_backup(real, tmp_path, capsys):
    (tmp_path / "key").write_text(f"{KEY}\n")
    words = [
        "train",
        real.encrypted,
        "--key-file",
        tmp_path / "key",
        "--out",
        tmp_path / "model.json",
    ]

    assert main([str(word) for word in words]) == 0
    assert f"and {len(real.scenario.labels)} labels" in capsys.readouterr().out
