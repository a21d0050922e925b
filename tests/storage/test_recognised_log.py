import pytest

from custom_components.home_activity.engine.types.answers import Answer, Snapshot
from custom_components.home_activity.engine.types.home import DAY
from custom_components.home_activity.engine.types.timeline import Episode
from tests.storage.helpers import MIDNIGHT, NOON


def decision(time, activity, confidence=0.5, gates=()):
    return Snapshot(time, {"": Answer(activity, confidence, time)}, forwarded=gates)


async def test_minutes_join_into_episodes_over_saves_and_midnight(storage, reopen):
    for minute, confidence in zip(range(-2, 2), (0.2, 0.4, 0.6, 1.0), strict=True):
        storage.log.note(decision(MIDNIGHT + 60 * minute, "sleeping", confidence, ("bedroom",)))
        if minute % 2 == 0:
            await storage.async_save()
    before = await storage.log.async_read(MIDNIGHT - DAY, NOON)
    after = await (await reopen()).log.async_read(MIDNIGHT - DAY, NOON)
    for found in (before, after):
        assert found.episodes == {
            "": [Episode(MIDNIGHT - 120, MIDNIGHT + 120, "sleeping", pytest.approx(0.55))]
        }
        assert found.gates == {"bedroom": [(MIDNIGHT - 120, MIDNIGHT + 120)]}


async def test_downtime_and_blindness_are_blank_and_a_brief_opening_shows(storage):
    storage.log.note(decision(NOON, "other"))
    storage.log.note(decision(NOON + 20, "cooking", gates=("kitchen",)))
    storage.log.note(decision(NOON + 60, None))
    storage.log.note(decision(NOON + 600, "other"))
    found = await storage.log.async_read(NOON + 30, NOON + 630)
    assert found.episodes[""] == [
        Episode(NOON + 30, NOON + 60, "other", 0.5),
        Episode(NOON + 600, NOON + 630, "other", 0.5),
    ]
    assert found.gates == {"kitchen": [(NOON + 30, NOON + 60)]}


async def test_a_replay_never_rewrites_what_was_said_live(storage):
    storage.log.note(decision(NOON, "cooking"))
    await storage.async_save()
    storage.log.note(decision(NOON + 60, "eating"))
    await storage.log.async_fill(decision(NOON + 60 * n, "other") for n in range(-1, 3))
    found = await storage.log.async_read(MIDNIGHT, MIDNIGHT + DAY)
    assert [x.activity for x in found.episodes[""]] == ["other", "cooking", "eating", "other"]


async def test_120_days_are_kept_and_a_damaged_one_is_blank(storage, folder):
    await storage.log.async_fill(decision(NOON - n * DAY, "away") for n in range(125))
    await storage.async_save(closing=True)
    assert len(list((folder / "recognised").iterdir())) == 120
    (folder / "recognised/2026-03-02.json").write_text('{"version":1,"episodes":{"":[[1]]}}')
    found = await storage.log.async_read(0, NOON + DAY)
    assert [x.start for x in found.episodes[""]] == [NOON - n * DAY for n in range(119, 0, -1)]


async def test_a_resident_who_is_added_later_gets_their_past(storage):
    storage.log.note(decision(NOON, "cooking"))
    both = {"": Answer("other", 0.5, NOON), "r1": Answer("working", 0.5, NOON)}
    await storage.log.async_fill([Snapshot(NOON, both, forwarded=("study",))])
    found = await storage.log.async_read(MIDNIGHT, MIDNIGHT + DAY)
    assert {who: [x.activity for x in lane] for who, lane in found.episodes.items()} == {
        "": ["cooking"],
        "r1": ["working"],
    }
    assert found.gates == {}
