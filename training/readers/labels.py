"""Labels from a labels file, from begin and end marks, and from a tag on every event."""

import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import UTC, datetime

from custom_components.home_activity.engine.limits import check_limit
from custom_components.home_activity.engine.meaning.states import number
from custom_components.home_activity.engine.types.home import DAY, HOUSEHOLD, Label
from custom_components.home_activity.formats.home_folder import is_sliver

from .files import File
from .limits import MAX_LABEL_DAYS
from .names import activity_spellings, tidy
from .problems import Fault, Problems
from .table import Table
from .times import Clock


class LabelList:
    """Collects labels, and reports those that cannot stand."""

    def __init__(self, problems: Problems) -> None:
        self._problems = problems
        self._labels: list[Label] = []
        self._begun: dict[tuple[str, str], tuple[float, str, int]] = {}
        self._doing: dict[str, tuple[float, str]] = {}

    def add(self, label: Label, file: str, line: int) -> None:
        """Take a whole label."""
        if label.end <= label.start:
            self._problems.note(Fault.BACKWARDS, file, line, label.activity)
            return
        if label.end - label.start > MAX_LABEL_DAYS * DAY:
            self._problems.note(Fault.ENDLESS, file, line, in_words(label))
            return
        self._labels.append(label)
        check_limit("labels", len(self._labels))

    def begin(self, time: float, activity: str, resident: str, file: str, line: int) -> None:
        """Take the mark that opens a label."""
        if (activity, resident) in self._begun:
            self._abandon(activity, resident)
        self._begun[activity, resident] = time, file, line
        check_limit("labels", len(self._begun))

    def end(self, time: float, activity: str, resident: str, file: str, line: int) -> None:
        """Take the mark that closes a label."""
        if begun := self._begun.pop((activity, resident), None):
            self.add(Label(begun[0], time, activity, resident), file, line)
        else:
            self._problems.note(Fault.UNPAIRED, file, line, f"{activity} ends without a begin")

    def is_open(self, activity: str, resident: str) -> bool:
        """Tell whether a label has begun and not ended."""
        return (activity, resident) in self._begun

    def _abandon(self, activity: str, resident: str) -> None:
        _, file, line = self._begun.pop((activity, resident))
        self._problems.note(Fault.UNPAIRED, file, line, f"{activity} begins and never ends")

    def switch(self, time: float, activity: str, resident: str = HOUSEHOLD) -> None:
        """Say what a resident does from now on, or with no activity, that it is unknown."""
        since, current = self._doing.get(resident, (time, ""))
        if activity != current:
            if current and time > since:
                self.add(Label(since, time, current, resident), "", 0)
            self._doing[resident] = time, activity

    def stop(self, time: float) -> None:
        """End a recording, and with it whatever was going on."""
        for resident in list(self._doing):
            self.switch(time, "", resident)
        for key in list(self._begun):
            self._abandon(*key)

    def in_file_order(self) -> list[Label]:
        """Return the labels. Of two that overlap, the lower in the file wins."""
        return self._labels

    def in_time_order(self) -> list[Label]:
        """Return the labels. One that lies inside another wins."""
        return sorted(self._labels, key=lambda label: (label.start, -label.end))


def in_words(label: Label) -> str:
    """Return a label's activity and dates, for a message."""
    first, last = (datetime.fromtimestamp(time, UTC).date() for time in (label.start, label.end))
    return f"{label.activity} from {first} to {last}"


def _weight(text: str) -> float:
    weight = number(unicodedata.normalize("NFKC", text).replace(",", ".")) if text else 1.0
    if weight is None or weight <= 0:
        raise ValueError(f"{text!r} is not a weight above 0")
    return weight


def read_labels(
    file: File, problems: Problems, clock_for: Callable[[str, Callable[[], Iterable[str]]], Clock]
) -> list[Label]:
    """Return the labels in a labels file."""
    optional = ["resident", "source", "weight", "given", "area"]
    table = Table(file, ["start", "end", "activity"], optional)
    clock = clock_for(file.name, lambda: filter(None, table.column(0, 1, 6)))
    found = LabelList(problems)
    for line, (start, end, activity, resident, source, weight, given, area) in table.rows(problems):
        if is_sliver(start, end):
            continue
        try:
            label = Label(
                clock.seconds(start, line),
                clock.seconds(end, line),
                tidy(activity),
                tidy(resident),
                source.lower(),
                _weight(weight),
                clock.seconds(given, line) if given else 0.0,
                tidy(area),
            )
        except ValueError as error:
            problems.note(Fault.DAMAGED, file.name, line, str(error))
            continue
        if label.activity:
            found.add(label, file.name, line)
        else:
            problems.note(Fault.DAMAGED, file.name, line, "the label has no activity")
    labels = found.in_file_order()
    if not labels:
        problems.refuse_if_damaged(file.name)
    names = activity_spellings(label.activity for label in labels)
    return [replace(label, activity=names[label.activity]) for label in labels]
