import asyncio
from dataclasses import replace
from unittest.mock import patch

from custom_components.home_activity.engine.training.train import Outcome
from custom_components.home_activity.engine.types.report import ActivityScore, Score
from tests.integration.helpers import advance
from tests.integration.learning.test_retraining import TRAIN, Endless


async def shelve(coordinator, **report):
    model = coordinator.storage.models.current.model
    await coordinator.storage.models.async_put(
        replace(model, report=replace(model.report, **report))
    )


async def test_a_starter_has_no_figures(owner, residents):
    info = await owner.send("model")

    assert [(one["id"], one["score"]) for one in info["residents"]] == [
        (r, None) for r in residents
    ]
    activities = info["residents"][0]["activities"]
    assert activities
    assert all(one["score"] is None and one["needs_examples"] for one in activities)


async def test_scores_confusions_and_changes(freezer, coordinator, owner, residents):
    who = residents[0]
    score = Score(
        minutes=309,
        accuracy=0.75,
        macro_f1=0.6,
        activities={
            "sleeping": ActivityScore(200, 1.0, 1.0, 1.0),
            "cooking": ActivityScore(100, 0.9, 0.3, 0.45),
            "bathroom": ActivityScore(9, 1.0, 1.0, 1.0),
        },
        confusion={"cooking": {"cooking": 30, "away": 4, "bathroom": 16, "other": 50}},
    )
    await shelve(
        coordinator, scores={who: replace(score, macro_f1=0.5)}, examples={who: {"cooking": 2}}
    )
    freezer.tick(60)
    await shelve(coordinator, scores={who: score}, examples={who: {"cooking": 9, "sleeping": 5}})

    result = (await owner.send("model"))["residents"][0]

    assert (result["score"], result["previous_score"], result["new_examples"]) == (
        0.6,
        0.5,
        12,
    )
    by_activity = {one["activity"]: one for one in result["activities"]}
    assert by_activity["cooking"]["mistaken_for"] == [
        {"activity": "other", "share": 0.5},
        {"activity": "bathroom", "share": 0.16},
    ]
    assert by_activity["cooking"]["needs_examples"]
    assert not by_activity["sleeping"]["needs_examples"]
    assert by_activity["bathroom"]["score"] is None

    await owner.send("go_back")
    info = await owner.send("model")
    assert (info["score"], info["newer"], info["changes"]) == (0.5, {"score": 0.6}, None)
    assert info["residents"][0]["previous_score"] is None


async def test_a_starter_counts_the_labels_that_it_has_not_learned_from(owner, residents):
    for hour in range(5):
        await owner.label(hour, hour + 0.5, "sleeping", residents[0] if hour else "")

    info = await owner.send("model")

    sleeping = [
        (one["examples"], one["labels"], one["needs_examples"])
        for resident in info["residents"]
        for one in resident["activities"]
        if one["activity"] == "sleeping"
    ]
    assert (info["labels"], sleeping) == (5, [(0, 5, False), (0, 1, True)])


async def test_a_model_that_was_not_adopted_is_reported(hass, freezer, coordinator, connect):
    await advance(hass, freezer, 2 * 3600)
    owner, rejected = await connect(), Outcome(coordinator.live.model, False, 0.4, 0.7)

    with patch(TRAIN, return_value=rejected):
        await owner.send("retrain")

    assert (await owner.send("model"))["rejected"] == {"challenger": 0.4, "incumbent": 0.7}


async def test_a_retrain_reports_its_progress(hass, freezer, coordinator, connect):
    await advance(hass, freezer, 2 * 3600)
    owner = await connect()
    await owner.send("subscribe")
    before = await owner.status()

    await owner.send("retrain")

    after = await owner.status()
    steps = [event["progress"] for event in owner.events if event["progress"] is not None]
    assert steps[0] == 0 < steps[-1] <= 1
    assert after["progress"] is None
    assert after["model_revision"] != before["model_revision"]


async def test_a_retrain_can_be_cancelled(hass, freezer, coordinator, connect):
    await advance(hass, freezer, 2 * 3600)
    owner, before = await connect(), coordinator.storage.models.current

    with patch(TRAIN, Endless(hass, before.model)) as training:
        run = coordinator.trainer.request()
        await training.began.wait()
        await owner.send("cancel_retrain")
        await asyncio.wait([run])

    assert run.cancelled()
    assert coordinator.storage.models.current is before


async def test_without_a_model_the_page_is_told_so(coordinator, owner):
    coordinator.storage.models.current = None

    assert await owner.refusal("model") == "no_model"


async def test_a_failed_retrain_is_told_with_the_key_of_its_translation(owner):
    refused = await owner.refusal("retrain")

    assert (await owner.send("model"))["error"]["translation_key"] == refused
