"""A CSV file as people save it: any separator, column order or letter case, and a title above."""

import csv
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from custom_components.home_activity.formats.home_folder import unescape

from ..errors import InputError
from .files import File, lines
from .names import fold
from .problems import Fault, Problems

_SEPARATORS = ",;\t|"
_HEADER_WITHIN = 50
_PADDING = re.compile(r"[ ]*\t[ \t]*| {2,}")
_ALIASES = {
    "entity": "entity_id",
    "room": "area",
    "unit_of_measurement": "unit",
    "last_updated": "last_changed",
    "start_time": "start",
    "end_time": "end",
}
_SQUEEZED = {alias.replace("_", ""): column.replace("_", "") for alias, column in _ALIASES.items()}


def _key(name: str) -> str:
    return fold(name).replace("_", "")


def _keys(cells: Sequence[str]) -> list[str]:
    """Return a header's column names. An alias only counts where the proper name is absent."""
    keys = [_key(cell) for cell in cells]
    return [key if _SQUEEZED.get(key, key) in keys else _SQUEEZED[key] for key in keys]


class Table:
    """The rows under the first line that names every `required` column.

    In an `aligned` table, any run of tabs or spaces that lines up a column is one separator.
    """

    def __init__(
        self,
        file: File,
        required: Sequence[str],
        optional: Sequence[str] = (),
        *,
        aligned: bool = False,
    ) -> None:
        self.file, self._aligned = file, aligned
        self._header_line, self.separator, self._header = self._find_header(required)
        keys = _keys(self._header)
        columns = [*required, *optional]
        for column in columns:
            if keys.count(_key(column)) > 1:
                raise InputError(
                    f"{file.name}:{self._header_line}: two columns are called {column}."
                )
        self.present = {column for column in columns if _key(column) in keys}
        self._places = [
            keys.index(_key(column)) if column in self.present else -1 for column in columns
        ]
        # Climate rows run on after the time. A cell that a stray separator split would spoil that time.
        self._ragged = keys[-1] == _key("last_changed")

    def _lines(self, progress: Callable[[float], None] = lambda _: None) -> Iterator[str]:
        found = lines(self.file, progress=progress)
        return (_PADDING.sub("\t", line.strip()) for line in found) if self._aligned else found

    def _find_header(self, required: Sequence[str]) -> tuple[int, str, list[str]]:
        top = list(islice(self._lines(), _HEADER_WITHIN))
        missing = list(required)
        for number, line in enumerate(top, 1):
            for separator in _SEPARATORS:
                cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
                keys = _keys(cells)
                missing = min(
                    missing, [name for name in required if _key(name) not in keys], key=len
                )
                if not missing:
                    return number, separator, cells
        if not "".join(top).strip():
            raise InputError(f"{self.file.name} is empty.")
        raise InputError(
            f"{self.file.name} has no column called {' or '.join(missing)}. It needs a header with {', '.join(required)}."
        )

    def rows(
        self, problems: Problems, progress: Callable[[float], None] = lambda _: None
    ) -> Iterator[tuple[int, list[str]]]:
        """Yield each row's line number and its cells: the required, then the optional."""
        name, width = self.file.name, len(self._header)
        written: list[str] = []

        def body() -> Iterator[str]:
            for line in islice(self._lines(progress), self._header_line, None):
                written.append(line)
                yield line

        reader = csv.reader(body(), delimiter=self.separator, skipinitialspace=True)
        last = self._header_line
        try:
            for cells in reader:
                number, last = last + 1, self._header_line + reader.line_num
                if last > number and self._swallows_rows(written, cells):
                    raise InputError(
                        f"{name}:{number}: a quotation mark opens here and swallows the rows below it. Close or remove it."
                    )
                written.clear()
                if len(cells) > width and not self._ragged and "".join(cells[width:]).strip():
                    problems.note(
                        Fault.DAMAGED,
                        name,
                        number,
                        f"more cells than columns: {self.separator.join(cells)}",
                    )
                    continue
                if cells == self._header:
                    continue
                cells += [""] * max(width + 1 - len(cells), 1)
                picked = [unescape(cells[place].strip().rstrip("\0")) for place in self._places]
                if any(picked):
                    yield number, picked
        except csv.Error as error:
            raise InputError(
                f"{name}:{last + 1}: a quotation mark opens here and is never closed."
            ) from error

    def _swallows_rows(self, written: Sequence[str], cells: Sequence[str]) -> bool:
        """Tell a stray quotation mark from a cell with a line break, which is closed properly."""
        if not any(self.separator in cell.partition("\n")[2] for cell in cells):
            return False
        try:
            next(csv.reader(written, delimiter=self.separator, skipinitialspace=True, strict=True))
        except csv.Error:
            return True
        return False

    def column(self, *places: int) -> Iterator[str]:
        """Yield the cells at these places of every row, to see how the file spells its values."""
        for _, cells in self.rows(Problems()):
            yield from (cells[place] for place in places)
