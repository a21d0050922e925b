"""A resident's own entity stands in a room too, in a file that is typed or exported."""

import pytest

from custom_components.home_activity.engine.types.home import Area, Entity, Home, Resident
from custom_components.home_activity.formats.home_folder import entity_rows
from tests.training.readers.helpers import home_folder, read
from training.readers.entities import EntityRow, build_home


def places(home):
    owners = {area.id: area.resident for area in home.areas}
    return [(owners[entity.area], entity.room) for entity in home.entities]


def test_a_row_with_an_area_and_a_resident_is_theirs_and_stands_there(tmp_path):
    rows = """entity_id,area,resident,area_kind
binary_sensor.stove,Den,,
binary_sensor.bed,den,Resident 1,
binary_sensor.desk,Loft,resident 1,office
binary_sensor.focus,,Resident 1,
"""
    home = read(home_folder(tmp_path, rows)).home

    assert places(home) == [("", ""), *(("Resident 1", room) for room in ("Den", "Loft", ""))]
    assert {area.id: area.kind for area in home.areas} == {
        "Den": "",
        "Resident 1": "",
        "Loft": "office",
    }


@pytest.mark.parametrize("room", ["Bedroom", "Child"], ids=["a room", "named after its resident"])
@pytest.mark.parametrize("shared", [True, False], ids=["with a sensor", "with only the bed"])
def test_an_export_keeps_the_room(room, shared):
    entities = (
        Entity("1", "binary_sensor.bed", "r", room="b"),
        Entity("2", "binary_sensor.focus", "r"),
        *[Entity("3", "binary_sensor.motion", "b")] * shared,
    )
    areas = Area("b", room, "bedroom|office"), Area("r", "Child", resident="r")
    rows = entity_rows(Home(entities, areas, (Resident("r", "Child"),)))

    home = build_home([EntityRow(*cells) for cells in rows], (), "UTC")

    assert places(home) == [("Child", room), ("Child", ""), *[("", "")] * shared]
    assert [area.kind for area in home.areas if not area.resident] == ["bedroom|office"]
