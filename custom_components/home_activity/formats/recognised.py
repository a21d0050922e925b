"""What was recognised and which gates were open: a JSON file of runs for each UTC day."""

import logging
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from ..engine.types.answers import Decision
from ..engine.types.home import HOUSEHOLD, MINUTE
from ..engine.types.timeline import Episode
from .files import FormatError, day_path, parse_document, parsing, write_document

VERSION = 1
SUFFIX = ".json"

_LOGGER = logging.getLogger(__name__)

type Opening = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Recognised:
    """Episodes by resident, and by area the start and end of each opening of its gate."""

    episodes: dict[str, list[Episode]] = field(default_factory=dict)
    gates: dict[str, list[Opening]] = field(default_factory=dict)

    def with_minutes(self, decisions: Mapping[int, Decision]) -> Recognised:
        """Add decisions, by the start of their minute, for whoever has nothing logged in it."""
        logged = {
            (resident, minute)
            for resident, lane in self.episodes.items()
            for episode in lane
            for minute in range(int(episode.start), int(episode.end), MINUTE)
        }
        new = Recognised()
        for start, decision in decisions.items():
            for resident, answer in decision.answers.items():
                if answer.activity is not None and (resident, start) not in logged:
                    episode = Episode(start, start + MINUTE, answer.activity, answer.confidence)
                    new.episodes.setdefault(resident, []).append(episode)
            if (HOUSEHOLD, start) not in logged:
                for area in decision.forwarded:
                    new.gates.setdefault(area, []).append((start, start + MINUTE))
        return joined([self, new])

    def clipped(self, start: float, end: float) -> Recognised:
        """Return the part from `start` up to `end`."""
        episodes = {
            resident: [
                replace(each, start=max(each.start, start), end=min(each.end, end))
                for each in lane
                if each.start < end and start < each.end
            ]
            for resident, lane in self.episodes.items()
        }
        gates = {
            area: [(max(a, start), min(b, end)) for a, b in lane if a < end and start < b]
            for area, lane in self.gates.items()
        }
        return Recognised(episodes, gates)


def joined(parts: Iterable[Recognised]) -> Recognised:
    """Put parts together, making one of runs that touch."""
    whole = Recognised()
    for part in parts:
        for resident, episodes in part.episodes.items():
            whole.episodes.setdefault(resident, []).extend(episodes)
        for area, openings in part.gates.items():
            whole.gates.setdefault(area, []).extend(openings)
    return Recognised(
        {resident: _join_episodes(lane) for resident, lane in whole.episodes.items()},
        {area: _join_openings(lane) for area, lane in whole.gates.items()},
    )


def _join_episodes(episodes: Iterable[Episode]) -> list[Episode]:
    runs: list[Episode] = []
    for new in sorted(episodes, key=lambda episode: episode.start):
        if runs and runs[-1].end == new.start and runs[-1].activity == new.activity:
            old = runs.pop()
            share = (new.end - new.start) / (new.end - old.start)
            mean = old.confidence + share * (new.confidence - old.confidence)
            new = replace(new, start=old.start, confidence=mean)
        runs.append(new)
    return runs


def _join_openings(openings: Iterable[Opening]) -> list[Opening]:
    runs: list[Opening] = []
    for start, end in sorted(openings):
        if runs and runs[-1][1] >= start:
            runs[-1] = runs[-1][0], max(runs[-1][1], end)
        else:
            runs.append((start, end))
    return runs


def read_recognised(folder: Path, day: int) -> Recognised:
    """Return a day's log, which is empty if its file is missing or damaged."""
    path = day_path(folder, day, SUFFIX)
    if not path.exists():
        return Recognised()
    try:
        with parsing(path):
            document = parse_document(path.read_bytes(), VERSION, path)
            episodes = {
                resident: [Episode(int(a), int(b), str(what), float(p)) for a, b, what, p in lane]
                for resident, lane in document["episodes"].items()
            }
            gates: dict[str, list[Opening]] = {
                area: [(int(start), int(end)) for start, end in lane]
                for area, lane in document["gates"].items()
            }
    except FormatError as error:
        _LOGGER.warning("%s That day's timeline is empty", error)
        return Recognised()
    return Recognised(episodes, gates)


def write_recognised(folder: Path, day: int, log: Recognised) -> None:
    """Store a day's log."""
    episodes = {
        resident: [(x.start, x.end, x.activity, round(x.confidence, 4)) for x in lane]
        for resident, lane in log.episodes.items()
    }
    write_document(day_path(folder, day, SUFFIX), VERSION, episodes=episodes, gates=log.gates)
