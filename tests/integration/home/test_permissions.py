"""Every action, as a user who lacks the right."""

from unittest.mock import patch

import pytest
from homeassistant.core import Context
from homeassistant.exceptions import Unauthorized, UnknownUser
from homeassistant.helpers import entity_registry as er

from custom_components.home_activity.engine.questions.picking import Question
from tests.integration.helpers import NOON, SENSOR, call, cook, labels, set_up

LABELLING = {
    "add_label": {"activity": "cooking", "start": "2026-03-10 10:00", "end": "2026-03-10 11:00"},
    "start_label": {"activity": "cooking"},
    "stop_label": {},
    "correct": {"activity": "cooking"},
}
READING = {"explain": {}, "get_questions": {}}
ELSEWHERE = ("answer_question", "forecast", "preview", "set_mode")
"""Their rights are tested with the rest of what they do."""
ADMIN = {
    "retrain": {},
    "cancel_retrain": {},
    "go_back": {},
    "export_home": {},
    "import_home": {"path": "home_activity_exports/x"},
    "import_model": {"path": "m.json"},
}


@pytest.fixture
def user_who(hass_read_only_user):
    def context(entities):
        hass_read_only_user.mock_policy({"entities": entities})
        return Context(user_id=hass_read_only_user.id)

    return context


async def test_no_action_is_left_out(hass, coordinator):
    actions = hass.services.async_services_for_domain("home_activity")

    assert set(actions) == {*LABELLING, *READING, *ADMIN, *ELSEWHERE}


async def test_reading_needs_the_right_to_read(hass, coordinator, user_who):
    for action in READING:
        with pytest.raises(Unauthorized):
            await call(hass, action, user_who({}))
        assert await call(hass, action, user_who({"entity_ids": {SENSOR: {"read": True}}}))
    with pytest.raises(Unauthorized):
        await call(hass, "explain", user_who({}), resident="Who lives here?")
    with pytest.raises(UnknownUser):
        await call(hass, "explain", Context(user_id="gone"))


async def test_labelling_needs_the_right_to_control(hass, coordinator, user_who):
    for action, fields in LABELLING.items():
        with pytest.raises(Unauthorized):
            await call(hass, action, user_who({"all": {"read": True}}), **fields)
    assert labels(coordinator) == []

    for action, fields in LABELLING.items():
        await call(hass, action, user_who({"entity_ids": {SENSOR: True}}), **fields)
    assert labels(coordinator)


@pytest.mark.usefixtures("every_entity")
async def test_the_model_is_for_admins(hass, coordinator, user_who):
    for action, fields in ADMIN.items():
        with pytest.raises(Unauthorized):
            await call(hass, action, user_who(True), **fields)
    with pytest.raises(Unauthorized):
        await hass.services.async_call(
            "button", "press", {"entity_id": "button.home_activity_retrain"}, True, user_who(True)
        )


async def test_an_explanation_names_only_what_the_user_may_read(hass, freezer, taught, user_who):
    await cook(hass, freezer)
    assert len((await call(hass, "explain"))["supporting"]) > 1

    why = await call(
        hass, "explain", user_who({"entity_ids": {SENSOR: True, "binary_sensor.stove": True}})
    )

    assert {item["entity_id"] for item in why["supporting"] + why["opposing"]} == {
        "binary_sensor.stove"
    }


async def test_a_right_to_one_resident_is_none_to_another(hass, home, user_who):
    coordinator = await set_up(hass, ["Resident 1", "Resident 2"])
    noon = NOON.timestamp()
    picked = [
        Question(noon - 600, noon, one, "eating", 0.4, ("eating",))
        for one in coordinator.layout.residents
    ]
    with patch(
        "custom_components.home_activity.learning.questions.pick_questions", return_value=picked
    ):
        await coordinator.questions.async_pick()
    own, other = coordinator.questions.pending()
    context = user_who({"entity_ids": {"sensor.resident_1_activity": True}})

    assert [x["id"] for x in (await call(hass, "get_questions", context))["questions"]] == [own]
    await call(hass, "answer_question", context, question=own, activity="eating")
    with pytest.raises(Unauthorized):
        await call(hass, "answer_question", context, question=other, activity="eating")
    with pytest.raises(Unauthorized):
        await call(hass, "start_label", context, activity="eating", resident="Resident 2")
    tried = {"recipe": "activity", "activity": "eating", "resident": "Resident 2"}
    with pytest.raises(Unauthorized):
        await call(hass, "preview", user_who({"entity_ids": {SENSOR: True}}), **tried)
    assert len(labels(coordinator)) == 1


async def test_a_deleted_sensor_opens_no_door(hass, coordinator, user_who):
    er.async_get(hass).async_remove(SENSOR)

    with pytest.raises(Unauthorized):
        await call(hass, "explain", user_who({"domains": {"light": True}}))
