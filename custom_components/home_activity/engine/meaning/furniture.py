"""What the devices in a room say that it is used for."""

from collections import Counter
from collections.abc import Callable, Sequence

from ..parameters import meaning as params
from ..types.home import Entity
from .classes import thing_name
from .devices import devices
from .room_names import kind_named
from .vocabulary import things, unrelated
from .words import any_of, name_of, remembered

_FURNITURE = (
    (things.COOKER, "kitchen"),
    (things.FRIDGE, "kitchen"),
    (things.KETTLE, "kitchen"),
    (things.SHOWER, "bathroom"),
    (things.BED, "bedroom"),
    (things.DESK, "office"),
    (things.SEAT, "living_room"),
    (things.TV, "living_room"),
    (things.EXIT, "hall"),
)
_CIRCUIT = any_of("circuit breaker clamp fuse channel phase")


def furnished_as(entities: Sequence[Entity]) -> str:
    """Return the kind of room that most of the devices suggest, if several do."""
    votes = _votes(entities, _main_vote)
    for kind, count in votes.most_common(1):
        if count >= params.FEWEST_ROOM_VOTES and 2 * count > votes.total():
            return kind
    return ""


def furnished_for(entities: Sequence[Entity]) -> list[str]:
    """Return every kind of room that several of the devices suggest, the likeliest first."""
    votes = _votes([one for one in entities if _further_vote(one)], _further_vote)
    return [kind for kind, count in votes.most_common() if count >= params.FEWEST_ROOM_VOTES]


def _votes(entities: Sequence[Entity], vote_of: Callable[[Entity], str]) -> Counter[str]:
    firsts = (next(filter(None, map(vote_of, device)), "") for device in devices(entities))
    return Counter(filter(None, firsts))


@remembered
def _main_vote(entity: Entity) -> str:
    return (kind_named(name_of(entity)) or _furniture(entity)) if _stands_there(entity) else ""


@remembered
def _further_vote(entity: Entity) -> str:
    """Go by the thing before the room, as in "Lounge fridge". A television may be anywhere."""
    if not _stands_there(entity) or things.TV.search(thing_name(entity)):
        return ""
    return _furniture(entity) or kind_named(name_of(entity))


def _furniture(entity: Entity) -> str:
    name = thing_name(entity)
    return next((kind for word, kind in _FURNITURE if word.search(name)), "")


def _stands_there(entity: Entity) -> bool:
    name = name_of(entity)
    return not any(word.search(name) for word in (_CIRCUIT, unrelated.CAR_PART, unrelated.VEHICLE))
