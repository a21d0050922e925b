"""`home-activity entities` writes its guesses, and reading obeys what the user makes of them."""

import csv

import pytest

from custom_components.home_activity.engine.meaning.sensors import sensors_of
from tests.training.readers.helpers import home_folder, read, write
from training.cli import main
from training.errors import InputError

ENTITIES = """entity_id,area,device_class
binary_sensor.stove,Küche,heat
sensor.power,Küche,power
binary_sensor.bed,Room 3,occupancy
binary_sensor.front_door,Car,door
"""


def guesses(source, out):
    assert main(["entities", str(source), "--out", str(out)]) == 0
    with out.open(encoding="utf-8") as file:
        return [(r["area_kind"], r["role"], r["device_class"]) for r in csv.DictReader(file)]


def meanings(source, **options):
    return [(s.room_kind, s.role.name.lower()) for s in sensors_of(read(source, **options).home)]


def test_the_guesses_are_written_and_corrections_obeyed(tmp_path):
    home, out = home_folder(tmp_path / "home", ENTITIES), tmp_path / "rooms.csv"

    assert [row[:2] for row in guesses(home, out)] == [
        ("kitchen", "cooker"),
        ("kitchen", ""),
        ("other", "bed"),
        ("outdoor", ""),
    ]
    assert meanings(home, entities=out) == meanings(home)

    text = out.read_text(encoding="utf-8").replace(",cooker,", ",None,").replace(",bed,", ",Seat,")
    out.write_text(text.replace(",other,", ",Living room,"), encoding="utf-8")
    assert meanings(home, entities=out) == [("living_room", "seat")]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("sensor.power,Den,,hob", r"entities\.csv:2: 'hob' is not a role"),
        ("sensor.power,Den,kitchn,", r"entities\.csv:2: 'kitchn' is not an area_kind"),
        ("sensor.power,Den,hall|kitchn,", r"entities\.csv:2: 'kitchn' is not an area_kind"),
        ("sensor.power,Den,hall,\nlight.a,den,office,", "office here, and hall on line 2"),
    ],
)
def test_a_slip_is_named(tmp_path, rows, message):
    with pytest.raises(InputError, match=message):
        read(home_folder(tmp_path, f"entity_id,area,area_kind,role\n{rows}\n"))


def test_a_history_export_keeps_its_kitchen_and_bathroom(tmp_path):
    states = {
        "binary_sensor.kitchen_motion": ("Kitchen", "on"),
        "sensor.bathroom_humidity": ("Bathroom", "55"),
        "binary_sensor.front_door": ("Hall", "off"),
        "binary_sensor.pir_3": ("Garden", "on"),
    }
    rows = "".join(f"{key},{state},2026-03-14T08:00Z\n" for key, (_, state) in states.items())
    areas = "".join(f"{key},{area}\n" for key, (area, _) in states.items())
    write(tmp_path, {"export.csv": f"entity_id,state,last_changed\n{rows}"})
    write(tmp_path, {"rooms.csv": f"entity_id,area\n{areas}"})

    assert meanings(tmp_path / "export.csv", entities=tmp_path / "rooms.csv") == [
        ("kitchen", "motion"),
        ("bathroom", "steam"),
        ("hall", "exit"),
    ]
    assert guesses(tmp_path / "export.csv", tmp_path / "out.csv") == [
        ("", "motion", "motion"),
        ("", "steam", "humidity"),
        ("", "exit", "door"),
        ("", "", "motion"),
    ]


@pytest.mark.parametrize(
    "typed",
    ["living_room|kitchen", "Living room | KITCHEN|", '"Lounge, Küche"', "Salon et cuisine"],
)
def test_a_room_can_have_several_kinds(tmp_path, typed):
    rows = f"binary_sensor.fridge,Den,door,{typed}\nbinary_sensor.stove,Den,,kitchen|living_room"
    home = home_folder(tmp_path / "home", f"entity_id,area,device_class,area_kind\n{rows}\n")

    assert guesses(home, tmp_path / "out.csv")[0] == ("living_room|kitchen", "food", "door")
