"""Write a home folder: the format that homes are exchanged in."""

import csv
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from itertools import chain, count
from pathlib import Path
from typing import IO

from ..engine.meaning.states import number
from ..engine.types.home import Area, History, Home, Label, Resident
from .files import iso_time, replacing

VERSION = 1

_FORMULA = re.compile(r"'*[=+\-@\t\r]")
_EXPORTED_TIME = re.compile(r"[\d-]+T[\d:]+(\.\d{6})?\+00:00")
COMMA_NUMBER = re.compile(r"[-+]?\d[\d.]*,\d[\d.,]*")
"""What a spreadsheet can make of a number, and an import therefore refuses."""

ENTITY_COLUMNS = (
    "entity_id,area,device_class,unit,name,state_class,area_kind,resident,area_icon,"
    "role,device,integration,icon,members"
)


def escape(cell: str) -> str:
    """Keep a spreadsheet from running text as a formula."""
    return f"'{cell}" if _FORMULA.match(cell) and number(cell) is None else cell


def unescape(cell: str) -> str:
    """Undo `escape`."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def is_sliver(start: str, end: str) -> bool:
    """Say whether a label's cells are those that 0.2.0 exported for one under a microsecond long."""
    return start == end and bool(_EXPORTED_TIME.fullmatch(start))


def unique_names(things: Iterable[Area | Resident]) -> dict[str, str]:
    """Return by id the name that a home folder uses, numbered where two are alike."""
    names: dict[str, str] = {}
    for thing in things:
        taken = {name.casefold() for name in names.values()}
        plain = thing.name.strip() or thing.id
        choices = chain([plain], (f"{plain} {suffix}" for suffix in count(2)))
        names[thing.id] = next(name for name in choices if name.casefold() not in taken)
    return names


def write_home_folder(folder: Path, home: Home, history: History, labels: Iterable[Label]) -> int:
    """Write a home in bounded memory, and return the number of changes.

    No file is replaced before all have been written.
    """
    entity_ids = {entity.id: entity.entity_id for entity in home.entities}
    residents, areas = unique_names(home.residents), unique_names(home.areas)
    # From a sensor with a unit, such text counts as missing.
    measuring = {entity.id for entity in home.entities if entity.unit}
    changes = (
        (
            entity_ids[entity],
            "unknown" if entity in measuring and COMMA_NUMBER.fullmatch(state) else state,
            iso_time(time),
        )
        for time, entity, state in history
        if entity in entity_ids
    )
    label_rows = (
        (
            iso_time(label.start),
            iso_time(label.end),
            label.activity,
            residents.get(label.resident, label.resident),
            entity_ids.get(label.source, ""),
            "" if label.weight == 1 else repr(label.weight),
            iso_time(label.given) if label.given else "",
            areas.get(label.area, label.area),
        )
        for label in labels
    )
    with ExitStack() as stack:
        about, entities, labelled, changed = (
            stack.enter_context(replacing(folder / name))
            for name in ("home.json", "entities.csv", "labels.csv", "history.csv")
        )
        facts = {
            "version": VERSION,
            "time_zone": home.time_zone,
            "residents": [*residents.values()],
        }
        print(json.dumps(facts, indent=2), file=about, flush=True)
        write_table(entities, ENTITY_COLUMNS, entity_rows(home))
        write_table(labelled, "start,end,activity,resident,source,weight,given,area", label_rows)
        return write_table(changed, "entity_id,state,last_changed", changes)


def entity_rows(home: Home) -> Iterator[Sequence[str]]:
    """Yield the cells of entities.csv, not yet escaped."""
    residents = unique_names(home.residents)
    areas = {area.id: area for area in home.areas}
    area_names = unique_names(home.areas)
    entity_ids = {entity.id: entity.entity_id for entity in home.entities}
    people = {resident.person: resident.id for resident in home.residents}
    for entity in home.entities:
        area, room = (areas.get(key, Area("", "")) for key in (entity.area, entity.place))
        yield (
            entity.entity_id,
            area_names.get(entity.place, ""),
            entity.device_class,
            entity.unit,
            entity.name,
            entity.state_class,
            room.kind,
            residents.get(people.get(entity.id, area.resident), ""),
            room.icon,
            entity.role,
            entity.device,
            entity.integration,
            entity.icon,
            "|".join(entity_ids[key] for key in entity.members if key in entity_ids),
        )


def write_table(file: IO[str], header: str, rows: Iterable[Sequence[str]]) -> int:
    """Write a CSV table whose cells are escaped, and return the number of rows."""
    writer = csv.writer(file)
    writer.writerow(header.split(","))
    written = 0
    for row in rows:
        writer.writerow(map(escape, row))
        written += 1
    file.flush()
    return written
