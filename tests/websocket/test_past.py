"""Everyone's labels reach everyone's past."""

from tests.websocket.helpers import at, recognised, spans

TODAY = {"date": "2026-03-10", "time_zone": "UTC"}


async def test_a_residents_label_reaches_the_household(coordinator, owner, residents):
    await recognised(coordinator, -24, 8, "sleeping")
    await owner.label(6, 7, "cooking", residents[0])

    today = (await owner.send("today", time_zone="UTC"))["stretches"]
    told = await owner.send("told", **TODAY)
    routine = await owner.send("routine", resident="", days=7, time_zone="UTC")

    assert spans(today[""]) == [(0, 6, "sleeping"), (6, 7, "cooking"), (7, 8, "sleeping")]
    assert [spans(told[one]) for one in ("", *residents)] == [[(6, 7, "cooking")]] * 2 + [[]]
    assert routine["days"][0]["hours"] == {"sleeping": 7, "cooking": 1}
    assert routine["weeks"] == [{"monday": "2026-03-09", "days": 1, "hours": {"sleeping": 24}}]


async def test_a_label_for_everyone_spares_one_who_was_out(freezer, coordinator, owner, residents):
    await recognised(coordinator, 0, 8, "other")
    await owner.label(0, 8, "away", residents[0])
    freezer.tick(1)
    await owner.label(6, 7, "cooking")

    today = (await owner.send("today", time_zone="UTC"))["stretches"]

    assert spans(today[residents[0]])[0] == (0, 8, "away")
    assert (6, 7, "cooking") in spans(today[residents[1]])


async def test_two_sleeps_that_end_on_one_date_are_both_shown(coordinator, owner):
    for start, end, activity in ((-25, -23, "other"), (-23, -18, "sleeping"), (-18, -6, "other")):
        await recognised(coordinator, start, end, activity)
    await recognised(coordinator, -6, -1, "sleeping")
    await recognised(coordinator, -1, 1, "other")

    routine = await owner.send("routine", resident="", days=7, time_zone="UTC")

    assert [night["end"] for night in routine["days"][1]["nights"]] == [at(-18), at(-1)]
