"""How large the archive grows. Run with `-s` to see the figures."""

import random

import pytest

from custom_components.home_activity.engine.types.home import DAY, Entity
from tests.storage.helpers import MIDNIGHT, POWER, span, store

pytestmark = pytest.mark.slow

CHANGES_A_DAY = 2_000_000 // 30


def busy_home(rng):
    """A simulated home in which every entity is as busy as any other, at random times.

    That is the hardest case: real sensors differ in pace, and many report on a timer.
    """
    kinds = {
        ("binary_sensor", ""): (80, lambda old: 1 - old, lambda x: "on" if x else "off"),
        ("sensor", "W"): (40, lambda old: rng.uniform(0, 2000), "{:.1f}".format),
        ("sensor", "°C"): (50, lambda old: old + rng.gauss(0, 0.1), "{:.2f}".format),
        ("sensor", "kWh"): (30, lambda old: old + rng.uniform(0.001, 0.05), "{:.3f}".format),
    }
    for (domain, unit), (count, step, spell) in kinds.items():
        for _ in range(count):
            key = rng.randbytes(16).hex()
            value = {"°C": 20, "kWh": rng.uniform(0, 9000)}.get(unit, 0)
            yield Entity(key, f"{domain}.{key}", "", unit=unit), step, spell, [value]


def megabytes(folder):
    """Space on a disk with blocks of 4 KB."""
    return sum(-(-path.stat().st_size // 4096) * 4096 for path in folder.iterdir()) / 1e6


def test_a_fully_labelled_year_of_200_entities_is_under_100_mb(tmp_path):
    # Each day is a file of its own, so a week scales to a year.
    rng, days = random.Random(4), 7
    home = list(busy_home(rng))
    for day in range(days):
        start, changes = MIDNIGHT + day * DAY, []
        opening = {entity.id: spell(value[0]) for entity, _, spell, value in home}
        for second in sorted(rng.uniform(0, DAY - 1) for _ in range(CHANGES_A_DAY)):
            entity, step, spell, value = rng.choice(home)
            value[0] = step(value[0])
            changes.append((start + second, entity.id, spell(value[0])))
        store(tmp_path, span(start, start + DAY, opening, changes, [row[0] for row in home]))
    year = megabytes(tmp_path) * 365 / days
    print(f"{year:.1f} MB a year")
    assert year < 100


def test_a_day_of_noise_at_20_hz_is_under_40_kb(tmp_path):
    rng = random.Random(5)
    changes = ((MIDNIGHT + n / 20, "power", str(rng.uniform(0, 2000))) for n in range(20 * DAY - 9))
    store(tmp_path, span(MIDNIGHT, MIDNIGHT + DAY, {}, changes, [POWER]))
    print(f"{megabytes(tmp_path) * 1000:.0f} KB a day")
    assert megabytes(tmp_path) < 0.04
