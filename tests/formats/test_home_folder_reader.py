"""A home folder reads the same after a spreadsheet has saved it, or is refused with the cause."""

import pytest

from custom_components.home_activity.engine.types.home import Label
from custom_components.home_activity.formats.files import FormatError
from custom_components.home_activity.formats.home_folder import write_home_folder
from custom_components.home_activity.formats.home_folder_reader import HomeFolderReader
from tests.storage.helpers import HOME, NOON

HISTORY = "entity_id,state,last_changed\nsensor.power,1.5,2026-03-02T12:00:00+00:00\n"


def read(folder, content):
    (folder / "entities.csv").write_text("entity_id,unit\nsensor.power,W\n")
    (folder / "history.csv").write_bytes(content.encode() if isinstance(content, str) else content)
    return list(HomeFolderReader(folder, "Europe/Berlin").changes())


def test_what_was_written_is_read_back(tmp_path):
    states = ["=1+1", 'a "b", c\nd', "-5", "", "1,234", " spaced "]
    labels = [Label(NOON, NOON + 0.5, "übung", weight=0.25, area="=Snug, upstairs")]
    write_home_folder(tmp_path, HOME, [(NOON, "stove", x) for x in states], labels)
    reader = HomeFolderReader(tmp_path, "Asia/Tokyo")

    assert list(reader.changes()) == [(NOON, "binary_sensor.stove", x.strip()) for x in states]
    assert (reader.labels(), reader.units["sensor.power"]) == (labels, "W")


@pytest.mark.parametrize(
    "content",
    [
        "\ufeff" + HISTORY.replace("\n", "\r\n"),
        HISTORY.replace(",", ";") + ";;\n\n",
        HISTORY.replace(",", "\t"),
        "sep=;\nMy home, exported\n\n" + HISTORY.replace(",", ";"),
        HISTORY.replace(",", ", ").replace("state", "State"),
        HISTORY.replace("T12:00:00+00:00", " 13:00"),
        "last_changed,note,state,entity_id\n2026-03-02T12:00Z,x,1.5,sensor.power\n",
    ],
)
def test_other_spellings_give_the_same(tmp_path, content):
    assert read(tmp_path, content) == [(NOON, "sensor.power", "1.5")]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("", "no column entity_id"),
        (HISTORY.replace("1.5", '"1,5"'), "line 2: write the number 1,5"),
        (HISTORY.replace("1.5", "1,5"), "line 2: it has more cells"),
        (HISTORY.replace("2026-03-02T12:00:00+00:00", "02/03/2026"), "line 2: write the time"),
        (HISTORY.replace("03-02T12:00:00+00:00", "10-25 02:30"), "the clocks changed"),
        (HISTORY.replace("1.5", '"1.5'), "history.csv, line 2"),
        (HISTORY.encode("utf-16"), "UTF-8"),
    ],
)
def test_what_is_ambiguous_or_damaged_is_refused(tmp_path, content, words):
    with pytest.raises(FormatError, match=words):
        read(tmp_path, content)
