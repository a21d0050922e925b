"""Read a home folder as an export writes it, or as a spreadsheet saves that again.

The command reads many more kinds of file, and its `convert` turns each into this one.
"""

import csv
import json
import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from itertools import islice
from pathlib import Path
from zoneinfo import ZoneInfo

from ..engine.limits import check_limit
from ..engine.types.home import Change, Label
from .files import FormatError, checked_version, parsing
from .home_folder import COMMA_NUMBER, VERSION, is_sliver, unescape

_DELIMITERS = ",;\t"
_LONGEST_HEADER, _HEADER_WITHIN = 10_000, 10
_LONGEST_STATE = 255


class HomeFolderReader:
    """Gives entities by entity id, and residents and areas by name.

    It raises `FormatError`, with the line. A time without an offset is in the folder's time zone,
    or else in `time_zone`.
    """

    def __init__(self, folder: Path, time_zone: str) -> None:
        self._folder = folder
        path = folder / "home.json"
        with parsing(path):
            facts = json.loads(path.read_bytes()) if path.exists() else {}
            checked_version({"version": VERSION, **facts}, VERSION, path)
            self._zone = ZoneInfo(facts.get("time_zone") or time_zone)
        self.units: dict[str, str] = {}
        if (folder / "entities.csv").exists():
            for _, (entity_id, unit) in self._rows("entities.csv", ["entity_id"], ["unit"]):
                self.units[entity_id.lower()] = unit
                check_limit("entities", len(self.units))

    def labels(self, check: Callable[[Label], bool] = bool) -> list[Label]:
        """Return the labels that pass a `check`, in the order of their file.

        A `FormatError` that the check raises is given the file and the line.
        """
        labels: list[Label] = []
        if (self._folder / "labels.csv").exists():
            optional = ["resident", "source", "weight", "given", "area"]
            for line, cells in self._rows("labels.csv", ["start", "end", "activity"], optional):
                with _at("labels.csv", line):
                    if not is_sliver(*cells[:2]) and check(label := self._label(*cells)):
                        labels.append(label)
                check_limit("labels", len(labels))
        return labels

    def changes(self, *, unedited: bool = False) -> Iterator[Change]:
        """Yield the changes, in the order of their file. If that is `unedited`, text is no slip."""
        rows = self._rows("history.csv", ["entity_id", "state", "last_changed"])
        for line, (entity_id, state, time) in rows:
            with _at("history.csv", line):
                if len(state) > _LONGEST_STATE:
                    raise FormatError(
                        f"a state has at most {_LONGEST_STATE} characters",
                        reason="long_state",
                        limit=str(_LONGEST_STATE),
                    )
                is_number = not unedited and self.units.get(entity_id.lower())
                if is_number and COMMA_NUMBER.fullmatch(state):
                    raise FormatError(
                        f"write the number {state} with a point and no comma",
                        reason="number",
                        number=state,
                    )
                change = self._seconds(time), entity_id.lower(), state
            yield change

    def _label(self, *cells: str) -> Label:
        start, end, activity, resident, source, weight, given, area = cells
        label = Label(
            self._seconds(start),
            self._seconds(end),
            " ".join(activity.split()),
            resident,
            source.lower(),
            float(weight or 1),
            max(self._seconds(given), 0.0) if given else 0.0,
            area,
        )
        if not activity or label.end <= label.start or not 0 < label.weight < math.inf:
            raise FormatError(
                "a label needs an activity, an end after its start and a weight above 0",
                reason="label",
            )
        return label

    def _seconds(self, text: str) -> float:
        try:
            time = datetime.fromisoformat(text)
        except ValueError:
            raise FormatError(
                f"write the time {text[:40]!r} like 2026-03-01 18:30:00",
                reason="time",
                time=text[:40],
            ) from None
        if time.tzinfo is None:
            time = time.replace(tzinfo=self._zone)
            if time.utcoffset() != time.replace(fold=1).utcoffset():
                raise FormatError(
                    f"the clocks changed at {text}, so add its offset",
                    reason="ambiguous_time",
                    time=text,
                )
        return time.timestamp()

    def _rows(
        self, name: str, required: Sequence[str], optional: Sequence[str] = ()
    ) -> Iterator[tuple[int, list[str]]]:
        """Yield the number and the named cells of each line that is not blank."""
        with (self._folder / name).open(encoding="utf-8-sig", newline="") as file:
            try:
                # A title or Excel's `sep=` may stand above the header.
                top = [file.readline(_LONGEST_HEADER) for _ in range(_HEADER_WITHIN)]
                above = next((n for n, x in enumerate(top) if required[0] in x.lower()), 0)
                delimiter = max(_DELIMITERS, key=top[above].count)
                file.seek(0)
                reader = csv.reader(file, delimiter=delimiter, skipinitialspace=True, strict=True)
                header = [
                    cell.strip().lower() for row in islice(reader, above, above + 1) for cell in row
                ]
                if missing := [column for column in required if column not in header]:
                    raise FormatError(
                        f"The header of {name} has no column {missing[0]}.",
                        reason="column",
                        file=name,
                        column=missing[0],
                    )
                for row in reader:
                    if any(map(str.strip, row[len(header) :])):
                        raise csv.Error("it has more cells than the header")
                    if any(cells := [unescape(cell.strip()) for cell in row]):
                        named = dict(zip(header, cells, strict=False))
                        yield reader.line_num, [named.get(x, "") for x in (*required, *optional)]
            except UnicodeError as error:
                raise FormatError(
                    f"Save {name} as CSV in UTF-8.", reason="encoding", file=name
                ) from error
            except csv.Error as error:
                raise FormatError(
                    f"{name}, line {reader.line_num}: {error}.",
                    reason="cells",
                    file=name,
                    line=str(reader.line_num),
                ) from error


@contextmanager
def _at(name: str, line: int) -> Iterator[None]:
    try:
        yield
    except FormatError as error:
        details = error.details | {"file": name, "line": str(line)}
        raise FormatError(f"{name}, line {line}: {error}.", error.reason, **details) from error
    except ValueError as error:
        raise FormatError(
            f"{name}, line {line}: {error}.", reason="value", file=name, line=str(line)
        ) from error
