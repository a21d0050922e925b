"""Which runs of an automation were probably wrong, by the user's labels or else by hindsight."""

from collections.abc import Sequence
from enum import StrEnum, auto

from ..occupancy.states import IS_ASLEEP, IS_OUT, IS_UP, kind_of_activity
from ..parameters import preview as params
from ..subjects import Part
from ..types.home import AWAY, HOUSEHOLD, SLEEPING, Label
from ..words.precedence import what_counts
from .lights import DARK, FILM
from .recipes import Event, Recipe, What, track_of
from .week import Week, motion_sensors

_BEGINNINGS = (What.NIGHT, What.AWAY, What.STARTED)


class Doubt(StrEnum):
    """Why an event is taken for a mistake."""

    LABELLED = auto()
    HINDSIGHT = auto()


def correction(recipe: Recipe, event: Event) -> Label:
    """Return the label that says that an event was wrong. Its activity is empty if it takes asking."""
    least, most = params.CORRECTION
    start = event.time if event.what in (What.ON, What.OFF) else event.changed
    end = max(min(event.until, event.time + most), start + least)
    activity = "" if event.what in (What.ON, What.OFF, *_BEGINNINGS) else _about(recipe, event)
    return Label(start, end, activity, _head(recipe), area=recipe.area * (event.what is What.OFF))


class Doubts:
    """Judges the events of one recipe. `labels` are the user's, of the week."""

    def __init__(self, week: Week, recipe: Recipe, labels: Sequence[Label] = ()) -> None:
        self._week, self._recipe, self._labels = week, recipe, labels
        self._track = track_of(week, recipe)
        self._elsewhere = [
            week.motion[sensor]
            for area, sensors in motion_sensors(week.model.home).items()
            if area != recipe.area
            for sensor in sensors
        ]

    def of(self, event: Event) -> Doubt | None:
        """Return why an event is doubted, if it is. A label outranks hindsight either way."""
        if (is_wrong := self._by_labels(event)) is not None:
            return Doubt.LABELLED if is_wrong else None
        return Doubt.HINDSIGHT if self._by_hindsight(event) else None

    def _by_labels(self, event: Event) -> bool | None:
        """Say whether the labels show an event to be wrong, or return `None` if they do not tell."""
        recipe, time = self._recipe, event.time + 1e-3  # A stored label's times are rounded.
        if event.what is What.OFF:
            here = (x for x in self._labels if x.area == recipe.area)
            if dark := [x for x in here if x.start < event.until and x.end > time]:
                return any(x.activity not in (AWAY, *DARK) for x in dark)
        words = [label for label in self._labels if label.start <= time < label.end]
        answers, told = what_counts({}, words, self._week.model.home.residents)
        head = _head(recipe)
        if head not in told or (said := answers[head].activity) is None:
            return None
        if event.what is What.OFF:
            return None if kind_of_activity(said) == IS_UP else False
        if event.what is What.ON:
            # While someone is up, only a label that was made of this very event speaks against it.
            is_of_it = abs(told[head].start - event.time) < 1
            return told[head].resident == head and (is_of_it or kind_of_activity(said) != IS_UP)
        about = _about(recipe, event)
        # What one resident does says little of what the other does meanwhile.
        if told[head].resident != head and said != about and kind_of_activity(about) == IS_UP:
            return None
        return (said == about) != (event.what in _BEGINNINGS)

    def _by_hindsight(self, event: Event) -> bool:
        hindsight, time = self._week.hindsight, event.time
        if event.what is What.OFF:
            return self._left_someone_in_the_dark(event)
        kinds = hindsight.kinds[_head(self._recipe)]
        match event.what:
            case What.NIGHT | What.MORNING:
                asleep = hindsight.mean(kinds[:, IS_ASLEEP], time, params.NIGHT_AHEAD)
                right = asleep if event.what is What.NIGHT else 1 - asleep
            case What.AWAY:
                right = hindsight.mean(kinds[:, IS_OUT], time)
            case What.STARTED if self._recipe.area and self._recipe.activity == SLEEPING:
                right = 1 - hindsight.mean(kinds[:, IS_OUT], time)  # Others may be up.
            case What.STARTED:
                right = hindsight.mean(kinds[:, kind_of_activity(self._recipe.activity)], time)
            case _:
                return False  # These follow a movement, and hindsight knows no better.
        return 1 - right > params.DOUBTFUL

    def _left_someone_in_the_dark(self, event: Event) -> bool:
        """Say whether someone stirred in the room later, with no sign of having come in."""
        week, (shortest, longest) = self._week, params.DARK_TIME
        awake = week.hindsight.awake.get(self._recipe.area)
        return (
            awake is not None
            and shortest <= event.until - event.time < longest
            and event.until < week.end
            and self._track.at(event.time).activity != FILM
            and week.hindsight.mean(awake, event.time) > params.MAY_HAVE_STAYED
            and not any(
                spell.activity == "on"
                for track in self._elsewhere
                for spell in track.spells(event.until - params.WAY_IN, event.until)
            )
        )


def _head(recipe: Recipe) -> str:
    """Return whose labels speak of a recipe."""
    return recipe.subject.id if recipe.subject.part is Part.PERSON else HOUSEHOLD


def _about(recipe: Recipe, event: Event) -> str:
    """Return the activity that an event took to have begun or ended."""
    return recipe.activity or (SLEEPING if event.what in (What.NIGHT, What.MORNING) else AWAY)
