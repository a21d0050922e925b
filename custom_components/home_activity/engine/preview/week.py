"""Replay past days once, at every step of caution, and keep what the sensors would have shown.

Gathering the evidence is the same for every step, so one `Recogniser` feeds a `Decoder` for each.
The user's labels take no part: each moment has only the states that were known then.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

from ..decoder.caution import STEPS, Caution
from ..decoder.decoder import Decoder
from ..meaning.roles import Role
from ..meaning.sensors import sensors_of
from ..model import Model
from ..progress import Progress
from ..recogniser import Recogniser
from ..subjects import Part, Subject
from ..types.answers import EMPTY, Answer, Snapshot
from ..types.home import DAY, HOUR, OTHER, Change, History, Home
from ..types.timeline import starting_at
from .hindsight import Hindsight, look_back
from .track import Track

ROOMS, SLEEP, AWAY_SETTING = SETTINGS = ("rooms", "sleep", "away")
"""The fields of `Caution` that hold a step."""

WARM_UP, _DECODER_WARM_UP = 3 * DAY, 12 * HOUR
"""How much history before the first day brings the model to where it would have been."""

type Run = dict[Subject, Track]


def step_of(caution: Caution, setting: str, area: str = "") -> str:
    """Return the step of one of the `SETTINGS`. For rooms, an `area` may have its own."""
    step: str = getattr(caution, setting)
    return caution.areas.get(area, step) if setting == ROOMS else step


def motion_sensors(home: Home) -> dict[str, list[str]]:
    """Return by area the ids of the entities that can switch its lights. A bed or a sofa cannot."""
    found = defaultdict[str, list[str]](list)
    for sensor in sensors_of(home):
        if sensor.role is Role.MOTION and sensor.entity.domain == "binary_sensor":
            found[sensor.entity.place].append(sensor.entity.id)
    return dict(found)


@dataclass(frozen=True, slots=True, eq=False)
class Week:
    """What a model would have shown from `start` to `end`. The tracks begin a little earlier."""

    model: Model
    caution: Caution
    start: float
    end: float
    shown: Run
    """With the `caution`."""
    variants: dict[tuple[str, str], Run]
    """With one setting at another step, by the setting and the step."""
    motion: dict[str, Track]
    """The motion sensors' states, by entity."""
    hindsight: Hindsight

    def run(self, setting: str | None, step: str | None, area: str = "") -> Run:
        """Return what would have been shown with one setting at a step."""
        if setting is None or step in (None, step_of(self.caution, setting, area)):
            return self.shown
        return self.variants[setting, str(step)]


class _Recorder:
    """Writes one decoder's snapshots into tracks."""

    def __init__(self) -> None:
        self._tracks = {part: defaultdict[str, Track](Track) for part in Part}
        self._latest = Snapshot(0.0)

    def note(self, snapshot: Snapshot) -> None:
        before, self._latest, time = self._latest, snapshot, snapshot.time
        self._note(time, self._tracks[Part.PERSON], before.answers, snapshot.answers)
        self._note(time, self._tracks[Part.AREA], before.areas, snapshot.areas)
        if mode := snapshot.mode:
            self._tracks[Part.MODE][""].add(time, mode.activity, 0, mode.since)

    def until(self, end: float) -> Run:
        return {
            Subject(part, key): track.until(end)
            for part, own in self._tracks.items()
            for key, track in own.items()
        }

    @staticmethod
    def _note(
        time: float, tracks: dict[str, Track], old: dict[str, Answer], new: dict[str, Answer]
    ) -> None:
        for key, answer in new.items():
            if answer is not old.get(key):
                # No recipe waits for these two to be sure, and they would be most of the rows.
                sure = 0 if answer.activity in (EMPTY, OTHER) else answer.confidence
                tracks[key].add(time, answer.activity, sure, answer.since)


class WeekReplay:
    """Makes a `Week` in parts, so that its first days show early and other work can take turns.

    The `history` should begin `WARM_UP` before the `start`.
    """

    def __init__(
        self, model: Model, caution: Caution, history: History, start: float, end: float
    ) -> None:
        self._model, self._caution, self._history = model, caution, history
        self._start, self._end = start, end
        self._motion = {k: Track() for own in motion_sensors(model.home).values() for k in own}
        self._recogniser, self._shown = Recogniser(model, caution), _Recorder()
        self._others: list[tuple[Decoder, _Recorder]] = []
        self._variants: dict[tuple[str, str], _Recorder] = {}
        for setting in SETTINGS:
            for step in STEPS:
                areas = {} if setting == ROOMS else caution.areas
                variant = replace(caution, **{setting: step, "areas": areas})  # type: ignore[arg-type]
                recorder = self._shown if variant == caution else _Recorder()
                self._variants[setting, step] = recorder
                if recorder is not self._shown:
                    self._others.append((Decoder(model, variant), recorder))
        self._progress = Progress()
        self._hindsight: Hindsight | None = None
        self._snapshots = self._recogniser.replay(
            self._changes(), end, start - _DECODER_WARM_UP, between=True
        )

    def advance(self, until: float, progress: Progress) -> Week:
        """Replay up to a time, and return the week so far."""
        self._progress, end = progress, self._end
        if self._hindsight is None:
            recent = starting_at(progress.track(self._history), self._start - _DECODER_WARM_UP)
            self._hindsight = look_back(self._model, recent, end, progress)
        for snapshot in self._snapshots:
            progress.tick()
            self._shown.note(snapshot)
            if evidence := self._recogniser.evidence:
                for decoder, recorder in self._others:
                    recorder.note(decoder.decide(evidence))
            if snapshot.time > until:
                end = snapshot.time
                break
        return Week(
            self._model,
            self._caution,
            self._start,
            end,
            self._shown.until(end),
            {key: recorder.until(end) for key, recorder in self._variants.items()},
            {key: track.until(end) for key, track in self._motion.items()},
            self._hindsight,
        )

    def _changes(self) -> Iterator[Change]:
        for count, change in enumerate(self._history):
            if not count % 256:  # The warm-up gives no snapshots, and has to be cancellable too.
                self._progress.tick()
            if change[1] in self._motion and change[0] <= self._end:
                self._motion[change[1]].add(change[0], change[2], 0, change[0])
            yield change
