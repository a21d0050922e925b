import re

import pytest

from training.routine.__main__ import main


@pytest.mark.slow
def test_the_routine_is_measured_on_a_real_home(shared, capsys):
    main([str(shared / "motion" / "hh103"), "--every", "7"])

    said = " ".join(capsys.readouterr().out.split())
    ours, unchanged, usual = map(float, re.findall(r"\d\.\d+", said.split("over 3 h")[1])[:3])
    assert ours < min(unchanged, usual)
    assert int(re.search(r"unchanged: (\d+) in", said)[1]) <= 1
    assert re.search(r"Stops moving: (\d) of \1 caught", said)
