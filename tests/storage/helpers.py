"""What the storage tests share."""

import errno
import os
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import cache
from unittest.mock import patch

import pytest
from homeassistant.exceptions import HomeAssistantError

from custom_components.home_activity.engine.training.train import train
from custom_components.home_activity.engine.types.home import DAY, HOUR, Area, Entity, Home, Label
from custom_components.home_activity.formats.archive import extend_day
from custom_components.home_activity.formats.collector import Collector
from custom_components.home_activity.formats.span import to_tick

MIDNIGHT = datetime(2026, 3, 2, tzinfo=UTC).timestamp()
NOON = MIDNIGHT + 12 * HOUR

STOVE = Entity("stove", "binary_sensor.stove", "kitchen")
LIGHT = Entity("light", "light.kitchen", "kitchen")
POWER = Entity("power", "sensor.power", "kitchen", device_class="power", unit="W")
BED = Entity("bed", "binary_sensor.bed", "bedroom", device_class="occupancy")
HOME = Home((STOVE, LIGHT, POWER, BED), (Area("kitchen", "Kitchen"), Area("bedroom", "Bedroom")))


def move_to(freezer, time):
    freezer.move_to(datetime.fromtimestamp(time, UTC))


def span(start, end, opening, changes=(), entities=HOME.entities):
    collector = Collector(to_tick(start), entities, opening)
    for change in changes:
        collector.add(*change)
    return collector.span(to_tick(end))


def store(folder, *spans):
    for each in spans:
        for day, part in each.by_day():
            extend_day(folder, day, [part])


def simulated_days(start, days):
    """Sleep until 7, and cook for an hour in the evening, a little later each day."""
    changes, labels = [(start, "stove", "off"), (start, "power", "3")], []
    for day in range(days):
        night, dinner = start + day * DAY, start + day * DAY + 18 * HOUR + day * 307.1234
        changes += [
            (night + 1, "bed", "on"),
            (night + 7 * HOUR, "bed", "off"),
            (dinner, "stove", "on"),
            (dinner, "power", f"{1500 + day}"),
            (dinner + HOUR, "stove", "off"),
            (dinner + HOUR, "power", "3"),
        ]
        labels += [
            Label(night, night + 7 * HOUR, "sleeping"),
            Label(night + 7 * HOUR, dinner, "other"),
            Label(dinner, dinner + HOUR, "cooking"),
        ]
    return changes, labels


@cache
def small_model():
    return train(HOME, *simulated_days(MIDNIGHT, 3)).model


def full_disk():
    return patch("os.fsync", side_effect=OSError(errno.ENOSPC, os.strerror(errno.ENOSPC)))


@contextmanager
def refused(key):
    with pytest.raises(HomeAssistantError) as caught:
        yield caught
    assert caught.value.translation_key == key


async def read_history(hass, storage, entities=HOME.entities, start=None, end=None):
    history = await storage.archive.async_history(entities, start, end)
    return await hass.async_add_executor_job(list, history)
