"""`home-activity predict`: replay a source through a model, as the live sensor would."""

import argparse
import csv
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from custom_components.home_activity.engine.decoder.caution import NORMAL, STEPS, Caution
from custom_components.home_activity.engine.model import Model
from custom_components.home_activity.engine.recogniser import Recogniser
from custom_components.home_activity.engine.types.answers import Snapshot
from custom_components.home_activity.engine.types.home import HOUR, HOUSEHOLD, Change, Home
from custom_components.home_activity.formats import model_json
from custom_components.home_activity.formats.files import iso_time
from custom_components.home_activity.formats.home_folder import escape, unique_names
from custom_components.home_activity.formats.units import convert, convertible

from ..console import count, progress_bar, say, warn
from ..errors import InputError
from ..output import replacing
from ..readers import Source
from ..readers.files import read_text
from ..readers.limits import check_span
from ..readers.times import Clock, time_zone
from .source import add_source_arguments, describe, load_source

COLUMNS = [
    "time",
    "resident",
    "activity",
    "confidence",
    "forwarded",
    "ongoing",
    "areas",
    "mode",
    "area",
]
_UNSEEN = "unavailable"
_SEPARATORS = str.maketrans("|=", "/-")


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the command's arguments."""
    add_source_arguments(parser)
    parser.add_argument(
        "--model", type=Path, required=True, metavar="FILE", help="a model from `train`"
    )
    parser.add_argument(
        "--until", metavar="TIME", help="when the rows end (default: the last event)"
    )
    parser.add_argument(
        "--caution",
        choices=STEPS,
        default=NORMAL,
        help="how careful to be with empty, sleeping, night and away",
    )
    parser.add_argument(
        "--out", type=Path, required=True, metavar="FILE", help="the CSV file to write"
    )


def run(args: argparse.Namespace) -> None:
    """Replay, and write the predictions."""
    model = model_json.loads(read_text(args.model))
    with replacing(args.out) as file:
        source = load_source(args, need_areas=False, default_zone=model.home.time_zone)
        say(describe(source))
        if source.home.time_zone != model.home.time_zone:
            model = model.rebound(replace(model.home, time_zone=source.home.time_zone))
        start, until = _span(source, args)
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(COLUMNS)
        written = 0
        with progress_bar("Predicting") as advance:
            snapshots = _snapshots(
                Recogniser(model, Caution(args.caution, args.caution, args.caution)),
                _History(source, model),
                until,
                lambda time: advance((time - start) / max(until - start, 1)),
            )
            for row in rows(snapshots, model.home):
                writer.writerow(map(escape, row))
                written += 1
    say(f"Wrote {count(written, 'row')} to {args.out}")


def _span(source: Source, args: argparse.Namespace) -> tuple[float, float]:
    start, until = source.history.start, source.history.end
    if start is None or until is None:
        raise InputError("The source has no history to replay.")
    if args.until is not None:
        try:
            until = Clock("--until", time_zone(source.home.time_zone), args.date_order).seconds(
                args.until
            )
        except ValueError as error:
            raise InputError(f"--until: {error}. Write it like 2026-03-01T18:00:00Z.") from error
    if until < start:
        raise InputError(f"--until is before the history starts, at {iso_time(start)}.")
    check_span(start, until, "The predictions would run")
    return start, until


class _History:
    """A source's history under the model's ids, which are registry ids if Home Assistant trained it."""

    def __init__(self, source: Source, model: Model) -> None:
        self._history = source.history
        self._ids = {entity.entity_id: entity.id for entity in model.home.entities}
        used = set(model.inputs)
        inputs = [entity for entity in model.home.entities if entity.id in used]
        missing = [
            entity.entity_id for entity in inputs if entity.entity_id not in source.history.entities
        ]
        if missing and len(missing) == len(inputs):
            raise InputError(
                f"The source has none of the model's entities, such as {missing[0]}. Is the model for another home?"
            )
        if missing:
            warn(
                f"The source has no history for {count(len(missing), 'entity', 'entities')} that the model uses: {', '.join(missing)}"
            )
        units = {entity.entity_id: entity.unit for entity in source.home.entities}
        self._units: dict[str, tuple[str, str, str]] = {}
        for entity in inputs:
            if not convertible(unit := units.get(entity.entity_id, ""), entity.unit):
                raise InputError(
                    f"{entity.entity_id} is in {unit} here, but the model learned it in {entity.unit}. Train again."
                )
            if unit != entity.unit:
                self._units[entity.entity_id] = unit, entity.unit, entity.device_class

    def __iter__(self) -> Iterator[Change]:
        ids, units = self._ids, self._units
        for time, entity, state in self._history:
            if entity in ids:
                yield (
                    time,
                    ids[entity],
                    convert(state, *units[entity]) if entity in units else state,
                )


def _snapshots(
    recogniser: Recogniser, history: _History, until: float, reached: Callable[[float], None]
) -> Iterator[Snapshot]:
    """Yield what the sensors would show: at each whole minute, after each change, and at the end."""
    shown = None
    for shown in recogniser.replay(history, until, between=True):
        if not shown.time % HOUR:
            reached(shown.time)
        yield shown
    if shown is None or shown.time != until:
        yield replace(shown, time=until) if shown else recogniser.decide(until)


def rows(snapshots: Iterable[Snapshot], home: Home) -> Iterator[list[str]]:
    """Yield a resident's row whenever it would read differently, and everyone's at the end."""
    areas = {key: name.translate(_SEPARATORS) for key, name in unique_names(home.areas).items()}
    residents = {HOUSEHOLD: ""} | unique_names(home.residents)
    written: dict[str, list[str]] = {}
    unwritten: list[list[str]] = []
    time = 0.0
    for snapshot in snapshots:
        time, unwritten = snapshot.time, []
        forwarded = "|".join(areas[area] for area in snapshot.forwarded)
        states = (f"{areas[key]}={one.activity or _UNSEEN}" for key, one in snapshot.areas.items())
        mode = snapshot.mode.activity if snapshot.mode else None
        whole = ["|".join(sorted(snapshot.ongoing)), "|".join(states), mode or _UNSEEN]
        for resident, answer in snapshot.answers.items():
            cells = [
                residents[resident],
                answer.activity or _UNSEEN,
                f"{answer.confidence:.2f}",
                forwarded,
                *(whole if resident == HOUSEHOLD else ["", "", ""]),
                areas.get(answer.area or "", ""),
            ]
            if written.get(resident) == cells:
                unwritten.append(cells)
            else:
                written[resident] = cells
                yield [iso_time(time), *cells]
    for cells in unwritten:
        yield [iso_time(time), *cells]
