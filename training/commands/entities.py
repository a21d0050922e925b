"""`home-activity entities`: an entities file for the user to fill in and correct."""

import argparse
from dataclasses import replace
from pathlib import Path

from custom_components.home_activity.engine.meaning.roles import Role, role_of
from custom_components.home_activity.engine.meaning.room_names import kind_named
from custom_components.home_activity.engine.meaning.rooms import room_uses
from custom_components.home_activity.engine.meaning.sensors import roles_of
from custom_components.home_activity.engine.meaning.words import name_of
from custom_components.home_activity.engine.types.home import Area, Entity, Home
from custom_components.home_activity.formats.files import replacing
from custom_components.home_activity.formats.home_folder import (
    ENTITY_COLUMNS,
    entity_rows,
    write_table,
)

from ..console import count, say
from ..errors import InputError
from ..readers.reading import WHOLE_HOME
from .source import add_source_arguments, load_source


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the command's arguments."""
    add_source_arguments(parser)
    parser.add_argument(
        "--out", type=Path, required=True, metavar="FILE", help="the CSV file to write"
    )


def run(args: argparse.Namespace) -> None:
    """Write all that the source says of its entities, and what is guessed of them."""
    if args.out.exists():
        raise InputError(f"{args.out} already exists. Name a new file.")
    home = load_source(args, need_areas=False).home
    if [area.id for area in home.areas] == [WHOLE_HOME]:
        home = replace(home, areas=())
    with replacing(args.out) as file:
        write_table(file, ENTITY_COLUMNS, entity_rows(_with_guesses(home)))
    say(f"Wrote {count(len(home.entities), 'entity', 'entities')} to {args.out}")
    task = (
        "Correct any area_kind and role"
        if home.areas
        else "Fill in the area of each that should count"
    )
    say(f"{task}, then pass --entities {args.out}")


def _with_guesses(home: Home) -> Home:
    """Fill in each area's kinds and each entity's role, where the user has not.

    An entity with no area gets a role only if its name tells the room: what is written is obeyed,
    wherever the user then puts it.
    """
    uses = room_uses(home.entities, home.areas)
    named = {
        entity.id: kind
        for entity in home.entities
        if not home.areas and (kind := kind_named(name_of(entity)) or _by_the_door(entity))
    }
    placed = replace(
        home,
        entities=tuple(replace(e, area=named.get(e.id, e.area)) for e in home.entities),
        areas=home.areas or tuple(Area(kind, kind, kind) for kind in set(named.values())),
    )
    roles = {key: role.name.lower() for key, role in roles_of(placed).items()}
    return replace(
        home,
        entities=tuple(replace(e, role=e.role or roles.get(e.id, "")) for e in home.entities),
        areas=tuple(replace(area, kind="|".join(uses[area.id])) for area in home.areas),
    )


def _by_the_door(entity: Entity) -> str:
    return "hall" if role_of(entity, ("other",)) is Role.EXIT else ""
