"""The command that measures the routine. Its real figures are in docs/method/accuracy.md."""

import re

import pytest

from tests.engine.routine.life import HOME, changes, life
from training.readers import Source
from training.routine.__main__ import forecast_lines, main, next_time_lines, unusual_lines
from training.routine.replay import replay


@pytest.mark.slow
def test_a_simulated_life_is_measured():
    stretches = life(9)
    replays = [replay(Source("simulated", HOME, changes(stretches), stretches, None))]

    lines = (*next_time_lines(replays), *forecast_lines(replays), *unusual_lines(replays, 7))

    said = "\n".join(lines)
    assert re.search(r"^waking: a time for \d of \d", said, re.MULTILINE)
    assert "Brier score over 3 h" in said
    assert "unusual, unchanged: 0 in" in said
    for case in ("Stays in bed", "Stops moving at about 19:30", "Never goes to bed"):
        assert re.search(rf"^{case}: \d of 1 caught, \d within three hours", said, re.MULTILINE)


def test_a_home_that_cannot_be_read_is_refused(tmp_path, capsys):
    with pytest.raises(SystemExit):
        main([str(tmp_path / "nowhere")])

    assert "nowhere" in capsys.readouterr().err
