"""An evaluation as one HTML page, with no script and nothing to fetch."""

from collections import Counter
from datetime import date
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from .evaluation import METHODS, Evaluation

_COLOURS = {
    "away": "#b8c2cc",
    "sleeping": "#3f4f9e",
    "cooking": "#e8632b",
    "eating": "#f2c230",
    "washing_dishes": "#1d8f80",
    "bathroom": "#7fd6e8",
    "showering": "#2b8fe0",
    "toileting": "#9a6b3f",
    "working": "#c2314f",
    "watching_tv": "#a066d3",
    "relaxing": "#6fbf5a",
    "other": "#77736b",
}


def title(activity: str) -> str:
    """Return an activity's name as words."""
    words = ["TV" if word == "tv" else word for word in activity.split("_")]
    text = " ".join(words)
    return text[:1].upper() + text[1:]


def _colours(evaluation: Evaluation) -> dict[str, str]:
    """Give a colour to each activity on a timeline, those with the most time first."""
    time = Counter[str]()
    for day in evaluation.days:
        for stretches in (*day.labelled.values(), *day.recognised.values()):
            time.update({name: sum(b - a for a, b in own) for name, own in stretches.items()})
    spare = [colour for name, colour in _COLOURS.items() if name not in time]
    # Steps of the golden angle keep any number of further hues apart.
    spare += [
        f"hsl({(330 + 137.5 * n) % 360:.0f} 65% {75 - n % 3 * 20}%)" for n in range(len(time))
    ]
    return {name: _COLOURS.get(name) or spare.pop(0) for name, _ in time.most_common()}


def render(evaluation: Evaluation) -> str:
    """Return the page."""
    pages = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters.update(
        activity=title,
        resident=lambda name: name or "Household",
        score="{:.3f}".format,
        percent=lambda share, places=0: f"{share:.{places}%}",
        number="{:,}".format,
        clock=lambda minute: f"{minute // 60:02}:{minute % 60:02}",
        day=lambda text: "{0:%a} {0.day} {0:%b}".format(date.fromisoformat(text)),
    )
    return pages.get_template("report.html").render(
        e=evaluation,
        product=evaluation.methods["product"],
        names=METHODS,
        colours=_colours(evaluation),
    )
