from dataclasses import replace

from custom_components.home_activity.engine.home import Area, Home, Resident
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


def test_a_model_keeps_its_unit_if_the_states_convert_to_it():
    model = bound(small_model(), here(unit="kW"))
    assert [x.unit for x in model.home.entities if x.entity_id == "sensor.power"] == ["W"]
    with refused("import_units") as caught:
        bound(small_model(), here(unit="lx"))
    assert caught.value.translation_placeholders == {"names": "sensor.power (W, here lx)"}
