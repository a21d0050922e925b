import pytest

from custom_components.home_activity.engine.meaning.linkable import can_have_state
from tests.engine.meaning.homes import thing


@pytest.mark.parametrize(
    ("entity_id", "offered", "possible", "impossible"),
    [
        ("binary_sensor.door", [], "On", "open"),
        ("cover.blind", [], "open", "on"),
        ("person.one", ["Work"], "not_home", "Away"),
        ("person.one", ["Work"], "work", "School"),
        ("media_player.tv", [], "playing", "playng"),
        ("select.mode", ["Film"], "Film", "Flim"),
    ],
)
def test_a_link_takes_only_a_state_that_can_occur(entity_id, offered, possible, impossible):
    assert can_have_state(thing(entity_id), possible, offered)
    assert not can_have_state(thing(entity_id), impossible, offered)


def test_a_text_sensor_can_say_anything():
    assert can_have_state(thing("sensor.room"), "Attic")
