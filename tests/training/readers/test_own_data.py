"""What the product itself writes is read back whole, and a wrong date costs only its row."""

import json
import random
import sqlite3
from contextlib import closing
from dataclasses import asdict

import pytest

from custom_components.home_activity.engine.types.home import (
    DAY,
    Area,
    Entity,
    Home,
    Label,
    Resident,
)
from custom_components.home_activity.formats import paths
from custom_components.home_activity.formats.home_folder import write_home_folder
from tests.storage.helpers import HOME, MIDNIGHT, simulated_days, span, store
from tests.training.readers.helpers import HISTORY, LABELS, at, home_folder, problems, read, write
from training.cli import main
from training.errors import InputError
from training.readers.names import slug

NOON = at("2026-03-14 12:00")
NOTE = Entity("sensor.note", "sensor.note", "Hall")
POWER = Entity("sensor.power", "sensor.power", "Hall", unit="W")
HALL = (Area("Hall", "Hall"),)


@pytest.mark.parametrize("watts", ["12", "12.5"])
@pytest.mark.parametrize(
    "state", ["tea,\ntoast, jam", 'a "b"\n"c",d,e\n\nf', "1,234", "=1+1", "entity_id,state"]
)
def test_an_export_keeps_any_text(tmp_path, state, watts):
    history = [(NOON, NOTE.id, state), (NOON + 1, POWER.id, watts)]
    write_home_folder(tmp_path, Home((NOTE, POWER), HALL), history, [])

    source = read(tmp_path)

    assert (list(source.history), problems(source)) == (history, [])


def test_two_stray_quotation_marks_are_still_refused(tmp_path):
    with pytest.raises(InputError, match=r"history\.csv:2: a quotation mark"):
        read(home_folder(tmp_path, history=HISTORY.replace(",on,", ',"on,')))


def test_an_export_keeps_roles_devices_groups_and_weights(tmp_path):
    lamp = Entity("light.a", "light.a", "Hall", role="none", device="D1", integration="hue")
    group = Entity("light.b", "light.b", "Hall", icon="mdi:lamp", members=("light.a",))
    home, labels = Home((lamp, group), HALL), [Label(NOON, NOON + 60, "other", weight=0.25)]
    write_home_folder(tmp_path, home, [(NOON, lamp.id, "on")], labels)

    source = read(tmp_path)

    assert (source.home, source.labels) == (home, labels)


def recorder(folder, times):
    with closing(sqlite3.connect(folder / "home-assistant_v2.db")) as db, db:
        db.executescript(
            "CREATE TABLE states_meta (metadata_id, entity_id);"
            "INSERT INTO states_meta VALUES (1, 'light.hall');"
            "CREATE TABLE state_attributes (attributes_id, shared_attrs);"
            "CREATE TABLE recorder_runs (start, end, closed_incorrect);"
            "CREATE TABLE states (state_id, metadata_id, last_updated_ts, state, attributes_id);"
        )
        rows = [(n, float(time), ("on", "off")[n % 2]) for n, time in enumerate(times)]
        db.executemany("INSERT INTO states VALUES (?, 1, ?, ?, NULL)", rows)
    return folder


@pytest.mark.parametrize("wrong", [35, at("2000-01-01 00:00"), at("2106-02-07 06:28")])
def test_a_moment_with_a_wrong_clock_is_left_out_of_a_configuration_folder(tmp_path, wrong):
    source = read(recorder(tmp_path, [NOON, wrong, wrong + 1, NOON + DAY]), need_areas=False)

    assert [time for time, *_ in source.history] == [NOON, NOON + DAY]
    assert [fault for fault, *_ in problems(source)] == ["CLOCK"]


def test_and_out_of_the_archive_whose_older_history_still_comes_from_the_recorder(tmp_path):
    lamp = Entity("light.hall", "light.hall", "Hall")
    memory = json.dumps({"data": {"home": asdict(Home((lamp,), HALL))}})
    write(recorder(tmp_path, [NOON - DAY]), {".storage/home_activity.memory": memory})
    archive = tmp_path / paths.DATA_FOLDER / paths.ARCHIVE
    archive.mkdir(parents=True)
    for start in (35, NOON):
        store(archive, span(start, start + 60, {lamp.id: "off"}, entities=[lamp]))

    source = read(tmp_path)

    assert list(source.history) == [(NOON - DAY, lamp.id, "on"), (NOON, lamp.id, "off")]
    assert [fault for fault, *_ in problems(source)] == ["CLOCK"]


def test_and_out_of_its_export(tmp_path):
    source = read(home_folder(tmp_path, history=HISTORY + "sensor.power,1,1970-01-01T00:00:35Z\n"))

    assert source.history.start == at("2026-03-14 08:00")
    assert "1 on 1970-01-01" in str(source.problems)


@pytest.mark.parametrize(
    ("start", "end", "problem"),
    [
        (2026, 2027, ("ENDLESS", "labels.csv", 4)),
        (2026, 2035, ("ENDLESS", "labels.csv", 4)),
        (2026, 2062, ("ENDLESS", "labels.csv", 4)),
        (2035, 2035, ("OUTSIDE", "label", 3)),
        (1970, 1970, ("OUTSIDE", "label", 3)),
    ],
)
def test_a_label_with_a_mistyped_year_is_left_out_and_named(tmp_path, start, end, problem):
    typed = f"{start}-03-14T10:00Z,{end}-03-14T11:00Z,eating,\n"

    source = read(home_folder(tmp_path, labels=LABELS + typed))

    assert ([x.activity for x in source.labels], problems(source)) == (
        ["cooking", "sleeping"],
        [problem],
    )
    assert f"eating from {start}-03-14 to {end}-03-14" in str(source.problems)


@pytest.mark.parametrize(
    "labels", [LABELS.replace("2026", "2031"), LABELS.replace("Z,2026", "Z,2035")]
)
def test_labels_that_all_have_a_wrong_year_are_refused(tmp_path, labels):
    with pytest.raises(InputError, match=r"cooking from .* to 203"):
        read(home_folder(tmp_path, labels=labels))


def test_only_latin_letters_lose_their_marks():
    names = ["Küche", "ガス", "カス", "ｶﾞｽ", "Чайник", "रसोई"]
    assert list(map(slug, names)) == ["kuche", "ガス", "カス", "ガス", "чайник", "रसोई"]


def test_casas_names_that_differ_by_a_voicing_mark_stay_apart(tmp_path):
    lines = "2026-03-14 08:00:00 ガス ON\n2026-03-14 08:01:00 カス ON\n"

    source = read(
        write(tmp_path, {"data.txt": lines}) / "data.txt", format="casas", need_areas=False
    )

    assert [e.id for e in source.home.entities] == ["binary_sensor.ガス", "binary_sensor.カス"]


def test_a_person_in_a_zone_inside_the_home_zone_is_at_home(tmp_path):
    recorder(tmp_path, [NOON, NOON + 60])
    with closing(sqlite3.connect(tmp_path / "home-assistant_v2.db")) as db, db:
        db.execute("INSERT INTO states_meta VALUES (2, 'person.one')")
        for key, zones in enumerate((["zone.shed", "zone.home"], ["zone.shed"]), 10):
            attributes = json.dumps({"in_zones": zones})
            db.execute("INSERT INTO state_attributes VALUES (?, ?)", (key, attributes))
            db.execute("INSERT INTO states VALUES (?, 2, ?, 'Shed', ?)", (key, NOON + key, key))
    write(tmp_path, {"wanted.csv": "entity_id,area\nlight.hall,Hall\nperson.one,\n"})

    source = read(tmp_path / "home-assistant_v2.db", entities=tmp_path / "wanted.csv")

    assert [state for _, name, state in source.history if name == "person.one"] == ["home", "Shed"]


def test_shuffled_and_repeated_labels_train_the_same_model(tmp_path):
    changes, labels = simulated_days(MIDNIGHT, 2)
    models = []
    for rows in (labels, random.Random(0).sample(labels * 2, 2 * len(labels))):
        write_home_folder(tmp_path / "home", HOME, changes, rows)
        assert not main(["train", str(tmp_path / "home"), "--out", str(tmp_path / "model.json")])
        models.append((tmp_path / "model.json").read_text())

    assert models[0] == models[1]


def test_an_export_says_which_label_is_the_newer(tmp_path):
    home = Home((NOTE,), HALL, (Resident("One", "One"),))
    own = Label(NOON, NOON + 60, "working", "One", given=NOON + 0.25)
    shared = Label(NOON, NOON + 60, "eating", given=NOON + 0.5)
    write_home_folder(tmp_path, home, [(NOON, NOTE.id, "a")], [shared, own])

    assert read(tmp_path).labels == [shared]
