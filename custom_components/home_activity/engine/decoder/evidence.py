"""All that the decoder is told of one moment."""

from typing import NamedTuple


class RoomEvidence(NamedTuple):
    """What speaks for one room's being in use."""

    moving: bool
    """Whether a trusted sensor or a tracker shows someone there right now."""
    awake: float
    """The chance that someone is awake in the room."""
    asleep: float
    """The chance that someone sleeps in the room."""
    dozing: float
    """The chance that the room holds nobody but a sleeper, going by how it moves."""
    worth_waiting: float
    """The price of a mistake, in minutes, from which waiting for more movement pays."""
    activities: list[float]
    """The chance of each activity, for whoever is awake there."""
    busy: float
    """As `awake`, but it does not fall in each brief pause while the chains believe in someone."""


class Evidence(NamedTuple):
    """The heads are the residents and then the household. Rooms are the occupancy model's."""

    time: float
    seen: bool
    """False while no sensor is known."""
    chances: list[list[float]]
    """The chance of each activity, by head."""
    places: list[list[int]]
    """The room in which each head would be doing each activity, or -1."""
    rooms: list[RoomEvidence]
    readings: bytes
    """What each resident's tracker says, and then the other persons'."""
    guests: bool
    hour: float
    """The time on the wall clock, in hours."""
    forwarded: tuple[str, ...]
