from dataclasses import replace

import pytest

from custom_components.home_activity.engine.features.channels import Channel
from custom_components.home_activity.engine.meaning.states import Kind
from custom_components.home_activity.engine.types.home import Area, Home, Resident
from custom_components.home_activity.home.activities import place_activities
from custom_components.home_activity.storage.binding import bound
from tests.storage.helpers import HOME, POWER, refused, small_model


def here(**power):
    """The same home, with other ids and with the bedroom under another name."""
    entities = [replace(x, **power) if x is POWER else x for x in HOME.entities]
    return Home(
        tuple(replace(x, id=f"id of {x.id}", area=f"id of {x.area}") for x in entities),
        (Area("id of kitchen", "KITCHEN"), Area("id of bedroom", "Attic")),
        (Resident("r1", "Resident 1"),),
    )


def for_resident(name):
    home = replace(HOME, residents=(Resident(name, name),))
    return small_model().rebound(home, residents={"": name})


def test_entities_areas_and_residents_are_matched():
    theirs = for_resident("resident_1")
    model = bound(theirs, here())
    assert model.inputs == tuple(f"id of {key}" for key in theirs.inputs)
    assert set(model.report.gates) == {"id of kitchen", "id of bedroom"}
    assert model.residents == ("r1",)


def test_an_unknown_resident_is_named():
    with refused("import_missing_residents") as caught:
        bound(for_resident("Resident 2"), here())
    assert caught.value.translation_placeholders == {"names": "Resident 2"}


@pytest.mark.parametrize(
    ("theirs", "ours", "kind", "skewed", "reading", "converted"),
    [
        ("W", "kW", Kind.NUMERIC, True, 1500, 1.5),
        ("°C", "°F", Kind.NUMERIC, False, 20, 68),
        ("kWh", "Wh", Kind.COUNTER, False, 2, 2000),
    ],
)
def test_a_model_is_brought_to_the_homes_units(theirs, ours, kind, skewed, reading, converted):
    channel = Channel(POWER.id, kind, low=0 if kind is Kind.COUNTER else 4, span=30, skewed=skewed)
    home = replace(HOME, entities=(replace(POWER, unit=theirs),))

    model = bound(replace(small_model(), home=home, channels=(channel,)), here(unit=ours))

    assert model.home == here(unit=ours)
    assert model.channels[0].scaled(converted) == pytest.approx(channel.scaled(reading))


def test_activities_are_matched_by_name_and_take_no_reserved_word():
    ours = {"cooking": "Cooking", "piano": "Piano practice"}
    theirs = ["cooking", "Cooking", "piano practice", "Yoga class", "unknown", "Automatic"]

    ids, new = place_activities(theirs, ours)

    assert [ids[x] for x in theirs] == [
        "cooking",
        "cooking_2",
        "piano",
        "yoga_class",
        "unknown_2",
        "automatic_2",
    ]
    assert new == {"yoga_class": "Yoga class"} | {
        x: x for x in ("cooking_2", "unknown_2", "automatic_2")
    }


def test_a_unit_that_does_not_convert_is_named():
    with refused("import_units") as caught:
        bound(small_model(), here(unit="lx"))
    assert caught.value.translation_placeholders == {"names": "sensor.power (W, here lx)"}
