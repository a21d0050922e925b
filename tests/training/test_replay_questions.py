import pytest

from training.readers import read_source
from training.replay_questions import Replay, main


def test_a_home_with_too_few_labelled_days_is_refused(shared, capsys):
    with pytest.raises(SystemExit):
        main([str(shared / "numeric" / "office")])
    assert "must span more than 8 days" in capsys.readouterr().err


@pytest.mark.slow
def test_answering_the_questions_beats_answering_none(shared):
    # One home and one draw are too noisy to rank picked against random: the command does that.
    replay = Replay(read_source(shared / "homes" / "ordonez_a"))
    picked, counts = replay.live()
    untaught, no_counts = replay.live(counts=[0] * len(counts))
    assert (max(counts), max(no_counts)) == (3, 0)
    assert picked > untaught + 0.05
