"""What was wrong with a source, by kind and by line."""

from collections import Counter, defaultdict
from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from ..errors import InputError

SHOWN = 10


class Fault(StrEnum):
    """A kind of problem, and what is done about it."""

    DAMAGED = "Damaged lines, left out"
    VALUE = "Values that cannot be read, taken as unknown"
    TAG = "Events with a damaged or missing label, kept without it"
    ORDER = "Rows out of order, sorted"
    UNPAIRED = "Labels without a begin or an end, left out"
    BACKWARDS = "Spans that do not end after they start, left out"
    ENDLESS = "Labels that last most of a year or more, as after a mistyped year, left out"
    OUTSIDE = "Labels far outside the history, left out"
    CLOCK = "States recorded while the clock was wrong, left out"
    UNLISTED = "Entities that are not in the entities file, left out"
    UNDESCRIBED = "Variables that are not in the description, given no area"
    UNIT = "States in a unit that cannot be converted, taken as unknown"
    ORPHAN = "Labels of a resident who was removed, left out"
    SHORT = "Files that end early"


class Problem(NamedTuple):
    """One problem. `line` counts from 1, and is 0 where there is none."""

    fault: Fault
    file: str
    line: int
    detail: str

    def __str__(self) -> str:
        return (
            f"{self.file}:{self.line}: {self.detail}"
            if self.line
            else f"{self.file}: {self.detail}"
        )


class Problems:
    """Counts every problem, and keeps the first few of each kind, so that memory stays bounded."""

    def __init__(self, log: Callable[[Problem], object] = lambda _: None) -> None:
        self.counts: Counter[Fault] = Counter()
        self.examples: defaultdict[Fault, list[Problem]] = defaultdict(list)
        self._log = log
        self._first: dict[str, Problem] = {}

    def note(self, fault: Fault, file: str, line: int, detail: str) -> None:
        """Record one problem."""
        problem = Problem(fault, file, line, " ".join(detail[:160].split()))
        self._log(problem)
        self._first.setdefault(file, problem)
        self.counts[fault] += 1
        if self.counts[fault] <= SHOWN:
            self.examples[fault].append(problem)

    def refuse_if_damaged(self, file: str | None = None) -> None:
        """For a file, or a source, that gave nothing: fail with its first problem, if it had one."""
        for name, problem in self._first.items():
            if file in (None, name):
                raise InputError(
                    f"No row could be used. The first problem ({problem.fault.partition(',')[0].lower()}) is at {problem}."
                )

    def __str__(self) -> str:
        lines = []
        for fault, count in self.counts.items():
            lines += [f"{fault}: {count:,}", *(f"  {problem}" for problem in self.examples[fault])]
            if count > SHOWN:
                lines.append(f"  and {count - SHOWN:,} more (--problems FILE lists them all)")
        return "\n".join(lines)
