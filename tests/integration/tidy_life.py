"""A simulated life in the furnished home, so tidy that any sound model gets it right."""

import random
from dataclasses import replace

from custom_components.home_activity.engine.training.train import train
from custom_components.home_activity.engine.types.home import DAY, MINUTE, Label
from tests.integration.helpers import NOON, settle

SIGNS = {
    "cooking": ("binary_sensor.stove", "binary_sensor.kitchen_motion", "light.kitchen"),
    "sleeping": ("binary_sensor.bed",),
    "bathroom": ("binary_sensor.bathroom_motion",),
}
_models = {}


def tidy_life(end, days=4):
    """Return changes by entity id, and labels. Each activity has its sensors on throughout."""
    dice, time = random.Random(0), end - days * DAY
    changes = [(time, sign, "off") for signs in SIGNS.values() for sign in signs]
    labels = []
    while time < end - 180 * MINUTE:
        name = dice.choice(list(SIGNS))
        start = time + dice.randint(10, 70) * MINUTE
        stop = start + dice.randint(10, 70) * MINUTE
        labels += [Label(time, start, "other"), Label(start, stop, name)]
        changes += [(start, sign, "on") for sign in SIGNS[name]]
        changes += [(stop, sign, "off") for sign in SIGNS[name]]
        time = stop
    return changes, labels


async def teach(coordinator):
    """Put a model of that life to work."""
    home = coordinator.home
    if "tidy" not in _models:
        plain = replace(home, entities=tuple(replace(e, id=e.entity_id) for e in home.entities))
        _models["tidy"] = train(plain, *tidy_life(NOON.timestamp())).model
    model = _models["tidy"].rebound(home, {e.entity_id: e.id for e in home.entities})
    await coordinator.storage.models.async_put(model)
    await coordinator.pipeline.async_load_model()
    await settle(coordinator.hass)
