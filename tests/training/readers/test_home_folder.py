"""A home folder reads the same however it was saved, or says why it cannot."""

import re
import shutil

import pytest

from custom_components.home_activity.engine.errors import LimitError
from custom_components.home_activity.engine.types.home import Area, Label, Resident
from tests.training.readers.helpers import (
    ENTITIES,
    HISTORY,
    LABELS,
    at,
    home_folder,
    problems,
    read,
    states,
    write,
)
from training.errors import InputError

CHANGES = [
    (at("2026-03-14 08:00"), "binary_sensor.stove", "on"),
    (at("2026-03-14 08:01"), "sensor.power", "1250.5"),
    (at("2026-03-14 08:20"), "binary_sensor.stove", "off"),
    (at("2026-03-14 22:00"), "binary_sensor.bed", "on"),
]
TAUGHT = [
    Label(at("2026-03-14 08:00"), at("2026-03-14 08:20"), "cooking", "Resident 1"),
    Label(at("2026-03-14 22:00"), at("2026-03-15 06:00"), "sleeping"),
]
ISO = r"2026-03-(\d\d)T(\d\d:\d\d):00.000Z"


def each_line(change):
    return lambda text: "".join(change(line) + "\n" for line in text.splitlines())


def header(change):
    return lambda text: change(text.partition("\n")[0]) + "\n" + text.partition("\n")[2]


SAVED = {
    "as it is": str,
    "byte order mark": lambda text: "\ufeff" + text,
    "Windows line ends": lambda text: text.replace("\n", "\r\n"),
    "Mac line ends": lambda text: text.replace("\n", "\r"),
    "semicolons and decimal commas": lambda text: text.replace(",", ";").replace(
        "1250.5", "1.250,5"
    ),
    "tabs": lambda text: text.replace(",", "\t"),
    "spaces": lambda text: text.replace(",", " , "),
    "padded with NUL": lambda text: text.replace(",on,", ",on\0,"),
    "quotes": each_line(lambda line: '"' + line.replace(",", '","') + '"'),
    "title": lambda text: "My home, March\n\n" + text,
    "empty rows": lambda text: text.replace("\n", "\n,,,\n  \n"),
    "header in words": header(lambda line: line.replace("_", " ").title()),
    "columns reversed": each_line(lambda line: ",".join(line.split(",")[::-1])),
    "a column of notes": each_line(lambda line: line + ",note"),
    "capitals": lambda text: text.replace(",on,", ",ON,").replace("cooking", "Cooking"),
    "true and false": lambda text: text.replace(",on,", ",TRUE,").replace(",off,", ",FALSE,"),
    "unit in the cell": lambda text: text.replace("1250.5", '"1,250.5 W"'),
    "local times": lambda text: re.sub(ISO, r"2026-03-\1 \2", text),
    "day first": lambda text: re.sub(ISO, r"\1/03/2026 \2", text),
    "month first": lambda text: re.sub(ISO, r"3/\1/26 \2", text),
    "dotted dates": lambda text: re.sub(ISO, r"\1.03.2026 \2", text),
    "month names": lambda text: re.sub(ISO, r"\1 Mar 2026 \2", text),
}


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_it_reads_the_same_however_it_was_saved(tmp_path, save):
    source = read(home_folder(tmp_path, save(ENTITIES), save(HISTORY), save(LABELS)))

    assert list(source.history) == list(source.history) == CHANGES
    assert source.labels == TAUGHT
    assert source.home.areas == (Area("Kitchen", "Kitchen"), Area("Bedroom", "Bedroom"))
    assert [(e.device_class, e.unit) for e in source.home.entities] == [
        ("heat", ""),
        ("power", "W"),
        ("occupancy", ""),
    ]
    assert source.home.residents == (Resident("Resident 1", "Resident 1"),)
    assert (source.format, source.home.time_zone, problems(source)) == ("home", "UTC", [])


def test_a_zipped_folder_reads_the_same(tmp_path):
    home_folder(tmp_path / "in" / "My home")
    shutil.make_archive(tmp_path / "home", "zip", tmp_path / "in")

    assert list(read(tmp_path / "home.zip").history) == CHANGES


def test_what_cannot_be_used_is_reported_by_line(tmp_path):
    history = HISTORY + (
        "binary_sensor.bed,off,yesterday\n"
        "binary_sensor.bed,off,2026-03-14T07:00:00Z\n"
        "light.porch,on,2026-03-14T07:00:00Z\n"
        "sensor.power,#REF!,2026-03-14T09:00:00Z\n"
    )
    labels = (
        LABELS
        + "2026-03-14T10:00Z,2026-03-14T09:00Z,eating,\n2026-03-14T10:00Z,2026-03-14T11:00Z,,\n"
    )
    source = read(home_folder(tmp_path, history=history, labels=labels))

    assert problems(source) == [
        ("BACKWARDS", "labels.csv", 4),
        ("DAMAGED", "history.csv", 6),
        ("DAMAGED", "labels.csv", 5),
        ("ORDER", "history.csv", 7),
        ("UNLISTED", "history.csv", 8),
        ("VALUE", "history.csv", 9),
    ]
    assert next(iter(source.history)) == (at("2026-03-14 07:00"), "binary_sensor.bed", "off")
    assert [state for _, state in states(source, "sensor.power")] == ["1250.5", "unknown"]
    assert source.labels == TAUGHT


def test_residents_own_their_person_and_their_entities(tmp_path):
    entities = (
        "entity_id,area,resident,area_kind\nbinary_sensor.stove,Den,,kitchen\nsensor.power,den\n"
        "binary_sensor.bed,,resident 1\nperson.one,,Resident 1\nvacuum.robot\n"
    )
    settings = '{"time_zone": "Europe/Paris", "residents": ["Resident\u00a01", " Resident 2"]}'
    home = read(write(home_folder(tmp_path, entities), {"home.json": settings})).home

    assert home.residents == (
        Resident("Resident 1", "Resident 1", "person.one"),
        Resident("Resident 2", "Resident 2"),
    )
    assert home.areas == (
        Area("Den", "Den", "kitchen"),
        Area("Resident 1", "Resident 1", resident="Resident 1"),
    )
    assert [entity.area for entity in home.entities] == ["Den", "Den", "Resident 1", "", ""]
    assert home.time_zone == "Europe/Paris"


def test_an_own_activity_takes_its_commonest_spelling(tmp_path):
    names = ["YOGA ", "Yoga", "Yoga", "Watching TV"]
    labels = "start,end,activity\n" + "".join(
        f"2026-03-14T08:00Z,2026-03-14T09:00Z,{name}\n" for name in names
    )

    assert [x.activity for x in read(home_folder(tmp_path, labels=labels)).given_labels] == [
        "Yoga"
    ] * 3 + ["watching_tv"]


def test_typed_labels_beside_a_utc_history_need_their_zone(tmp_path):
    home_folder(tmp_path, labels="start,end,activity\n2026-03-14 09:00,2026-03-14 09:20,cooking\n")

    with pytest.raises(InputError, match=r"labels\.csv:2.*--time-zone"):
        read(tmp_path)
    assert read(tmp_path, time_zone="Europe/Paris").labels[0].start == at("2026-03-14 08:00")


def test_a_history_panel_export_takes_an_entities_file(tmp_path):
    export = (
        "entity_id,state,last_changed,current_temperature,hvac_action\n"
        "climate.hall,heat,2026-03-14T08:00:00.000Z,19,heating\n"
        "climate.hall,heat,2026-03-14T08:05:00.000Z,20,idle\n"
        'sensor.note,"Tea, then toast",2026-03-14T08:01:00.000Z\n'
    )
    write(
        tmp_path,
        {
            "history.csv": export,
            "rooms.csv": "entity_id,area\nclimate.hall,Hall\nsensor.note,Hall\n",
        },
    )

    with pytest.raises(InputError, match="home-activity entities"):
        read(tmp_path / "history.csv")
    source = read(tmp_path / "history.csv", entities=tmp_path / "rooms.csv")
    assert [state for *_, state in source.history] == ["heat", "Tea, then toast"]
    assert (source.format, source.history.end) == ("history", at("2026-03-14 08:05"))


REFUSED = [
    ("history.csv", "", "history.csv is empty"),
    ("history.csv", "entity_id,last_changed\n", "no column called state"),
    ("history.csv", HISTORY.encode("utf-16"), "history.csv:1: this is not UTF-8"),
    (
        "entities.csv",
        ENTITIES.replace("Bedroom", "Küche").encode("cp1252"),
        "entities.csv:4: this is not UTF-8",
    ),
    ("history.csv", HISTORY.replace("1250.5", '"1,250"'), "history.csv:4: the comma"),
    ("history.csv", HISTORY.replace(",1250.5", ',"1250.5'), "history.csv:4: a quotation mark"),
    ("history.csv", re.sub(ISO, r"01/02/2026 \2", HISTORY), "history.csv:2: .*--date-order"),
    ("history.csv", re.sub(ISO, "00:00.0", HISTORY), "No row could be used.*history.csv:2"),
    ("history.csv", HISTORY.replace("2026", "2062", 1), "limit is 10 years"),
    ("history.csv", HISTORY + "x" * 100_001, "history.csv:6: the line is too long"),
    ("labels.csv", re.sub(ISO, r"\2", LABELS), "No row could be used.*labels.csv:2"),
    ("labels.csv", "start,end,activity,Activity\n", "two columns are called activity"),
    (
        "entities.csv",
        ENTITIES + "sensor.power,Hall,,\n",
        "entities.csv:5: sensor.power is listed twice",
    ),
    ("entities.csv", "entity_id,area\nsensor.power,\n", "No entity has an area"),
    ("home.json", '{"time_zone": "Paris"}', "not a time zone"),
    ("home.json", '{"timezone": "UTC"}', "unknown key"),
    ("home.json", '{"version": 2}', "version 2"),
    ("home.json", "{", "not valid JSON"),
]


@pytest.mark.parametrize(("name", "text", "message"), REFUSED, ids=[case[2] for case in REFUSED])
def test_a_refusal_names_its_cause(tmp_path, name, text, message):
    write(home_folder(tmp_path), {name: text})

    with pytest.raises(InputError, match=message):
        read(tmp_path)


def test_labels_saved_as_a_workbook_are_not_passed_over(tmp_path):
    (home_folder(tmp_path) / "labels.csv").rename(tmp_path / "labels.xlsx")

    with pytest.raises(InputError, match=r"Save it as labels\.csv"):
        read(tmp_path)


def test_a_damaged_label_does_not_stop_a_home_without_history(tmp_path):
    source = read(
        home_folder(tmp_path, history="entity_id,state,last_changed", labels=LABELS + "Total")
    )

    assert (source.labels, problems(source)) == (TAUGHT, [("DAMAGED", "labels.csv", 4)])


def test_too_many_entities_are_refused(tmp_path):
    entities = "entity_id,area\n" + "".join(f"light.l{n},Hall\n" for n in range(1_001))

    with pytest.raises(LimitError, match="entities"):
        read(home_folder(tmp_path, entities))


@pytest.mark.parametrize(
    ("first", "listed"),
    [("192.168.178.100", False), ("192.168.178.100", True), ('"1,5"', False), ('"1,5"', True)],
)
def test_another_entitys_state_does_not_turn_decimals_into_thousands(tmp_path, first, listed):
    rows = [("other", first), ("power", "1.234"), ("power", "0.5")]
    history = "entity_id,state,last_changed\n" + "".join(
        f"sensor.{name},{state},2026-03-14T08:0{n}:00Z\n" for n, (name, state) in enumerate(rows)
    )
    entities = "entity_id,area\nsensor.power,Kitchen\n" + listed * "sensor.other,Kitchen\n"

    source = read(home_folder(tmp_path, entities, history))

    assert [state for _, state in states(source, "sensor.power")] == ["1.234", "0.5"]
