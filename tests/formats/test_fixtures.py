"""Files in each stored format, which every later version must go on opening."""

from pathlib import Path

import pytest

from custom_components.home_activity.engine.recogniser import Recogniser
from custom_components.home_activity.engine.types.home import DAY, HOUR
from custom_components.home_activity.engine.types.timeline import Episode
from custom_components.home_activity.formats import archive, labels, model_json, recognised, watched
from custom_components.home_activity.formats.history import ArchiveHistory
from custom_components.home_activity.formats.stored_models import read_model_file
from tests.storage.helpers import HOME, MIDNIGHT, NOON, POWER, STOVE, simulated_days

FIXTURES = Path(__file__).parent / "fixtures"


@pytest.mark.parametrize(
    "name",
    [
        f"labels-{labels.VERSION}.json",
        f"archive-{archive.VERSION}",
        f"watched-{watched.VERSION}",
        f"recognised-{recognised.VERSION}",
        f"models-{model_json.VERSION}.json",
    ],
)
def test_the_present_version_has_a_fixture(name):
    assert (FIXTURES / name).exists()


def test_labels():
    assert labels.read_labels(FIXTURES / "labels-1.json") == [
        labels.StoredLabel("a", MIDNIGHT, MIDNIGHT + 7 * HOUR, "sleeping", "r1"),
        labels.StoredLabel("b", NOON + 0.5, NOON + HOUR, "übung", open=True),
    ]


def test_labels_with_the_time_at_which_they_were_given():
    assert labels.read_labels(FIXTURES / "labels-2.json") == [
        labels.StoredLabel("a", MIDNIGHT, NOON, "sleeping", "r1", given=NOON),
        labels.StoredLabel("b", NOON, NOON + 1800, "sleeping", "r1", True, NOON, weight=0),
    ]


def test_archive():
    assert list(ArchiveHistory(FIXTURES / "archive-1", HOME.entities)) == [
        (NOON, "power", "3"),
        (NOON, "stove", "off"),
        (NOON + 30.5, "stove", "on"),
        (NOON + 31, "power", "1500.5"),
        (NOON + 8000, "stove", "off"),
        (NOON + 9000, "power", "unavailable"),
        (NOON + 9000, "stove", "unavailable"),
        (NOON + 9600, "power", "250"),
    ]


def test_watched():
    assert watched.read_watched(FIXTURES / "watched-1") == {
        "stove": watched.ArchivedEntity(STOVE, NOON),
        "power": watched.ArchivedEntity(POWER, NOON + 60),
    }


def test_recognised():
    assert recognised.read_recognised(
        FIXTURES / "recognised-1", int(NOON // DAY)
    ) == recognised.Recognised(
        {"": [Episode(NOON, NOON + 600, "cooking", 0.75)]}, {"kitchen": [(NOON, NOON + 120)]}
    )


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("models-*.json")), ids=lambda x: x.name)
def test_a_stored_model_still_answers(path):
    (stored,) = read_model_file(path)[0]
    changes, _ = simulated_days(MIDNIGHT, 1)
    decisions = Recogniser(stored.model).replay(changes, MIDNIGHT + DAY)
    answers = {(each.time - MIDNIGHT) / HOUR: each.answers[""].activity for each in decisions}
    assert (answers[3], answers[18.5]) == ("sleeping", "cooking")
