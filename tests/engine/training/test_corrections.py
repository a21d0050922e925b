"""A mistake that was corrected on three days does not come back, and other situations stay."""

from dataclasses import dataclass

import pytest

from custom_components.home_activity.engine.types.answers import EMPTY
from custom_components.home_activity.engine.types.home import MINUTE, Label
from tests.engine.house import House, at, said, shown

DAYS = 6
CORRECTED = (3, 4, 5)


def lying_awake(house, start):
    house.moves("bedroom", start, start + 3 * MINUTE, 40)


def napping(house, start):
    house.moves("living_room", start, start + 3 * MINUTE, 40)


def taking_in_a_parcel(house, start):
    house.use_door(start + 30, leaving=True)


def ironing(house, start):
    house.moves("kitchen", start, start + 120 * MINUTE, 40)


def sitting_in_the_kitchen(house, start):
    house.moves("kitchen", start, start + MINUTE, 40)
    house.moves("hall", start + 50, start + MINUTE, 40)


@dataclass
class Case:
    scene: object
    truth: str
    area: str = ""
    clock: str = "19:00"

    def is_right(self, snapshots):
        return (
            EMPTY not in shown(snapshots, self.area)
            if self.area
            else said(snapshots) == {self.truth}
        )


CASES = {
    "false sleep": Case(lying_awake, "other", clock="22:00"),
    "a missed nap": Case(napping, "sleeping"),
    "false away": Case(taking_in_a_parcel, "other"),
    "false cooking": Case(ironing, "other"),
    "a room wrongly empty": Case(sitting_in_the_kitchen, "other", "kitchen"),
}


def days_with(scene, clock="19:00"):
    """Return a house that is at home from 16:00 on, and plays a scene for two hours."""
    routine = [("sleeping", "bedroom", 420), ("bathroom", "bathroom", 15), ("cooking", "kitchen", 30), ("away", "", 360), ("other", "living_room", 60), ("cooking", "kitchen", 40), ("other", "living_room", 540)]  # fmt: skip
    house = House().live(DAYS + 2, routine)
    for day in (*CORRECTED, DAYS):
        start = at(day, clock)
        for key, own in house.spells.items():
            house.spells[key] = [
                spell for spell in own if not start - 30 <= spell[0] < start + 120 * MINUTE
            ]
        scene(house, start)
    return house


@pytest.mark.parametrize("name", CASES)
def test_on_the_fourth_day_it_is_right_and_the_rest_of_the_day_is_as_before(name):
    case = CASES[name]
    house = days_with(case.scene, case.clock)
    wrong = [
        (at(day, case.clock) + 35 * MINUTE, at(day, case.clock) + 50 * MINUTE)
        for day in (*CORRECTED, DAYS)
    ]
    *earlier, then = wrong
    labels = [Label(start, end, case.truth, area=case.area) for start, end in earlier]
    before, after = house.train(DAYS), house.train(DAYS, labels)
    assert not case.is_right(house.snapshots(before, *then))
    assert case.is_right(house.snapshots(after, *then))
    old, new = (house.found(model, at(DAYS + 1), at(DAYS + 2)) for model in (before, after))
    assert all(new[activity] > share - 0.05 for activity, share in old.items()), (old, new)


def test_hours_of_sitting_are_not_learnt_to_be_a_nap():
    house = days_with(napping)
    labels = [Label(at(day, "19:10"), at(day, "21:00"), "sleeping") for day in CORRECTED]
    sitting = house.snapshots(
        house.train(DAYS, labels), at(DAYS + 1, "17:00"), at(DAYS + 1, "21:00")
    )
    assert "sleeping" not in said(sitting)
