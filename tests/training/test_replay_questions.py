from random import Random

import pytest

from training.readers import read_source
from training.replay_questions import Replay, main


def test_a_home_with_too_few_labelled_days_is_refused(shared, capsys):
    with pytest.raises(SystemExit):
        main([str(shared / "numeric" / "office")])
    assert "must span more than 8 days" in capsys.readouterr().err


@pytest.mark.slow
def test_picked_questions_teach_more_than_as_many_random_ones(shared):
    replay = Replay(read_source(shared / "homes" / "kasteren_b"))
    picked, counts = replay.live()
    random, random_counts = replay.live(Random(0), counts)
    assert max(counts) == 3
    assert sum(random_counts) == sum(counts)
    assert picked > random
