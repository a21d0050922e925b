"""What every reader takes and gives."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from custom_components.home_activity.engine.types.home import Home, Label

from .changes import StoredHistory
from .problems import Problem, Problems

type DateOrder = Literal["dmy", "mdy"]


@dataclass(frozen=True, slots=True)
class ReadOptions:
    """How to read a source. `entities`, `labels` and `time_zone` overrule what it says itself.

    `default_zone` serves where it says nothing. Without `need_areas`, a source
    that names no rooms has all its entities in one area. `key` opens a backup.
    """

    format: str | None = None
    entities: Path | None = None
    labels: Path | None = None
    time_zone: str | None = None
    default_zone: str | None = None
    date_order: DateOrder | None = None
    key: str | None = field(default=None, repr=False)
    need_areas: bool = True
    progress: Callable[[float], None] = lambda _: None
    on_problem: Callable[[Problem], object] = lambda _: None


@dataclass(frozen=True, slots=True)
class TaggedEvent:
    """A sensor event, and each (resident, activity) that it is put down to."""

    time: float
    entity: str
    state: str
    tasks: tuple[tuple[str, str], ...]


@dataclass(frozen=True, slots=True)
class Recording:
    """One sitting of a dataset that is labelled event by event."""

    name: str
    start: float
    end: float
    events: tuple[TaggedEvent, ...]


@dataclass(frozen=True, slots=True)
class Source:
    """A home, read. An entity's id is its entity id; an area's or a resident's is its name.

    `labels` are what counts of the `given_labels`, which are as the source has them.
    """

    format: str
    home: Home
    history: StoredHistory
    labels: list[Label]
    problems: Problems
    recordings: tuple[Recording, ...] = ()
    given_labels: Sequence[Label] = ()
