import time
from dataclasses import dataclass, field

import pytest
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import async_mock_service

from custom_components.home_activity.engine.recogniser import Recogniser
from custom_components.home_activity.engine.training.train import Outcome, train
from custom_components.home_activity.engine.types.answers import Answer, Decision, combine
from tests.integration.conftest import hass_config_dir, home  # noqa: F401
from tests.integration.helpers import advance, set_up, settle


@dataclass
class Oracle:
    """Decides what every model answers. All that follows from an answer is the product's."""

    hass: object
    coordinator: object = None
    activities: dict = None
    besides: dict = field(default_factory=dict)

    def decide(self, now):
        layout = self.coordinator.layout if self.coordinator else None
        names = {"": "household", **layout.residents} if layout else {"": "household"}
        answers = {
            key: Answer(*self.activities.get(name, ("other", 0.9, now)))
            for key, name in names.items()
        }
        return Decision(now, answers, **{"forwarded": ()} | self.besides)

    def prepare(self, activity, confidence=0.9, who="household"):
        self.activities[who] = (activity, confidence, time.time())

    async def say(self, activity, confidence=0.9, who="household"):
        self.prepare(activity, confidence, who)
        self.coordinator.pipeline.decide(minute=time.time())
        await settle(self.hass)

    async def see(self, one, two, *, others=None, draft=False, **areas):
        """Give both residents' activities and the areas', and all else that follows from them."""
        others = others and Answer(others, 0.6, time.time())
        answers = [Answer(one, 0.8, 0), Answer(two, 0.7, 0), *([others] if others else [])]
        self.prepare(one, 0.8, "Resident 1")
        self.prepare(two, 0.7, "Resident 2")
        self.prepare(combine(answers).activity, combine(answers).confidence)
        doing = {*(answer.activity for answer in answers), *areas.values()}
        self.besides = {
            "others": others,
            "ongoing": tuple(doing - {None, "away", "other", "empty"}),
            "areas": dict.fromkeys(("kitchen", "bedroom", "bathroom") if one else (), "empty")
            | areas,
        }
        self.coordinator.pipeline.decide(minute=None if draft else time.time())
        await settle(self.hass)


@pytest.fixture(scope="session")
def train_once():
    """Stand in for training with the first model made, as the oracle gives its answers anyway."""
    models = []

    def train_once(home, history, *_, **__):  # noqa: F811
        if not models:
            models.append(train(home, history, until=time.time()).model)
        old = models[0].home
        keys = {entity.entity_id: entity.id for entity in home.entities}
        people = {one.id: two.id for one, two in zip(old.residents, home.residents, strict=True)}
        entities = {entity.id: keys[entity.entity_id] for entity in old.entities}
        return Outcome(models[0].rebound(home, entities, people, people))

    return train_once


@pytest.fixture
async def oracle(hass, home, freezer, monkeypatch, train_once):  # noqa: F811
    """The integration with two residents, all doing `other`."""
    monkeypatch.setattr("custom_components.home_activity.learning.retraining.train", train_once)
    oracle = Oracle(hass, activities={})
    monkeypatch.setattr(Recogniser, "decide", lambda _, now: oracle.decide(now))
    oracle.coordinator = await set_up(hass, ["Resident 1", "Resident 2"])
    await oracle.say("other")
    # Changes in the first minutes after a start are put down to the start.
    await advance(hass, freezer, 200, step=100)
    return oracle


@pytest.fixture
async def automate(hass):
    """Set up one automation, and return the calls of its action."""

    async def automate(data=None, **config):
        calls = async_mock_service(hass, "test", "act")
        config.setdefault("actions", {"action": "test.act", "data": data or {}})
        assert await async_setup_component(hass, "automation", {"automation": config})
        await hass.async_block_till_done()
        return calls

    return automate
