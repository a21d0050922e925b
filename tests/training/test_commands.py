"""`train`, `predict`, `convert` and `entities`, as a user runs them."""

import csv
import shutil
import subprocess
import sys
from datetime import date

import pytest

from custom_components.home_activity.engine.types.answers import Answer, Snapshot
from custom_components.home_activity.engine.types.home import Area, Home, Resident
from tests.training.readers.helpers import HISTORY, at, home_folder, read, write
from training.cli import main
from training.commands.predict import rows

ENTITIES = "entity_id,area,device_class,unit\nsensor.stove,Kitchen,power,W\nbinary_sensor.bed,Bedroom,occupancy,\n"


def routine(folder, days, entities=ENTITIES, cooking="2000"):
    """A home that sleeps, idles and cooks, at a different hour each day."""
    history, labels = ["entity_id,state,last_changed"], ["start,end,activity,resident"]
    for day in days:
        night, up, cook, done, midnight = (
            f"{date(2026, 3, day)}T{time}:00Z"
            for time in (
                "00:00",
                "06:00",
                f"{9 + day * 5 % 11:02}:00",
                f"{10 + day * 5 % 11:02}:00",
                "23:59",
            )
        )
        history += [f"binary_sensor.bed,on,{night}", f"binary_sensor.bed,off,{up}"]
        history += [
            f"sensor.stove,0,{night}",
            f"sensor.stove,{cooking},{cook}",
            f"sensor.stove,0,{done}",
        ]
        labels += [f"{night},{up},sleeping,", f"{up},{midnight},other,", f"{cook},{done},cooking,"]
    return home_folder(folder, entities, "\n".join(history), "\n".join(labels))


def run(*words):
    return main([str(word) for word in words])


def table(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def holding(found, time):
    return [row for row in found if at(row["time"]) <= at(time)][-1]


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    folder = tmp_path_factory.mktemp("past")
    assert run("train", routine(folder, range(1, 5)), "--out", folder / "model.json") == 0
    return folder / "model.json"


def test_a_model_recognises_a_later_day(model, tmp_path, capsys):
    out = tmp_path / "out.csv"

    assert (
        run(
            "predict",
            routine(tmp_path, [12]),
            "--model",
            model,
            "--until",
            "2026-03-12 18:00:30",
            "--out",
            out,
        )
        == 0
    )

    found = table(out)
    assert list(found[0]) == [
        "time", "resident", "activity", "confidence", "forwarded", "ongoing", "areas", "mode", "area",
    ]  # fmt: skip
    assert [
        holding(found, f"2026-03-12 {time}")["activity"] for time in ("03:00", "11:00", "14:30")
    ] == ["sleeping", "other", "cooking"]
    assert "Kitchen" in holding(found, "2026-03-12 14:30")["forwarded"].split("|")
    assert holding(found, "2026-03-12 14:30")["ongoing"] == "cooking"
    assert at(found[-1]["time"]) == at("2026-03-12 18:00:30")
    assert "5 changes of 2 entities in 2 areas" in capsys.readouterr().out


def test_another_unit_gives_the_same_rows_up_to_the_last_event(model, tmp_path):
    for name, entities, power in (
        ("W", ENTITIES, "2000"),
        ("kW", ENTITIES.replace(",W", ",kW"), "2"),
    ):
        run(
            "predict",
            routine(tmp_path / name, [12], entities, power),
            "--model",
            model,
            "--out",
            tmp_path / f"{name}.csv",
        )

    assert table(tmp_path / "W.csv") == table(tmp_path / "kW.csv")
    assert at(table(tmp_path / "W.csv")[-1]["time"]) == at("2026-03-12 15:00")


def test_rows_are_written_on_a_change_and_at_the_end():
    home = Home((), (Area("k", "Kitchen"), Area("h", "Hall")), (Resident("r", "Resident 1"),))
    minutes = [
        ("cooking", 0.801, ()),
        ("cooking", 0.804, ()),
        ("cooking", 0.81, ()),
        (None, 0, ()),
        (None, 0, ("k", "h")),
        (None, 0, ("k", "h")),
    ]
    snapshots = [
        Snapshot(60 * n, {"r": Answer(activity, sure, 0)}, forwarded=gates)
        for n, (activity, sure, gates) in enumerate(minutes)
    ]

    assert [
        (at(time) / 60, *cells) for time, *cells in (row[:5] for row in rows(snapshots, home))
    ] == [
        (0, "Resident 1", "cooking", "0.80", ""),
        (2, "Resident 1", "cooking", "0.81", ""),
        (3, "Resident 1", "unavailable", "0.00", ""),
        (4, "Resident 1", "unavailable", "0.00", "Kitchen|Hall"),
        (5, "Resident 1", "unavailable", "0.00", "Kitchen|Hall"),
    ]


@pytest.mark.parametrize(
    ("until", "entities", "message"),
    [
        ("soon", ENTITIES, "--until: 'soon' is not a date"),
        ("2026-01-01", ENTITIES, "before the history starts"),
        ("2062-03-12", ENTITIES, "limit is 10 years"),
        ("2026-03-13", ENTITIES.replace(",W", ",lx"), "sensor.stove is in lx"),
    ],
)
def test_a_failed_prediction_leaves_the_old_file(model, tmp_path, capsys, until, entities, message):
    out = write(routine(tmp_path, [12], entities), {"out.csv": "old"}) / "out.csv"

    assert run("predict", tmp_path, "--model", model, "--until", until, "--out", out) == 1
    assert message in capsys.readouterr().err
    assert out.read_text() == "old"


def test_a_model_of_another_home_is_refused(model, tmp_path, capsys):
    home_folder(tmp_path, "entity_id,area\nbinary_sensor.stove,Kitchen\n")

    assert run("predict", tmp_path, "--model", model, "--out", tmp_path / "out.csv") == 1
    assert "none of the model's entities" in capsys.readouterr().err


def test_a_missing_source_is_one_line(tmp_path, capsys):
    assert run("train", tmp_path / "nowhere", "--out", tmp_path / "model.json") == 1
    assert capsys.readouterr().err == f"Error: {tmp_path / 'nowhere'}: No such file or directory\n"
    assert not list(tmp_path.iterdir())


def test_without_labels_it_trains_a_starter(tmp_path, capsys):
    (routine(tmp_path, [1, 2]) / "labels.csv").unlink()

    assert run("train", tmp_path, "--out", tmp_path / "model.json") == 0
    assert "starter model" in capsys.readouterr().out


@pytest.mark.parametrize("option", ["--out", "--problems"])
def test_the_source_is_never_written_over(model, tmp_path, capsys, option):
    labels = routine(tmp_path, [12]) / "labels.csv"
    before = labels.read_text()

    assert (
        run("predict", tmp_path, "--model", model, "--out", tmp_path / "out.csv", option, labels)
        == 1
    )
    assert "is an input" in capsys.readouterr().err
    assert labels.read_text() == before


def test_convert_loses_nothing_and_overwrites_nothing(tmp_path, capsys):
    entities = "entity_id,area,unit,resident\nbinary_sensor.stove,=Kitchen\nsensor.power,=Kitchen,W\nbinary_sensor.bed,,,Resident 1\n"
    source = home_folder(tmp_path / "in", entities)

    assert run("convert", source, "--time-zone", "Asia/Tokyo", "--out", tmp_path / "out") == 0

    before, after = read(source, time_zone="Asia/Tokyo"), read(tmp_path / "out")
    assert (after.home, list(after.history), after.labels) == (
        before.home,
        list(before.history),
        before.labels,
    )
    assert table(tmp_path / "out/entities.csv")[0]["area"] == "'=Kitchen"
    assert run("convert", source, "--out", tmp_path / "out") == 1
    assert "Name a new folder" in capsys.readouterr().err


def test_a_dataset_without_rooms_gets_a_file_to_fill_in(tmp_path, capsys):
    data, rooms = (
        write(tmp_path, {"data": "2020-05-01 12:00:00 M01 ON\n"}) / "data",
        tmp_path / "rooms.csv",
    )

    assert run("convert", data, "--out", tmp_path / "out") == 1
    assert f"home-activity entities {data}" in capsys.readouterr().err
    assert run("entities", data, "--out", rooms) == 0
    rooms.write_text(rooms.read_text().replace("m01,,motion", "m01,Hall,motion"))
    assert run("entities", data, "--out", rooms) == 1
    assert run("convert", data, "--entities", rooms, "--out", tmp_path / "out") == 0
    assert [area.name for area in read(tmp_path / "out").home.areas] == ["Hall"]


def test_every_problem_is_counted_and_can_be_listed(tmp_path, capsys):
    home_folder(tmp_path, history=HISTORY + "binary_sensor.bed,on,\x1b[2J\n" * 25)

    run("convert", tmp_path, "--out", tmp_path / "out", "--problems", tmp_path / "problems.txt")

    shown = capsys.readouterr().err
    assert "Damaged lines, left out: 25\n  history.csv:6:" in shown
    assert "and 15 more" in shown
    assert "\x1b" not in shown
    assert (tmp_path / "problems.txt").read_text().splitlines()[-1].startswith("history.csv:30:")


@pytest.mark.parametrize("command", ["train", "predict"])
def test_it_starts_without_scikit_learn_or_home_assistant(command):
    words = [sys.executable, "-X", "importtime", "-m", "training", command, "--help"]
    imported = subprocess.run(words, check=True, capture_output=True, text=True).stderr

    assert "home_activity.engine" in imported
    assert "sklearn" not in imported
    assert "homeassistant" not in imported


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("evaluate home --out report.html --json home/Labels.csv", "is an input"),
        ("train home/history.csv --out home/entities.csv", "is an input"),
        ("train home.zip/home --out home.zip", "is an input"),
        ("train casas --out casas/data", "is an input"),
        ("train home --out model.json --problems model.json", "named for two results"),
    ],
)
def test_no_result_takes_the_place_of_an_input(tmp_path, monkeypatch, capsys, arguments, message):
    monkeypatch.chdir(tmp_path)
    for name in ("home", "casas"):
        (tmp_path / name).mkdir()
    (routine(tmp_path / "home", [12]) / "labels.csv").rename("home/Labels.csv")
    (tmp_path / "casas" / "data").write_text("2020-05-01 12:00:00 M003 ON\n")
    shutil.make_archive("home", "zip", base_dir="home")

    def contents():
        return {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}

    before = contents()
    assert run(*arguments.split()) == 1
    assert message in capsys.readouterr().err
    assert contents() == before
