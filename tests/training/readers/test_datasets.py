"""Each dataset's format, on a few made-up lines."""

import io
import shutil

import openpyxl
import pytest

from tests.training.readers.helpers import at, problems, read, spans, states, write
from training.errors import InputError

NOON = at("2020-05-01 12:00")

CLASSIC = """2020-05-01 12:00:00.5\tM003\tON\tMeal_Preparation begin
2020-05-01 12:00:10 D001 OPEN R2_Sleep begin
2020-05-01 12:00:20 T001 21.5 Relax end
2020-05-01 12:00:30 M003 OFcF R2_Sleep end
2020-05-01 12:00:50 M003 OFF Meal_Preparation end
2020-05-01 12:00:40 D001 CLOSE Work begin
2020-05-01 12:01
"""


def test_classic_casas(tmp_path):
    source = read(write(tmp_path, {"data": CLASSIC, "README": "About"}), need_areas=False)

    assert spans(source, NOON) == [(0.5, 50, "meal_preparation", ""), (10, 30, "sleeping", "r2")]
    assert states(source, "binary_sensor.d001", NOON) == [(-0.5, "off"), (10, "on"), (40, "off")]
    assert states(source, "sensor.t001", NOON) == [(20, "21.5")]
    assert [(kind, line) for kind, _, line in problems(source)] == [
        ("DAMAGED", 4),
        ("DAMAGED", 7),
        ("ORDER", 6),
        ("UNPAIRED", 3),
        ("UNPAIRED", 6),
    ]


def test_an_entities_file_may_use_the_datasets_own_names(tmp_path):
    write(
        tmp_path,
        {
            "data.txt": CLASSIC,
            "rooms.csv": "entity_id,area,device_class\nM003,Kitchen\nD001,Hall,door\n",
        },
    )
    source = read(tmp_path / "data.txt", entities=tmp_path / "rooms.csv")

    assert [(e.id, e.area, e.device_class) for e in source.home.entities] == [
        ("binary_sensor.m003", "Kitchen", "motion"),
        ("binary_sensor.d001", "Hall", "door"),
    ]
    assert ("UNLISTED", "data.txt", 3) in problems(source)


def test_two_resident_casas(tmp_path):
    first = "2020-05-01 12:00:00 M01 ON 1 4\n2020-05-01 12:00:10 M02 ON 2 7 1 5\n2020-05-01 12:00:30 M01 OFF 27\n"
    second = "2020-05-01 13:00:00 M01 ON 1 4\n2020-05-01 13:00:05 M01 OFF 1 4"
    source = read(write(tmp_path, {"P01.txt": first, "P02.txt": second}), need_areas=False)

    assert [(r.name, r.start - NOON, r.end - NOON) for r in source.recordings] == [
        ("P01", 0, 30),
        ("P02", 3600, 3605),
    ]
    assert [event.tasks for event in source.recordings[0].events] == [
        (("r1", "task_4"),),
        (("r2", "task_7"), ("r1", "task_5")),
        (),
    ]
    assert sorted(spans(source, NOON)) == [
        (0, 10, "task_4", "r1"),
        (10, 30, "task_5", "r1"),
        (10, 30, "task_7", "r2"),
        (3600, 3605, "task_4", "r1"),
    ]
    assert states(source, "binary_sensor.m02", NOON) == [
        (-1, "off"),
        (10, "on"),
        (31, "unavailable"),
        (3599, "off"),
    ]
    assert problems(source) == [("TAG", "P01.txt", 3)]


@pytest.mark.parametrize("separator", [",", ";", "\t", ", "])
def test_current_casas_names_its_rooms(tmp_path, separator):
    text = (
        '2020-05-01,12:00:00.25,LivingRoom,ON,Watch_TV="begin"\n'
        '2020-05-01,12:00:09,LivingRoom,OFF,Watch_TV="end"\n'
        "2020-05-01,12:00:20,KitchenAStove,ON,Cook\n"
        "2020-05-01,12:00:30,OutsideDoor,OPEN\n"
    )
    source = read(write(tmp_path, {"home.csv": text.replace(",", separator)}) / "home.csv")

    assert [(e.area, e.device_class) for e in source.home.entities] == [
        ("Living room", "motion"),
        ("Kitchen", "motion"),
        ("Outside door", "door"),
    ]
    assert spans(source, NOON) == [(0.25, 9, "watching_tv", ""), (20, 30, "cooking", "")]
    assert problems(source) == []


def test_casas_saved_from_a_spreadsheet(tmp_path):
    text = "Log\n\n14/05/2020;12:00:00,5;LIVING_ROOM;on;;\n;;;\n14/05/2020;12:00:01;T001;21,5;;\n"
    source = read(write(tmp_path, {"home.csv": text}) / "home.csv")
    noon = at("2020-05-14 12:00")

    assert [area.name for area in source.home.areas] == ["Living room"]
    assert states(source, "binary_sensor.living_room", noon)[-1] == (0.5, "on")
    assert states(source, "sensor.t001", noon) == [(1, "21.5")]
    assert problems(source) == [("DAMAGED", "home.csv", 1)]


@pytest.mark.parametrize(
    "when",
    [
        "14-May-20,13:00:05",
        "14 May 2020,13:00:05",
        '"May 14, 2020",1:00:05 PM',
        "5/14/2020,1:00:05 PM",
        "43965,13:00:05",
        "2020-05-14 13:00:05",
    ],
)
def test_casas_with_dates_as_a_spreadsheet_spells_them(tmp_path, when):
    source = read(write(tmp_path, {"home.csv": f"{when},Kitchen,ON\n"}) / "home.csv")

    assert states(source, "binary_sensor.kitchen", at("2020-05-14 13:00"))[-1] == (5, "on")
    assert problems(source) == []


def test_aras(tmp_path):
    quiet, busy = "0 " * 20 + "11 2\n", "0 1 " + "0 " * 18 + "12 2\n"
    files = {
        "DAY_1.txt": quiet * 100 + "0 1\n" + busy * 86_299,
        "DAY_3.txt": quiet * 60,
        "README": "Column\tSensor ID\tSensor Type\tPlace\n2\t\tFo9\t\tForce Sensor \t\tArm chair\n",
    }
    source = read(write(tmp_path, files), need_areas=False)
    origin = at("2013-01-07")

    assert source.home.entities[1].name == "Arm chair"
    assert states(source, "binary_sensor.fo9", origin) == [
        (0, "off"),
        (101, "on"),
        (86_400, "unavailable"),
        (172_800, "off"),
    ]
    assert [span[:3] for span in spans(source, origin) if span[3] == "r1"] == [
        (0, 101, "sleeping"),
        (101, 86_400, "watching_tv"),
        (172_800, 172_860, "sleeping"),
    ]
    assert problems(source) == [("DAMAGED", "DAY_1.txt", 101), ("SHORT", "DAY_3.txt", 60)]


def test_ordonez_with_two_homes_in_one_zip(tmp_path):
    sensors = (
        "Start time\tEnd time\tLocation\tType\tPlace\n-----\t---\n"
        "2020-05-01 12:00:00\t\t2020-05-01 12:00:30\tDoor\t\tPIR\tKitchen\n"
        "2020-05-01 12:00:10\t2020-05-01 12:00:20\tDoor\tPIR\tKitchen\n"
        "2020-05-01 12:00:40\t2020-05-01 12:00:50\tDoor\tPIR\tLiving\n"
    )
    activities = "Start time\tEnd time\tActivity\t\n2020-05-01 12:00:00\t2020-05-01 12:01:00\tLeaving\t\n2020-05-01 12:03:00\t2020-05-01 12:02:00\tSnack\n"
    write(
        tmp_path / "in",
        {
            "set/OrdonezA_Sensors.txt": "",
            "set/OrdonezB_Sensors.txt": sensors,
            "set/OrdonezB_ADLs.txt": activities,
        },
    )
    shutil.make_archive(tmp_path / "uci", "zip", tmp_path / "in")

    with pytest.raises(InputError, match=r"more than one home.*uci\.zip/set/OrdonezB_Sensors\.txt"):
        read(tmp_path / "uci.zip")
    source = read(tmp_path / "uci.zip/set/OrdonezB_Sensors.txt")
    assert states(source, "binary_sensor.kitchen_door", NOON) == [
        (0, "off"),
        (0, "on"),
        (30, "off"),
    ]
    assert states(source, "binary_sensor.living_door", NOON) == [
        (0, "off"),
        (40, "on"),
        (50, "off"),
    ]
    assert spans(source, NOON) == [(0, 60, "away", "")]
    assert problems(source) == [("BACKWARDS", "OrdonezB_ADLs.txt", 3)]


@pytest.mark.parametrize("day", ["14/05/2020", "5/14/2020", "14 May 2020", "43965"])
def test_ordonez_saved_from_a_spreadsheet(tmp_path, day):
    span = f"{day} 12:00:00;{day} 12:01:00"
    files = {
        "OrdonezA_Sensors.txt": f"Home A\nPLACE;Start time;End time;Type;Location;Note\nLiving room;{span};Pressure;Seat;new\n",
        "OrdonezA_ADLs.txt": f"Activity;Start time;End time\n;;\nLeaving;{span}\n;{span}\n",
    }
    source, noon = read(write(tmp_path, files)), at("2020-05-14 12:00")

    assert states(source, "binary_sensor.living_room_seat", noon)[1:] == [(0, "on"), (60, "off")]
    assert spans(source, noon) == [(0, 60, "away", "")]
    assert problems(source) == [("DAMAGED", "OrdonezA_ADLs.txt", 4)]


def test_a_dataset_with_labels_and_no_readable_event_names_the_cause(tmp_path):
    files = {
        "OrdonezA_Sensors.txt": "Start time,End time,Location,Type,Place\nnoon,one,Seat,PIR,Hall\n",
        "OrdonezA_ADLs.txt": "Start time,End time,Activity\n2020-05-14 12:00,2020-05-14 13:00,Snack\n",
    }
    with pytest.raises(InputError, match=r"OrdonezA_Sensors\.txt:2: 'noon' is not a date"):
        read(write(tmp_path, files))


def test_contextact(tmp_path):
    book, stream = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Variables"])
    book.active.append(
        [
            "Sensor Id in Dataset",
            "Sensor Type",
            "Measured Property",
            "Measure Unit",
            "Sensor Location",
        ]
    )
    book.active.append(["Presence_Salon", "PIR", "Presence", None, "Living room"])
    book.active.append(["Température", "Probe", "Temperature", "°C", "Kitchen"])
    book.save(stream)
    rows = [
        ("Presence_Salon", "ON"),
        ("current_activity", "Cuisine_Start"),
        ("current_activity", "Musique_Start"),
        ("Température", "21,5"),
        ("current_activity", "Musique_End"),
        ("current_position", "Cuisine"),
        ("current_activity", "Cuisine_Stop"),
        ("current_activity", "Dormir_Stop"),
        ("Mystery", "3"),
        ("Presence_Salon", "UNDEF"),
    ]
    log = "".join(
        f'"2016-11-14 08:00:0{n},000";"{name}";"{value}"\n' for n, (name, value) in enumerate(rows)
    )
    files = {
        "sensor measurements/November_All_Change.csv.log": log.encode("latin-1"),
        "Variable Description.xlsx": stream.getvalue(),
    }
    source = read(write(tmp_path, files))
    origin = at("2016-11-14 07:00")

    assert [(e.id, e.area, e.device_class, e.unit) for e in source.home.entities] == [
        ("binary_sensor.presence_salon", "Living room", "motion", ""),
        ("sensor.temperature", "Kitchen", "temperature", "°C"),
        ("sensor.mystery", "", "", ""),
    ]
    assert states(source, "sensor.temperature", origin) == [(3, "21.5")]
    assert states(source, "binary_sensor.presence_salon", origin) == [(0, "on"), (9, "unknown")]
    assert spans(source, origin) == [(1, 6, "cooking", ""), (2, 4, "musique", "")]
    assert [(kind, line) for kind, _, line in problems(source)] == [
        ("UNDESCRIBED", 9),
        ("UNPAIRED", 8),
    ]


@pytest.mark.parametrize(
    ("name", "message"), [("notes.txt", "not recognised"), ("cut.zip", "not a zip archive")]
)
def test_other_files_are_refused(tmp_path, name, message):
    with pytest.raises(InputError, match=message):
        read(write(tmp_path, {name: "Shopping list"}) / name)
