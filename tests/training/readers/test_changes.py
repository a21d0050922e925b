import random

import pytest

from training.errors import InputError
from training.readers import changes
from training.readers.changes import StoredHistory


def test_a_shuffled_history_comes_back_in_order_to_readers_side_by_side():
    ordered = [(float(n), f"sensor.s{n % 7}", str(n)) for n in range(25_000)]
    history = StoredHistory(random.Random(0).sample(ordered, len(ordered)))

    assert list(zip(history, history, strict=True)) == list(zip(ordered, ordered, strict=True))
    assert (len(history), history.start, history.end) == (25_000, 0, 24_999)


def test_ties_keep_their_order_and_repeats_are_no_change():
    history = StoredHistory([(1.0, "a", "on"), (1.0, "a", "off"), (2.0, "a", "off")])

    assert (list(history), history.end) == ([(1.0, "a", "on"), (1.0, "a", "off")], 2.0)


def test_too_many_rows_are_refused(monkeypatch):
    monkeypatch.setattr(changes, "MAX_ROWS", 2)

    with pytest.raises(InputError, match="too many rows"):
        StoredHistory([(1.0, "a", "on")] * 3)
