"""The Areas page: each area's kind and gate, the entities that count, and why others do not."""

from collections import defaultdict
from dataclasses import asdict, replace

from homeassistant.helpers import area_registry as ar

from ..discovery.candidates import room_of
from ..discovery.discover import discover, is_untracked
from ..engine.meaning.coverage import coverage_of
from ..engine.meaning.room_names import AREA_KINDS
from ..engine.meaning.rooms import Uses, room_uses
from ..engine.model import Model
from ..engine.types.home import Area, Home
from .area_entities import EntityRows, Roles
from .command import Caller, Message, command
from .model import current_model


@command()
async def gates(caller: Caller, _message: Message) -> Message:
    """Describe the watched areas, then those with only ignored entities, then what has no area."""
    coordinator, model = caller.coordinator, current_model(caller).model
    home = coordinator.home
    roles, guesses = await caller.hass.async_add_executor_job(
        lambda: (Roles(home, model), _guesses(home))
    )
    options, layout = coordinator.entry.options, coordinator.layout
    found = discover(caller.hass, options, coordinator.entry.subentries, layout.entities)
    rows: defaultdict[str, list[Message]] = defaultdict(list)
    for area, row in EntityRows(caller, model, roles).all(found.left_out):
        rows[area].append(row)
    rooms, readable = ar.async_get(caller.hass).areas, caller.areas()
    areas = [area for area in layout.home.areas if area.id in readable]
    areas += [
        room_of(rooms[key], options) for key in sorted(rows.keys() & rooms.keys() - readable.keys())
    ]
    if "" in rows:
        areas.append(Area("", ""))
    return {
        "reduction": model.report.reduction,
        "over_limit": found.over_limit,
        "kinds": AREA_KINDS,
        "gates": [
            _gate(model, area, rows[area.id]) | (_kind(area, guesses) if area.id in rooms else {})
            for area in areas
        ],
    }


@command()
async def coverage(caller: Caller, _message: Message) -> Message:
    """Say which activities the sensors that the user may see can show, and what would help."""
    home, areas = caller.coordinator.home, caller.areas()
    hidden = {area.id for area in home.areas} - areas.keys()
    entities = tuple(
        one
        for one in caller.entities().values()
        if one.area not in hidden and not is_untracked(caller.hass, one)
    )
    return asdict(coverage_of(replace(home, entities=entities)))


def _gate(model: Model, area: Area, rows: list[Message]) -> Message:
    gate = model.report.gates.get(area.id)
    rows.sort(key=lambda row: (-(row.get("importance") or 0), row["name"].casefold()))
    return {
        "id": area.id,
        "name": area.name,
        "held_back": gate.held_back if gate else None,
        "opened_by": gate.opened_by if gate else (),
        "entities": [row for row in rows if "reason" not in row],
        "ignored": [row for row in rows if "reason" in row],
    }


def _guesses(home: Home) -> dict[str, Uses]:
    """Return each watched area's uses, as they are guessed without the user's choice for it."""
    now = room_uses(home.entities, home.areas)
    unchosen = room_uses(home.entities, [replace(area, kind="") for area in home.areas])
    return {area.id: (unchosen if area.kind else now)[area.id] for area in home.areas}


def _kind(area: Area, guesses: dict[str, Uses]) -> Message:
    guess = guesses.get(area.id) or room_uses((), [replace(area, kind="")])[area.id]
    return {"kind": {"chosen": area.kind, "guess": "|".join(guess)}}
