"""Whether the mistakes that the user corrected would be made again by the present model."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from ..occupancy.states import kind_of_activity
from ..parameters import preview as params
from ..subjects import Part, Subject
from ..types.answers import EMPTY
from ..types.home import AWAY, OTHER, SLEEPING, Label
from ..types.timeline import Episode
from .track import Spell
from .week import Week


class Corrections(NamedTuple):
    """Of the latest corrections that the model has `learnt`, how many are `mended`."""

    learnt: int
    mended: int
    waiting: int
    """How many were given after the model was trained."""


def try_corrections(
    week: Week, labels: Sequence[Label], recognised: Mapping[str, Sequence[Episode]]
) -> Corrections:
    """Count the week's corrections: the labels that name a room, or go against the `recognised`."""
    found: list[tuple[Label, bool]] = []
    for label in sorted(labels, key=lambda label: -label.given):
        if label.start >= week.start and len(found) < params.LATEST_CORRECTIONS:
            episodes = (
                x.within(label.start, label.end) for x in recognised.get(label.resident, ())
            )
            if (is_mended := _is_mended(week, label, _mostly(episodes))) is not None:
                found.append((label, is_mended))
    learnt = [is_mended for label, is_mended in found if label.given <= week.model.until]
    return Corrections(len(learnt), sum(learnt), len(found) - len(learnt))


def _is_mended(week: Week, label: Label, then: str | None) -> bool | None:
    """Return `None` for a label that corrected nothing. `then` is what was recognised at the time."""
    room = week.shown.get(Subject(Part.AREA, label.area))
    if room and label.activity not in (AWAY, SLEEPING):
        spells = room.spells(label.start, label.end - 1)
        return all(spell.activity not in (EMPTY, SLEEPING) for spell in spells)
    track = week.shown.get(Subject(Part.PERSON, label.resident))
    if track is None or then in (None, label.activity):
        return None
    now = _mostly(track.spells(label.start, label.end))
    if now is None or now == then or then == OTHER:  # What was missed has to be found.
        return now == label.activity
    return kind_of_activity(now) == kind_of_activity(label.activity)


def _mostly(stretches: Iterable[Episode | Spell]) -> str | None:
    """Return the activity that took the most time."""
    seconds = Counter[str | None]()
    for one in stretches:
        seconds[one.activity] += max(round(one.end - one.start), 0)
    return max(+seconds, key=seconds.__getitem__, default=None)
