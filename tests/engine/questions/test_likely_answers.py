"""The buttons of a question."""

import pytest

from custom_components.home_activity.engine.meaning.roles import Role
from custom_components.home_activity.engine.questions.habits import Habit
from custom_components.home_activity.engine.questions.likely_answers import likely_answers
from custom_components.home_activity.engine.types.home import BUILT_IN_ACTIVITIES

ROOMS = ["kitchen", "bathroom", "bedroom", "living_room", "dining_room", "office", "hall", "other"]


def buttons(room, part="evening", minutes=15, *, quiet=False, **more):
    given = {"roles": (), "taught": {}, "guess": "other", "activities": BUILT_IN_ACTIVITIES} | more
    return likely_answers(Habit("most", part, minutes, room, quiet), room, **given)


@pytest.mark.parametrize("room", ROOMS)
@pytest.mark.parametrize("quiet", [False, True])
def test_the_night_offers_sleep_and_neither_television_nor_work(room, quiet):
    found = buttons(room, "night", 120, quiet=quiet, guess="working")
    assert found[0] == "sleeping"
    assert not {"watching_tv", "working"} & set(found)


def test_the_room_and_the_length_choose():
    assert buttons("kitchen")[:3] == ("cooking", "washing_dishes", "eating")
    assert buttons("bathroom")[0] == "showering"
    assert buttons("bathroom", minutes=2) == ("toileting", "bathroom", "other")
    assert buttons("hall", minutes=240, quiet=True)[0] == "away"


def test_a_sensor_in_use_outranks_the_room_and_the_hour():
    assert buttons("living_room", "night", roles={Role.TV})[0] == "watching_tv"


def test_eating_follows_cooking():
    habit = Habit("most", "evening", 20, "lounge", after="cooking")
    assert "eating" in likely_answers(habit, "living_room", (), {}, "", BUILT_IN_ACTIVITIES)[:2]


def test_what_the_user_has_taught_comes_first():
    activities = (*BUILT_IN_ACTIVITIES, "piano")
    assert buttons("living_room", taught={"piano": 1.5}, activities=activities)[0] == "piano"


def test_only_the_homes_own_activities_are_offered():
    assert buttons("kitchen", activities=("away", "eating", "other")) == ("eating", "other")
