import pytest

from custom_components.home_activity.engine.decoder.hold import Hold


def minutes_until_change(chance, price):
    hold = Hold(0)
    return next(n for n in range(10_000) if hold.follow([1 - chance, chance], [0, price], 1))


def test_a_change_waits_for_longer_the_less_sure_and_the_costlier_it_is():
    assert minutes_until_change(0.99, 1) == 0
    assert (
        0
        < minutes_until_change(0.99, 100)
        < minutes_until_change(0.8, 100)
        < minutes_until_change(0.8, 400)
    )


def test_doubt_that_passes_is_forgotten():
    hold = Hold(0)
    assert not any(
        hold.follow(chances, [0, 20], 1) for chances in [[0.2, 0.8], [0.2, 0.8], [0.9, 0.1]] * 50
    )


@pytest.mark.parametrize("price", [1, 1_000])
def test_an_answer_that_is_ruled_out_ends_at_once(price):
    assert Hold(0).follow([0, 0.01], [price, price], 0) == 1
