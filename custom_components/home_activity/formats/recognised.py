"""What was recognised and which gates were open: a JSON file of runs for each UTC day.

The day that is not over has a journal, whose records are like the file.
"""

import logging
from bisect import bisect_left, bisect_right, insort
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import batched, chain
from operator import itemgetter
from pathlib import Path

from ..engine.types.answers import Snapshot
from ..engine.types.home import HOUSEHOLD, MINUTE
from ..engine.types.timeline import Episode, append_episode
from .files import FormatError, day_path, parse_document, parsing, stored_days, write_document
from .journal import JOURNAL, append_record, read_lines

VERSION = 1
SUFFIX = ".json"

_LOGGER = logging.getLogger(__name__)

type Opening = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Recognised:
    """Episodes by resident, and by area the start and end of each opening of its gate."""

    episodes: dict[str, list[Episode]] = field(default_factory=dict)
    gates: dict[str, list[Opening]] = field(default_factory=dict)

    @classmethod
    def from_minutes(cls, snapshots: Mapping[int, Snapshot]) -> Recognised:
        """Return the log of snapshots, which are given by the start of their minute."""
        log = Recognised()
        for start, snapshot in sorted(snapshots.items()):
            for resident, answer in snapshot.answers.items():
                if answer.activity is not None:
                    episode = Episode(start, start + MINUTE, answer.activity, answer.confidence)
                    append_episode(log.episodes.setdefault(resident, []), episode)
            for area in snapshot.forwarded:
                log.gates.setdefault(area, []).append((start, start + MINUTE))
        return Recognised(log.episodes, {key: _join_openings(x) for key, x in log.gates.items()})

    def clipped(self, start: float, end: float) -> Recognised:
        """Return the part from `start` up to `end`."""
        episodes = {
            resident: [
                each.within(start, end) for each in lane if each.start < end and start < each.end
            ]
            for resident, lane in self.episodes.items()
        }
        gates = {
            area: [(max(a, start), min(b, end)) for a, b in lane if a < end and start < b]
            for area, lane in self.gates.items()
        }
        return Recognised(episodes, gates)


def joined(parts: Iterable[Recognised]) -> Recognised:
    """Put parts together, making one of runs that touch.

    Of two that answer for a resident in the same minute, the earlier part wins. A minute's gates
    come from the part that answers for the household.
    """
    episodes: defaultdict[str, list[Episode]] = defaultdict(list)
    gates: defaultdict[str, list[Opening]] = defaultdict(list)
    logged: defaultdict[str, list[Opening]] = defaultdict(list)
    for part in parts:
        for area, openings in part.gates.items():
            gates[area] += (x for each in openings for x in _unlogged(*each, logged[HOUSEHOLD]))
        for resident, lane in part.episodes.items():
            for each in lane:
                for start, end in _unlogged(each.start, each.end, logged[resident]):
                    episodes[resident].append(each.within(start, end))
                    insort(logged[resident], (start, end))
    whole = Recognised({}, {area: _join_openings(lane) for area, lane in gates.items() if lane})
    for resident, lane in episodes.items():
        for each in sorted(lane, key=lambda episode: episode.start):
            append_episode(whole.episodes.setdefault(resident, []), each)
    return whole


def _unlogged(start: float, end: float, logged: list[Opening]) -> list[Opening]:
    """Return the parts of a period outside the `logged` ones, which are sorted and apart."""
    first, last = bisect_right(logged, start, key=itemgetter(1)), bisect_left(logged, (end,))
    edges = [start, *chain.from_iterable(logged[first:last]), end]
    return [(a, b) for a, b in batched(edges, 2, strict=True) if a < b]


def _join_openings(openings: Iterable[Opening]) -> list[Opening]:
    runs: list[Opening] = []
    for start, end in sorted(openings):
        if runs and runs[-1][1] >= start:
            runs[-1] = runs[-1][0], max(runs[-1][1], end)
        else:
            runs.append((start, end))
    return runs


def logged_days(folder: Path) -> list[int]:
    """Return the days that have a file or a journal, oldest first."""
    return stored_days(folder, SUFFIX, JOURNAL)


def read_recognised(folder: Path, day: int) -> Recognised:
    """Return a day's log, from its file and its journal. What is missing or damaged is blank."""
    path, journal = day_path(folder, day, SUFFIX), day_path(folder, day, JOURNAL)
    # The journal first: if it is deleted in between, its minutes are in the file by then.
    recent = [_parse(line, journal) for line in read_lines(journal)]
    stored = _parse(path.read_bytes(), path) if path.exists() else Recognised()
    return joined([stored, *recent]) if recent else stored


def _parse(text: bytes, path: Path) -> Recognised:
    try:
        with parsing(path):
            document = parse_document(text, VERSION, path)
            episodes = {
                resident: [Episode(int(a), int(b), str(what), float(p)) for a, b, what, p in lane]
                for resident, lane in document["episodes"].items()
            }
            gates: dict[str, list[Opening]] = {
                area: [(int(start), int(end)) for start, end in lane]
                for area, lane in document["gates"].items()
            }
    except FormatError as error:
        _LOGGER.warning("%s That part of the timeline is empty", error)
        return Recognised()
    return Recognised(episodes, gates)


def append_recognised(folder: Path, day: int, log: Recognised) -> None:
    """Add some minutes to a day's journal."""
    append_record(day_path(folder, day, JOURNAL), VERSION, **_content(log))


def write_recognised(folder: Path, day: int, log: Recognised) -> None:
    """Store a day's whole log, in place of its file and its journal."""
    write_document(day_path(folder, day, SUFFIX), VERSION, **_content(log))
    day_path(folder, day, JOURNAL).unlink(missing_ok=True)


def _content(log: Recognised) -> dict[str, object]:
    episodes = {
        resident: [(x.start, x.end, x.activity, round(x.confidence, 4)) for x in lane]
        for resident, lane in log.episodes.items()
    }
    return {"episodes": episodes, "gates": log.gates}
