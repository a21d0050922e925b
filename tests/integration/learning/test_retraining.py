"""When it retrains, which model it keeps, and how a retrain ends."""

import asyncio
import threading
from dataclasses import replace
from unittest.mock import patch

import pytest

from custom_components.home_activity.engine import errors
from custom_components.home_activity.engine.drift.detection import Drift
from custom_components.home_activity.engine.training.train import Outcome
from tests.integration.helpers import SENSOR, activity, advance, call, cook, refused, repair, settle

TRAIN = "custom_components.home_activity.learning.retraining.train"
DRIFT = "custom_components.home_activity.learning.schedule.detect_drift"


@pytest.fixture
async def aged(hass, freezer, taught):
    """The taught home, with enough history to be retrained on request."""
    await advance(hass, freezer, 3660 - 90)
    return taught


class Endless:
    """A training that goes on until it is cancelled or let go."""

    def __init__(self, hass, model):
        self.hass, self.model = hass, model
        self.began, self.go = asyncio.Event(), threading.Event()
        self.running = self.most_running = self.runs = 0

    def __call__(self, *_, progress, **__):
        self.running += 1
        self.runs += 1
        self.most_running = max(self.most_running, self.running)
        try:
            progress.stage(0.5)
            progress.stage(0.5)
            self.hass.loop.call_soon_threadsafe(self.began.set)
            while not self.go.wait(0.005):
                progress.stage(0.5)
                progress.stage(0.5)
        finally:
            self.running -= 1
        return Outcome(self.model)


@pytest.fixture
def endless(hass, aged):
    with patch(TRAIN, Endless(hass, aged.live.model)) as training:
        yield training
        training.go.set()


async def test_without_a_recorder_the_error_says_what_to_do(hass, taught):
    model = taught.storage.models.current

    with refused("no_recorder"):
        await call(hass, "retrain")

    assert taught.storage.models.current is model


@pytest.mark.parametrize(
    ("error", "reason"),
    [
        (errors.NoHistoryError(), "no_history"),
        (errors.TooFewLabelsError(), "too_few_labels"),
        (errors.LimitError("activities", 51, 50), "over_limit_activities"),
        (errors.ModelError("Broken."), "training_failed"),
    ],
)
async def test_a_refusal_keeps_the_model(hass, aged, error, reason):
    model = aged.storage.models.current

    with patch(TRAIN, side_effect=error), refused(reason):
        await call(hass, "retrain")

    assert aged.storage.models.current is model
    assert (activity(hass), aged.trainer.progress) == ("other", None)


async def test_a_worse_model_is_not_adopted(hass, aged):
    models = aged.storage.models
    model, starter = models.current.model, models.previous.model

    with patch(TRAIN, return_value=Outcome(starter, False, 0.5, 0.9)) as train:
        response = await call(hass, "retrain")

    assert train.call_args.kwargs["incumbent"] is model
    assert models.current.model is model
    assert response == {
        "adopted": False,
        "taught": True,
        "macro_f1": model.report.macro_f1,
        "accuracy": model.report.accuracy,
        "held_back": model.report.reduction,
        "challenger_score": 0.5,
        "incumbent_score": 0.9,
    }


@pytest.mark.usefixtures("every_entity")
async def test_going_back_and_forth_is_no_news(hass, freezer, taught, updates):
    await cook(hass, freezer)
    since = hass.states.get(SENSOR).attributes["since"]
    updates.clear()

    await call(hass, "go_back")
    assert hass.states.get(SENSOR).attributes["model"] == "starter"
    assert activity(hass, "sensor.home_activity_score") == "unknown"
    await call(hass, "go_back")

    assert hass.states.get(SENSOR).attributes["model"] == "taught"
    assert float(activity(hass, "sensor.home_activity_score")) > 90
    assert activity(hass) == "cooking"
    assert all(quiet for _, quiet in updates)
    assert updates or hass.states.get(SENSOR).attributes["since"] == since


async def test_there_is_no_going_back_from_the_first_model(hass, coordinator):
    with refused("no_previous_model"):
        await call(hass, "go_back")


async def test_an_imported_model_brings_its_activities_and_outlasts_a_starter(hass, freezer, aged):
    starter = aged.storage.models.previous.model
    imported = aged.live.model.rebound(aged.home, activities={"cooking": "baking"})

    await aged.trainer.async_adopt(imported)
    await cook(hass, freezer)
    assert activity(hass) == "baking"

    with patch(TRAIN, return_value=Outcome(starter)):
        assert not (await call(hass, "retrain"))["adopted"]
    with patch(TRAIN, return_value=Outcome(imported)):
        assert not (await aged.trainer.request()).adopted
    with patch(TRAIN, return_value=Outcome(imported, True, 0.9, 0.8)):
        assert (await aged.trainer.request()).adopted
    with refused("over_limit_activities"):
        await aged.trainer.async_adopt(replace(imported, activities=tuple(map(str, range(50)))))
    assert activity(hass) == "baking"


async def test_a_sitting_of_labels_ends_in_one_retrain(hass, freezer, aged, trainings):
    for minute in (10, 20, 30):
        start, end = f"2026-03-10 12:{minute}", f"2026-03-10 12:{minute + 5}"
        await call(hass, "add_label", activity="working", start=start, end=end)
        await advance(hass, freezer, 120)
    assert trainings == []

    await advance(hass, freezer, 200)

    assert [len(training["labels"]) for training in trainings] == [3]


@pytest.mark.parametrize("first_night", ["2026-03-28", "2026-10-24"])
@pytest.mark.parametrize("zone", ["Europe/Paris", "Europe/Helsinki"])
async def test_once_a_night_through_daylight_saving(
    hass, freezer, coordinator, trainings, zone, first_night
):
    await hass.config.async_set_time_zone(zone)
    freezer.move_to(f"{first_night} 12:00Z")
    await advance(hass, freezer, 11 * 3600, step=4 * 3600)
    trainings.clear()
    await advance(hass, freezer, 5 * 3600, step=900)

    assert [training["recent"] for training in trainings] == [False]


@pytest.mark.parametrize("needs_user", [False, True])
async def test_drift_weights_recent_days_up(hass, freezer, coordinator, trainings, needs_user):
    with patch(DRIFT, return_value=Drift(True, ("kitchen", "hall"), needs_user)):
        await advance(hass, freezer, 86_400)

    assert trainings[-1]["recent"]
    issue = repair(hass, "sensors_moved")
    assert (issue and issue.translation_placeholders) == (
        {"areas": "`Hall`, `Kitchen`"} if needs_user else None
    )

    await advance(hass, freezer, 86_400)
    assert not trainings[-1]["recent"]
    assert repair(hass, "sensors_moved") is None


async def test_two_retrains_never_run_at_once(hass, aged, endless):
    first = asyncio.create_task(call(hass, "retrain"))
    await endless.began.wait()
    assert aged.trainer.progress == 0.6
    others = [asyncio.create_task(call(hass, "retrain")) for _ in range(3)]
    await asyncio.sleep(0)

    endless.go.set()
    await asyncio.gather(first, *others)

    assert (endless.most_running, endless.runs) == (1, 2)


@pytest.mark.parametrize("how", ["action", "unload", "shutdown"])
async def test_a_retrain_ends_and_frees_its_thread(hass, aged, endless, how):
    model = aged.storage.models.current
    retrain = asyncio.create_task(call(hass, "retrain"))
    await endless.began.wait()

    runs = [task for task in asyncio.all_tasks() if task.get_name() == "home_activity retrain"]

    if how == "action":
        await call(hass, "cancel_retrain")
        await settle(hass)
    elif how == "unload":
        assert await hass.config_entries.async_unload(aged.entry.entry_id)
    else:
        await hass.async_stop()
        # Home Assistant cancels the caller too, and waits for neither.
        await asyncio.gather(retrain, *runs, return_exceptions=True)

    assert endless.running == 0
    assert aged.storage.models.current is model
    if how != "shutdown":
        with refused("retrain_cancelled"):
            await retrain


@pytest.mark.usefixtures("every_entity")
async def test_the_button_retrains(hass, aged, trainings):
    await hass.services.async_call(
        "button", "press", {"entity_id": "button.home_activity_retrain"}, blocking=True
    )

    assert len(trainings) == 1
    assert activity(hass, "sensor.home_activity_trained") == "2026-03-10T13:01:00+00:00"


async def test_long_jobs_take_turns(hass, coordinator):
    release, order = threading.Event(), []
    first = hass.async_create_task(
        coordinator.jobs.async_in_turn(lambda _: (release.wait(), order.append(1)))
    )
    second = hass.async_create_task(coordinator.jobs.async_in_turn(lambda _: order.append(2)))
    await hass.async_add_executor_job(release.wait, 0.1)

    release.set()
    await asyncio.gather(first, second)

    assert order == [1, 2]
