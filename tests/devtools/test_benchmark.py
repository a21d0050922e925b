import pytest

from devtools.benchmark import __main__ as benchmark
from devtools.benchmark.figures import Figure
from devtools.benchmark.large_home import LargeHome


def test_the_large_home_has_the_stated_size():
    large = LargeHome(2)
    changes = list(large)
    assert (len(large.home.entities), len(large.home.areas)) == (200, 12)
    assert len(changes) * 15 == pytest.approx(2_000_000, abs=100)
    assert [time for time, _, _ in changes] == sorted(time for time, _, _ in changes)
    assert changes == list(large)


@pytest.mark.parametrize(
    ("words", "value", "at_least", "status"),
    [
        (["--check"], 2.1, False, 1),
        (["--check"], 2, False, 0),
        (["--check"], 1.9, True, 1),
        (["--check"], 2, True, 0),
        ([], 2.1, False, 0),
    ],
)
def test_only_a_checked_miss_is_a_failure(monkeypatch, words, value, at_least, status):
    figures = [Figure("A row", value, 2, "×", "", at_least), Figure("Another", 1, 2, "×", "")]
    monkeypatch.setattr(benchmark, "in_new_process", lambda *_: figures)
    assert benchmark.main([*words, "growth"]) == status
