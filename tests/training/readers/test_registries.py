"""What set-up would choose, worked out from the registries' files."""

import json

import pytest

from tests.training.readers.helpers import write
from training.errors import InputError
from training.readers.entities import EntityRow
from training.readers.registries import configured_zone, usable_entities


def store(config, key, **data):
    write(config, {f".storage/core.{key}": json.dumps({"data": data})})


def test_an_area_comes_from_the_entity_its_device_or_that_devices_parent(tmp_path):
    store(
        tmp_path, "area_registry", areas=[{"id": "h", "name": "Hall"}, {"id": "d", "name": "Den"}]
    )
    store(
        tmp_path,
        "device_registry",
        devices=[{"id": "hub", "area_id": "h"}],
        child_devices=[{"id": "arm", "parent_device_id": "hub"}],
    )
    entries = {
        "light.own": {"device_id": "hub", "area_id": "d"},
        "light.device": {"device_id": "hub"},
        "light.child": {"device_id": "arm"},
        "vacuum.robot": {"area_id": "d", "hidden_by": "user"},
        "light.nowhere": {},
        "light.disabled": {"area_id": "d", "disabled_by": "user"},
        "switch.setting": {"area_id": "d", "entity_category": "config"},
        "sensor.home_activity": {"area_id": "d", "platform": "home_activity"},
        "light.hidden": {"area_id": "d", "hidden_by": "user"},
        "sensor.today": {"area_id": "d", "platform": "accuweather"},
        "device_tracker.phone": {"area_id": "d", "entity_category": "diagnostic"},
        "update.firmware": {"area_id": "d"},
    }
    store(
        tmp_path,
        "entity_registry",
        entities=[{"entity_id": key, **entry} for key, entry in entries.items()],
    )

    rows = usable_entities(tmp_path, {key: EntityRow(key) for key in entries})

    assert {row.entity_id: row.area for row in rows} == {
        "light.own": "Den",
        "light.device": "Hall",
        "light.child": "Hall",
        "vacuum.robot": "",
        "device_tracker.phone": "Den",
    }


@pytest.mark.parametrize(
    ("yaml", "zone"),
    [
        ("default_config:\n", "Asia/Tokyo"),
        (
            "homeassistant:\n  name: Home\nsensor:\n  - platform: worldclock\n    time_zone: UTC\n",
            "Asia/Tokyo",
        ),
        ("homeassistant: # core\r\n\r\n  time_zone: 'Europe/Paris' # home", "Europe/Paris"),
    ],
)
def test_a_time_zone_in_yaml_overrules_the_stored_one(tmp_path, yaml, zone):
    store(tmp_path, "config", time_zone="Asia/Tokyo")

    assert configured_zone(write(tmp_path, {"configuration.yaml": yaml})) == zone


def test_a_secret_time_zone_is_asked_for(tmp_path):
    with pytest.raises(InputError, match="--time-zone"):
        configured_zone(
            write(tmp_path, {"configuration.yaml": "homeassistant:\n  time_zone: !secret zone\n"})
        )


def test_a_group_knows_its_members_in_other_areas_and_a_homepod_is_a_speaker(tmp_path):
    store(tmp_path, "area_registry", areas=[{"id": name, "name": name} for name in ("Den", "All")])
    store(tmp_path, "device_registry", devices=[{"id": "d", "model": "HomePod Mini"}])
    options = {"entities": ["1f", "light.b"]}
    store(
        tmp_path,
        "config_entries",
        entries=[{"entry_id": "g", "domain": "group", "options": options}],
    )
    entries = {
        "light.a": {"id": "1f", "area_id": "Den", "hidden_by": "integration"},
        "light.b": {"area_id": "Den"},
        "light.all": {"area_id": "All", "platform": "group", "config_entry_id": "g"},
        "media_player.den": {"area_id": "Den", "platform": "apple_tv", "device_id": "d"},
    }
    entities = [{"entity_id": key, **entry} for key, entry in entries.items()]
    store(tmp_path, "entity_registry", entities=entities)

    rows = usable_entities(tmp_path, {key: EntityRow(key) for key in entries})

    assert [(row.members, row.device_class) for row in rows] == [
        ("", ""),
        ("", ""),
        ("light.a|light.b", ""),
        ("", "speaker"),
    ]
