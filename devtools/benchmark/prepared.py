"""The large home's archive and model, each made once in a run."""

from dataclasses import replace
from itertools import groupby
from pathlib import Path

from custom_components.home_activity.coordinator import Coordinator
from custom_components.home_activity.engine.model import Model
from custom_components.home_activity.engine.training.train import train
from custom_components.home_activity.engine.types.home import DAY
from custom_components.home_activity.formats.archive import archived_days, extend_day, read_day
from custom_components.home_activity.formats.history import ArchiveHistory
from custom_components.home_activity.formats.model_json import dumps, loads
from custom_components.home_activity.formats.paths import ARCHIVE, DATA_FOLDER
from custom_components.home_activity.formats.span import DAY_TICKS, Span, to_tick

from .figures import Job, in_new_process
from .large_home import LargeHome


def archived(job: Job, large: LargeHome) -> ArchiveHistory:
    """Return a home's history as a retrain reads it: from the archive's files."""
    folder = _folder(job, large)
    if not folder.exists():
        in_new_process(_write_archive, folder, large.days, len(large.home.entities))
    return ArchiveHistory(folder, large.home.entities)


def copy_archive(
    job: Job, large: LargeHome, coordinator: Coordinator, days: int, days_later: int = 0
) -> None:
    """Give a running integration the first `days` of a home's history."""
    archived(job, large)
    sources = {entity.id: entity.entity_id for entity in coordinator.home.entities}
    target = Path(coordinator.hass.config.path(DATA_FOLDER, ARCHIVE))
    folder, shift = _folder(job, large), days_later * DAY_TICKS
    for day in archived_days(folder)[:days]:
        (span,) = read_day(folder, day)
        ticks = [tick + shift for tick in span.ticks]
        span = replace(span, start=span.start + shift, end=span.end + shift, ticks=ticks)
        extend_day(target, day + days_later, [span.selected(sources)])


def _folder(job: Job, large: LargeHome) -> Path:
    return job.folder / f"archive-{large.days}-{len(large.home.entities)}"


def train_large(job: Job) -> Model:
    """Train on the large home, and keep the model for other rows."""
    large = LargeHome(job.days)
    model = train(large.home, archived(job, large), large.labels).model
    (job.folder / "model.json").write_text(dumps(model), encoding="utf-8")
    return model


def large_model(job: Job) -> Model:
    """Return the large home's model."""
    path = job.folder / "model.json"
    return loads(path.read_text(encoding="utf-8")) if path.exists() else train_large(job)


def _write_archive(folder: Path, days: int, size: int) -> None:
    large = LargeHome(days, entities=size)
    units = {entity.id: entity.unit for entity in large.home.entities}
    opening = dict.fromkeys(units, "unknown")
    for day, changes in groupby(large, key=lambda change: int(change[0] // DAY)):
        times, entities, states = map(list, zip(*changes, strict=True))
        start, ticks = day * DAY_TICKS, list(map(to_tick, times))
        span = Span(start, start + DAY_TICKS, units, opening, ticks, entities, states)
        extend_day(folder, day, [span])
        opening = opening | dict(zip(entities, states, strict=True))
