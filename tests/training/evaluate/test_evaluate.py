import csv
import json
import re
import shutil
from dataclasses import replace
from datetime import date, datetime

import numpy as np
import pytest
from playwright.sync_api import sync_playwright

from custom_components.home_activity.engine.training.settings import Settings
from custom_components.home_activity.engine.types.home import DAY
from custom_components.home_activity.formats.model_json import dumps
from tests.training.evaluate.homes import DOOR, START, routine, source_of, write_routine
from training.cli import main
from training.evaluate.folds import later_days
from training.evaluate.forest import run_forest
from training.evaluate.product import run_product
from training.evaluate.trial import lay_out
from training.readers import read_source

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    folder = tmp_path_factory.mktemp("report")
    home = write_routine(folder / "home", 2, kitchen=MARKUP)
    assert main(["evaluate", home, "--out", str(folder / "report.html")]) == 0
    return folder / "report.html"


@pytest.fixture
def figures(report):
    return json.loads(report.with_suffix(".json").read_text())


def test_every_method_is_scored_on_the_later_day(figures):
    assert figures["folds"] == [{"train": ["2026-03-02"] * 2, "test": ["2026-03-03"] * 2}]
    assert list(figures["methods"]) == ["product", "no_gate", "paper", "forest"]
    for method in figures["methods"].values():
        activities = method["residents"][""]["activities"]
        minutes = {name: own["minutes"] for name, own in activities.items()}
        assert minutes == {"cooking": 120, "other": 840, "sleeping": 480}
        assert method["accuracy"] > 0.9


def test_only_gated_methods_hold_data_back(figures):
    methods, tightest = figures["methods"], figures["trade_off"][0]

    assert methods["no_gate"]["reduction"] == methods["forest"]["reduction"] == 0
    assert 0.5 < methods["product"]["reduction"] < tightest["reduction"]


def test_an_area_that_the_classifier_ignores_is_not_counted_as_held_back_without_a_gate():
    changes, labels = routine(2)
    rooms = {"binary_sensor.bed": "Bedroom", "binary_sensor.stove": "Kitchen", DOOR: "Hall"}
    trial = lay_out(source_of(changes, labels, rooms))
    answers, model = run_product(trial, later_days(trial)[0], Settings(gated=False))

    assert "Hall" not in {gate.area for gate in model.network.gates}
    assert trial.reduction(answers.forwarded) == 0


def test_the_page_has_every_part_and_needs_nothing_else(report):
    page = report.read_text()

    assert re.findall(r"<h2>(.*)</h2>", page) == [
        "Methods", "Activities", "Confusion matrix", "Timelines", "Gates", "Calibration",
        "Accuracy against reduction", "Folds",
    ]  # fmt: skip
    assert "Label: Cooking, 12:00 to 14:00" in page
    assert not re.search(r"<script|<link|<img|url\(|https?:", page)
    assert set(re.findall(r'href="#?(.*?)"', page)) <= set(re.findall(r' id="(.*?)"', page))


def test_a_name_stays_text(report):
    assert "&lt;img src=x onerror=alert(1)&gt;" in report.read_text()


def test_nothing_of_the_scored_days_reaches_a_model():
    changes, labels = routine(2)
    noise = [(START + DAY + 600 * n, DOOR, ("on", "off")[n % 2]) for n in range(100)]
    wrong = [replace(x, activity="cooking") if x.start >= START + DAY else x for x in labels]
    trial, spoiled = lay_out(source_of(changes, labels)), lay_out(source_of(changes + noise, wrong))
    relabelled, folds = lay_out(source_of(changes, wrong)), later_days(trial)
    first, second = (dumps(run_product(t, folds[0], Settings())[1]) for t in (trial, spoiled))

    assert first == second
    assert np.array_equal(*(next(run_forest(t, folds, 0)).guesses[""] for t in (trial, relabelled)))


def test_a_failure_leaves_the_old_report(tmp_path, capsys):
    (out := tmp_path / "report.html").write_text("old")

    assert main(["evaluate", write_routine(tmp_path / "home", 1), "--out", str(out)]) == 1
    assert "labels on two days" in capsys.readouterr().err
    assert out.read_text() == "old"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["home", "report.html"]


def test_the_report_and_its_figures_cannot_share_a_file(tmp_path, capsys):
    assert main(["evaluate", str(tmp_path), "--out", str(tmp_path / "report.json")]) == 1
    assert "cannot both go to" in capsys.readouterr().err


def test_only_earlier_figures_are_replaced_unasked(report, tmp_path, capsys):
    (tmp_path / "model.json").write_text('{"version": 1}')
    shutil.copy(report.with_suffix(".json"), tmp_path)

    for name, message in (("model", "is not an evaluation"), ("report", "nowhere")):
        assert main(["evaluate", "nowhere", "--out", str(tmp_path / f"{name}.html")]) == 1
        assert message in capsys.readouterr().err
    assert (tmp_path / "model.json").read_text() == '{"version": 1}'


@pytest.mark.parametrize(
    "words", [["--test-from", "03/04/2026"], ["--days", "0"], ["--seed", "-1"]]
)
def test_a_bad_argument_is_named(words, capsys):
    with pytest.raises(SystemExit):
        main(["evaluate", "home", *words])
    assert f"{words[1]} is not a" in capsys.readouterr().err


@pytest.mark.slow
def test_on_a_real_home_the_figures_are_those_of_predict(shared, tmp_path):
    home, cut = shared / "homes" / "ordonez_a", "2011-12-09"
    out, model, answers = (tmp_path / n for n in ("r.html", "m.json", "p.csv"))
    assert main(["evaluate", str(home), "--quick", "--test-from", cut, "--out", str(out)]) == 0
    found = json.loads(out.with_suffix(".json").read_text())

    source = lay_out(read_source(home))
    fold = later_days(source, date.fromisoformat(cut))[0]
    model.write_text(dumps(run_product(source, fold, Settings())[1]))
    assert main(["predict", str(home), "--model", str(model), "--out", str(answers)]) == 0
    rows = [row for row in csv.DictReader(answers.read_text().splitlines()) if not row["resident"]]
    starts = [datetime.fromisoformat(row["time"]).timestamp() for row in rows]
    held = np.searchsorted(starts, source.times[fold.test], "right") - 1
    right = [
        rows[row]["activity"] == source.activities[code]
        for row, code in zip(held, source.truth[""][fold.test], strict=True)
        if code >= 0
    ]

    assert found["methods"]["product"]["accuracy"] == pytest.approx(np.mean(right), abs=0.002)
    assert found["methods"]["product"]["macro_f1"] > found["methods"]["paper"]["macro_f1"]


@pytest.mark.browser
@pytest.mark.parametrize("width", [390, 1_200])
def test_the_page_fits_the_screen_and_fetches_nothing(report, width):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page, seen = browser.new_page(viewport={"width": width, "height": 800}), []
        page.on("request", lambda request: seen.append(request.url))
        page.on("console", lambda message: seen.append(message.text))
        page.goto(report.as_uri())

        assert seen == [report.as_uri()]
        assert page.evaluate("document.documentElement.scrollWidth") == width
        assert page.locator("#gates summary", has_text=MARKUP).is_visible()
        assert page.locator("#timelines svg").bounding_box()["width"] > width / 2
