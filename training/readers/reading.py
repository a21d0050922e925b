"""What all readers share while they read one source."""

import shlex
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from custom_components.home_activity.engine.limits import check_limit
from custom_components.home_activity.engine.types.home import DAY, Change, Label
from custom_components.home_activity.engine.words.resolve import resolved

from ..errors import InputError
from .changes import StoredHistory
from .entities import EntityRow, build_home, read_entities
from .files import File, lines, size
from .labels import in_words, read_labels
from .limits import MAX_DAYS_AFTER_HISTORY, MAX_YEARS, check_span
from .names import slug, spellings
from .problems import Fault, Problems
from .source import ReadOptions, Recording, Source
from .times import Clock, time_zone

WHOLE_HOME = "Home"
_MAX_MET = 50_000


class Reading:
    """Keeps the entities met, the problems and the time zone, and makes the `Source` at the end."""

    def __init__(self, path: Path, format_name: str, options: ReadOptions) -> None:
        self.options = options
        self.problems = Problems(options.on_problem)
        self.zone = options.time_zone
        """Set by a reader whose source names a zone, unless the user did."""
        self.rows: dict[str, EntityRow] = {}
        self._path, self._format = path, format_name
        self._listed: dict[str, EntityRow] | None = None
        self._left_out: set[str] = set()
        self._latest: dict[str, float] = {}
        self._clocks: list[Clock] = []
        if options.entities:
            self.use_entities(options.entities)

    @property
    def zone_name(self) -> str:
        """The home's time zone."""
        return self.zone or self.options.default_zone or "UTC"

    @property
    def listed(self) -> list[EntityRow]:
        """The rows of the entities file, if there is one."""
        return list((self._listed or {}).values())

    def use_entities(self, file: File) -> None:
        """Read only the entities in this file, unless the user named another."""
        if self._listed is None:
            rows = read_entities(file, self.problems)
            self._listed = {
                row.entity_id if "." in row.entity_id else slug(row.entity_id): row for row in rows
            }

    def admit(self, row: EntityRow, file: str, line: int) -> bool:
        """Meet an entity as its source describes it, and tell whether it is to be read."""
        if row.entity_id in self.rows:
            return True
        if row.entity_id in self._left_out:
            return False
        if len(self.rows) + len(self._left_out) >= _MAX_MET:
            raise InputError(f"{file} names too many entities: the limit is {_MAX_MET:,}.")
        if self._listed is None:
            self.rows[row.entity_id] = row
        elif listed := self._listed.get(row.entity_id) or self._listed.get(
            row.entity_id.partition(".")[2]
        ):
            self.rows[row.entity_id] = listed.over(row)
        else:
            self._left_out.add(row.entity_id)
            self.problems.note(Fault.UNLISTED, file, line, row.entity_id)
        return row.entity_id in self.rows

    def gap(self, time: float) -> Iterator[Change]:
        """Yield the changes that say that the record stops here."""
        return ((time, entity, "unavailable") for entity in self.rows)

    def check_order(self, series: str, time: float, file: str, line: int) -> None:
        """Report a row that is earlier than the one before it in its series."""
        if time < self._latest.get(series, time):
            self.problems.note(Fault.ORDER, file, line, "earlier than the row before")
        self._latest[series] = time

    def clock(self, file: str, survey: Callable[[], Iterable[str]] = tuple) -> Clock:
        """Return a reader of one file's times."""
        self._clocks.append(Clock(file, time_zone(self.zone_name), self.options.date_order, survey))
        return self._clocks[-1]

    def lines(
        self, file: File, among: Sequence[File] = (), encoding: str = "utf-8-sig"
    ) -> Iterator[tuple[int, str]]:
        """Yield each line that is not blank, with its number, and report progress through `among`."""
        if not size(file):
            raise InputError(f"{file.name} is empty.")
        place = among.index(file) if among else 0
        before, own, total = (
            sum(map(size, among[:place])),
            size(file),
            sum(map(size, among or [file])),
        )

        def progress(share: float) -> None:
            self.options.progress((before + share * own) / total)

        for number, line in enumerate(lines(file, encoding, progress), 1):
            if line := line.strip():
                yield number, line

    def labels(self, file: File) -> list[Label]:
        """Return the labels in a labels file."""
        return read_labels(file, self.problems, self.clock)

    def finish(
        self,
        history: StoredHistory,
        labels: list[Label],
        residents: Sequence[str] = (),
        recordings: Sequence[Recording] = (),
    ) -> Source:
        """Return the source, once it is known to make sense."""
        if self.options.labels:
            labels = self.labels(self.options.labels)
        for day, states in history.wrong_days.items():
            self.problems.note(Fault.CLOCK, self._path.name, 0, f"{states:,} on {day}")
        labels = self._near(history, labels)
        self._check_times(history, labels)
        check_limit("activities", len({label.activity for label in labels}))
        rows = self._placed()
        names = spellings(
            [*(row.resident for row in rows), *(label.resident for label in labels)], residents
        )
        rows = [replace(row, resident=names[row.resident]) for row in rows]
        home = build_home(rows, {*residents, *names.values()}, time_zone(self.zone_name).key)
        areas = spellings((label.area for label in labels), (area.id for area in home.areas))
        labels = [replace(x, resident=names[x.resident], area=areas[x.area]) for x in labels]
        counting = resolved(labels, home.residents)
        return Source(
            self._format, home, history, counting, self.problems, tuple(recordings), labels
        )

    def _near(self, history: StoredHistory, labels: list[Label]) -> list[Label]:
        """Leave out labels whose dates must be wrong. Training would run on to the last one's end."""
        if history.start is None or history.end is None:
            return labels
        check_span(history.start, history.end, "The history runs")
        first, last = (
            history.end - MAX_YEARS * 366 * DAY,
            history.end + MAX_DAYS_AFTER_HISTORY * DAY,
        )
        near = []
        for number, label in enumerate(labels, 1):
            if first <= label.start and label.end <= last:
                near.append(label)
            else:
                self.problems.note(Fault.OUTSIDE, "label", number, in_words(label))
        if labels and not near:
            raise InputError(
                f"Every label lies far outside the history, such as {in_words(labels[0])}. Is the year wrong?"
            )
        return near

    def _check_times(self, history: StoredHistory, labels: list[Label]) -> None:
        times = [time for time in (history.start, history.end) if time is not None]
        times += [time for label in labels for time in (label.start, label.end)]
        if times:
            check_span(min(times), max(times), "The history and labels run")
        else:
            self.problems.refuse_if_damaged()
        local = max((clock.first_local for clock in self._clocks), default="")
        if (
            local
            and not (self.zone or self.options.default_zone)
            and any(clock.saw_offset for clock in self._clocks)
        ):
            raise InputError(
                f"{local} has no time zone, but other times have one. Pass --time-zone with the zone that it is in, such as Europe/Paris or UTC."
            )

    def _placed(self) -> list[EntityRow]:
        rows = list(self.rows.values())
        if not rows:
            self.problems.refuse_if_damaged()
            raise InputError(f"{self._path} holds no changes of any entity.")
        if any(row.entity().area for row in rows):
            return rows
        if not self.options.need_areas:
            return [replace(row, area=WHOLE_HOME) for row in rows]
        if self._listed is not None:
            raise InputError("No entity has an area. Fill in the area column of the entities file.")
        raise InputError(
            "This source names no rooms. Write an entities file with\n"
            f"  home-activity entities {shlex.quote(str(self._path))} --out entities.csv\n"
            "then fill in its area column, and pass --entities entities.csv."
        )
