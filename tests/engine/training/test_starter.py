"""A home with no labels and no history, straight after set-up."""

import pytest

from custom_components.home_activity.engine.recogniser import Recogniser
from custom_components.home_activity.engine.training.train import train
from custom_components.home_activity.engine.types.home import DAY, HOUR, MINUTE, Area, Entity, Home

MIDNIGHT = 20_000 * DAY
THINGS = {
    "binary_sensor.haustur": ("Flur", "door", "", "off"),
    "binary_sensor.kuche_bewegung": ("Küche", "motion", "", "off"),
    "binary_sensor.bad_bewegung": ("Bad", "motion", "", "off"),
    "binary_sensor.wohnzimmer_bewegung": ("Wohnzimmer", "motion", "", "off"),
    "binary_sensor.bett": ("Schlafzimmer", "occupancy", "", "off"),
    "sensor.herd": ("Küche", "power", "kW", "0"),
    "sensor.rechner": ("Büro", "power", "W", "0"),
    "media_player.fernseher": ("Wohnzimmer", "", "", "off"),
    "light.kuche": ("Küche", "", "", "off"),
    "switch.relais": ("Wohnzimmer", "", "", "off"),
    "sensor.co2": ("Büro", "carbon_dioxide", "ppm", "500"),
}


def home_of(*ids):
    entities = tuple(Entity(i, i, THINGS[i][0], "", *THINGS[i][1:3]) for i in ids)
    return Home(entities, tuple(Area(a, a) for a in dict.fromkeys(e.area for e in entities)))


def answer(model, hour, states):
    """Return the activity eight minutes after these states, in a home that was at rest."""
    recogniser, now = Recogniser(model), MIDNIGHT + hour * HOUR
    for entity in model.home.entities:
        recogniser.observe(now - MINUTE, entity.id, THINGS[entity.id][3])
    for entity, state in states.items():
        recogniser.observe(now, entity, state)
    return recogniser.decide(now + 8 * MINUTE).answers[""].activity


@pytest.fixture(scope="module")
def starter():
    return train(home_of(*THINGS), []).model


@pytest.mark.parametrize(
    ("hour", "states", "activity"),
    [
        (12, {"binary_sensor.kuche_bewegung": "on", "sensor.herd": "1.5"}, "cooking"),
        (8, {"binary_sensor.bad_bewegung": "on"}, "bathroom"),
        (23, {"binary_sensor.bett": "on"}, "sleeping"),
        (10, {"sensor.rechner": "70"}, "working"),
        (20, {"media_player.fernseher": "playing"}, "watching_tv"),
        (20, {"media_player.fernseher": "on"}, "watching_tv"),
    ],
)
def test_a_starter_answers_from_the_live_states(starter, hour, states, activity):
    assert not starter.taught
    assert answer(starter, hour, states) == activity


@pytest.mark.parametrize("hour", [3, 9, 14, 21])
def test_motion_in_the_kitchen_is_not_away(starter, hour):
    assert answer(starter, hour, {"binary_sensor.kuche_bewegung": "on"}) in {"cooking", "other"}


def test_one_motion_sensor_is_enough():
    model = train(home_of("binary_sensor.wohnzimmer_bewegung"), []).model
    assert answer(model, 14, {"binary_sensor.wohnzimmer_bewegung": "on"}) == "other"


@pytest.mark.parametrize("entity", ["switch.relais", "sensor.co2"])
def test_a_home_with_only_a_relay_or_only_an_air_sensor_has_a_starter(entity):
    model = train(home_of(entity), []).model
    assert (
        answer(model, 14, {entity: {"switch.relais": "on", "sensor.co2": "900"}[entity]}) != "away"
    )
