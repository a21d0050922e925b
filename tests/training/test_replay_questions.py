import pytest

from training.readers import read_source
from training.replay_questions import Replay, main


def test_a_home_with_too_few_labelled_days_is_refused(shared, capsys):
    with pytest.raises(SystemExit):
        main([str(shared / "numeric" / "office")])
    assert "must span more than 8 days" in capsys.readouterr().err


@pytest.mark.slow
def test_answers_teach_a_real_home_and_are_mostly_on_a_button(shared):
    figures = Replay(read_source(shared / "homes" / "ordonez_a")).live()
    assert figures.answers <= 42
    assert figures.macro_f1 > 0.6
    assert figures.on_phone > 0.8
    assert figures.right > 0.7
