"""The entities file, and the home that its rows describe."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import astuple, dataclass, fields, replace
from itertools import count, takewhile

from custom_components.home_activity.engine.limits import check_limit
from custom_components.home_activity.engine.meaning.roles import NO_ROLE, ROLE_NAMES
from custom_components.home_activity.engine.meaning.room_names import (
    AREA_KINDS,
    combined,
    kinds_named,
)
from custom_components.home_activity.engine.types.home import Area, Entity, Home, Resident

from ..errors import InputError
from .files import File
from .names import LETTER, fold, spellings, tidy
from .problems import Fault, Problems
from .table import Table

_ENTITY_ID = re.compile(rf"({LETTER}+\.)?({LETTER}|-)+")
_BETWEEN_KINDS = re.compile("[|,;/&+]")


@dataclass(frozen=True, slots=True)
class EntityRow:
    """A row of the entities file."""

    entity_id: str
    area: str = ""
    device_class: str = ""
    unit: str = ""
    name: str = ""
    state_class: str = ""
    area_kind: str = ""
    resident: str = ""
    area_icon: str = ""
    role: str = ""
    device: str = ""
    integration: str = ""
    icon: str = ""
    members: str = ""

    def over(self, other: EntityRow) -> EntityRow:
        """Fill this row's empty cells from what a source says of the entity, except where it is."""
        filled = EntityRow(
            *(mine or theirs for mine, theirs in zip(astuple(self), astuple(other), strict=True))
        )
        place = (
            replace(self, area_kind=filled.area_kind, area_icon=filled.area_icon)
            if self.area == other.area
            else self
        )
        return replace(
            filled,
            entity_id=other.entity_id,
            area=self.area,
            area_kind=place.area_kind,
            area_icon=place.area_icon,
        )

    @property
    def owner(self) -> str:
        """The resident whose own entity it is, if anyone's."""
        return "" if self.entity_id.startswith("person.") else self.resident

    def entity(self) -> Entity:
        """Return the engine's entity. A resident's own has their name as its area, and may have a room."""
        return Entity(
            self.entity_id,
            self.entity_id,
            self.owner or self.area,
            self.name,
            self.device_class,
            self.unit,
            self.state_class,
            self.role,
            self.device,
            self.integration,
            self.icon,
            tuple(filter(None, map(str.strip, self.members.split("|")))),
            self.area if self.owner and fold(self.area) != fold(self.owner) else "",
        )


COLUMNS = [column.name for column in fields(EntityRow)]


def read_entities(file: File, problems: Problems) -> list[EntityRow]:
    """Return the file's rows, one for each entity."""
    rows: dict[str, EntityRow] = {}
    kinds: dict[str, tuple[str, int]] = {}
    for line, cells in Table(file, COLUMNS[:2], COLUMNS[2:]).rows(problems):
        row = EntityRow(*map(tidy, cells))
        row = replace(
            row,
            entity_id=row.entity_id.lower(),
            device_class=fold(row.device_class),
            state_class=fold(row.state_class),
            role=fold(row.role),
            integration=fold(row.integration),
            members=row.members.lower(),
        )
        if not _ENTITY_ID.fullmatch(row.entity_id):
            problems.note(Fault.DAMAGED, file.name, line, f"{cells[0]!r} is not an entity id")
            continue
        row = _with_known_choices(row, f"{file.name}:{line}")
        if row.area and row.area_kind:
            kind, first = kinds.setdefault(fold(row.area), (row.area_kind, line))
            if set(kind.split("|")) != set(row.area_kind.split("|")):
                raise InputError(
                    f"{file.name}:{line}: the area_kind of {row.area} is {row.area_kind} here, and {kind} on line {first}. Give all its rows the same, or leave the others empty."
                )
        if rows.setdefault(row.entity_id, row) != row:
            raise InputError(
                f"{file.name}:{line}: {row.entity_id} is listed twice, with different details. Keep one row."
            )
        check_limit("entities", len(rows))
    if not rows:
        raise InputError(f"{file.name} lists no entities.")
    return list(rows.values())


def _with_known_choices(row: EntityRow, where: str) -> EntityRow:
    """Refuse a role or a kind that does not exist. A kind may be any name of such a room."""
    if row.role not in ("", NO_ROLE, *ROLE_NAMES):
        raise InputError(
            f"{where}: {row.role!r} is not a role. Use {NO_ROLE}, or one of {', '.join(ROLE_NAMES)}."
        )
    kinds: list[str] = []
    for part in filter(None, map(fold, map(str.strip, _BETWEEN_KINDS.split(row.area_kind)))):
        if not (named := (part,) if part in AREA_KINDS else kinds_named(part.replace("_", " "))):
            raise InputError(
                f"{where}: {part!r} is not an area_kind. Use one of {', '.join(AREA_KINDS)}, or several joined by |."
            )
        kinds += named
    return replace(row, area_kind="|".join(combined(kinds)))


def has_device_classes(file: File) -> bool:
    """Tell whether the file has a column for them, in which an empty cell means that there is none."""
    return "device_class" in Table(file, COLUMNS[:2], COLUMNS[2:]).present


def build_home(rows: Sequence[EntityRow], residents: Iterable[str], time_zone: str) -> Home:
    """Return the home. `residents` are those whom the rows need not name."""
    people = dict.fromkeys(sorted(filter(None, {*residents, *(row.resident for row in rows)})), "")
    area_names = spellings(row.area for row in rows)
    rows = [replace(row, area=area_names[row.area]) for row in rows]
    places: dict[str, list[EntityRow]] = {}
    for row in rows:
        places.setdefault(row.area, []).append(row)
    heads = {name: _head_of(name, places) for name in people}
    entities, areas = [], dict[str, Area]()
    for row in rows:
        area = heads[row.owner] if row.owner else row.area
        entity = replace(row.entity(), area=area, room="" if row.area == area else row.area)
        entities.append(entity)
        if entity.domain == "person" and row.resident:
            people[row.resident] = entity.id
        for name in filter(None, (entity.area, entity.room)):
            if name not in areas:
                owner = next((resident for resident in heads if heads[resident] == name), "")
                areas[name] = _area(name, places.get(name, ()), owner)
    return Home(
        tuple(entities),
        tuple(areas.values()),
        tuple(Resident(name, name, person) for name, person in people.items()),
        time_zone,
    )


def _head_of(resident: str, places: Mapping[str, Sequence[EntityRow]]) -> str:
    """Return the area for a resident's own entities: their name, numbered if a room has that too."""
    spelt = {fold(name): name for name in places}
    names = (f"{resident} {number}" if number > 1 else resident for number in count(1))
    taken = [spelt[fold(name)] for name in takewhile(lambda name: fold(name) in spelt, names)]
    if taken and all(row.resident == resident for row in places[taken[-1]]):
        return taken[-1]
    return f"{resident} {len(taken) + 1}" if taken else resident


def _area(name: str, rows: Sequence[EntityRow], resident: str) -> Area:
    kind = next((row.area_kind for row in rows if row.area_kind), "")
    return Area(name, name, kind, max((row.area_icon for row in rows), default=""), resident)
