"""How the simulated home's entities respond to what its residents do."""

from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from custom_components.home_activity.engine.types.home import AWAY, OTHER, SLEEPING

TICK = 20
"""Seconds between the moments at which an entity may change."""

type States = NDArray[np.str_]
type Mask = NDArray[np.bool_]
type Numbers = NDArray[np.float64]


def respond(doing: States, hours: Numbers, rng: np.random.Generator) -> dict[str, States]:
    """Return each entity's state per tick, given `doing[resident, tick]` and the local hour."""
    ticks = len(hours)

    def anyone(*activities: str) -> Mask:
        return np.asarray(np.isin(doing, activities).any(axis=0))

    def sometimes(chance: float) -> Mask:
        return rng.random(ticks) < chance

    def motion(busy: Mask, still: Mask) -> States:
        # Someone with nothing named to do wanders through every room.
        wandering = anyone(OTHER) & sometimes(0.04)
        return _on(busy & sometimes(0.75) | still & sometimes(0.08) | wandering)

    def power(on: Mask, watts: float, idle: float) -> States:
        return _reported(np.where(on, rng.normal(watts, watts / 12, ticks), idle), 3)

    dark = (hours < 7.5) | (hours > 18)
    kitchen, bathroom = anyone("cooking", "washing_dishes"), anyone("bathroom", "showering")
    seated, eating = anyone("watching_tv", "relaxing"), anyone("eating")
    away, asleep = doing == AWAY, doing == SLEEPING
    door, nobody = _changes(away), np.zeros(ticks, dtype=bool)
    tap = anyone("washing_dishes") & sometimes(0.8) | anyone("cooking") & sometimes(0.05)
    warmth = 20.5 + np.sin((hours - 10) * np.pi / 12) + rng.normal(0, 0.05, ticks)
    return {
        "binary_sensor.kitchen_motion": motion(kitchen, nobody),
        "binary_sensor.fridge_door": _on(anyone("cooking") & sometimes(0.08)),
        "sensor.stove_power": power(anyone("cooking"), 1500, 0),
        "sensor.kitchen_tap_water": _reported(np.cumsum(tap * 1.2), 3),
        "light.kitchen": _on(kitchen & dark),
        "binary_sensor.living_room_motion": motion(eating, seated),
        "binary_sensor.sofa": _on(seated),
        "binary_sensor.dining_table": _on(eating),
        "media_player.tv": np.where(anyone("watching_tv"), "playing", "off"),
        "sensor.living_room_temperature": _reported(warmth, 45, digits=1),
        "light.living_room": _on((seated | eating) & dark),
        "binary_sensor.bedroom_motion": motion(
            _changes(asleep), anyone(SLEEPING) & sometimes(0.03)
        ),
        "sensor.bedroom_co2": _reported(_settle(450 + 350.0 * asleep.sum(axis=0), 180), 30),
        "binary_sensor.bathroom_motion": motion(bathroom, nobody),
        "sensor.bathroom_humidity": _reported(_settle(48 + 45.0 * anyone("showering"), 18), 3),
        "light.bathroom": _on(bathroom),
        "binary_sensor.office_motion": motion(nobody, anyone("working")),
        "sensor.desk_power": power(anyone("working"), 90, 2),
        "binary_sensor.hall_motion": motion(_changes(doing), nobody),
        "binary_sensor.front_door": _on(door),
        "binary_sensor.bed_left": _on(asleep[0]),
        "binary_sensor.bed_right": _on(asleep[1]),
        "person.resident_1": np.where(away[0], "not_home", "home"),
        "person.resident_2": np.where(away[1], "not_home", "home"),
    }


def _on(mask: Mask) -> States:
    return np.where(mask, "on", "off")


def _changes(rows: Mask | States) -> Mask:
    """Mark the ticks at which any resident's row changes."""
    return np.append(False, (rows[:, 1:] != rows[:, :-1]).any(axis=0))


def _settle(target: Numbers, ticks: int) -> Numbers:
    """Follow a target with a lag, as the air of a room does."""
    levels = accumulate(target.tolist(), lambda level, goal: level + (goal - level) / ticks)
    return np.array(list(levels))


def _reported(values: Numbers, every: int, digits: int = 0) -> States:
    """Hold a reading between a sensor's reports."""
    readings = np.array([f"{value:.{digits}f}" for value in values[::every].tolist()])
    return readings.repeat(every)[: len(values)]
