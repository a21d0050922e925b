"""The readers on the datasets as their authors published them."""

import pytest

from tests.training.readers.helpers import problems, read


def test_two_resident_casas_has_seven_damaged_lines(shared):
    source = read(shared / "raw/casas_adlmr", need_areas=False)
    lines = sum(
        len(file.read_text().splitlines()) for file in (shared / "raw/casas_adlmr").glob("P*")
    )

    assert sorted(f"{file[:3]}:{line}" for _, file, line in problems(source)) == [
        "P02:1",
        "P04:645",
        "P06:452",
        "P19:13",
        "P19:18",
        "P23:441",
        "P23:47",
    ]
    assert len(source.recordings) == 26
    assert sum(len(recording.events) for recording in source.recordings) == lines - 2


def test_classic_casas_has_five_tasks_for_each_of_24_participants(shared):
    assert len(read(shared / "raw/casas_adlnormal", need_areas=False).labels) == 5 * 24


def test_current_casas(shared):
    assert [label.activity for label in read(shared / "raw/casas_zenodo").labels] == [
        "sleeping",
        "wake_up",
    ]


def test_ordonez_has_three_labels_that_end_before_they_start(shared):
    source = read(shared / "raw/ordonez")

    assert [kind for kind, *_ in problems(source)] == ["BACKWARDS"] * 3
    assert len(source.home.entities) == 12


def test_a_real_history_panel_export(shared):
    source = read(shared / "raw/history_panel_export.csv", need_areas=False)

    assert (len(source.home.entities), len(source.history), problems(source)) == (3, 5, [])


@pytest.mark.slow
def test_aras_gives_the_changes_of_an_independent_conversion(shared):
    raw, converted = (
        read(shared / "raw/aras_house_a.zip", need_areas=False),
        read(shared / "homes/aras_a"),
    )
    names = {a.id: b.id for a, b in zip(raw.home.entities, converted.home.entities, strict=True)}

    assert sorted((time, names[entity], state) for time, entity, state in raw.history) == sorted(
        converted.history
    )
