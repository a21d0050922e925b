"""The small things that should outlast a restart. Losing them loses no work of the user's."""

from dataclasses import asdict, dataclass, field
from typing import Any

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.storage import Store

from ..const import DOMAIN, LOGGER
from ..engine.analysis.questions import Question
from ..engine.supervision.links import Link
from ..engine.types.answers import Answer
from ..engine.types.home import Area, Entity, Home, Resident

VERSION = 1
_SAVE_DELAY = 5


@dataclass(frozen=True, slots=True)
class Result:
    """How a retrain ended. The scores are on labelled days that neither model trained on."""

    time: float
    adopted: bool
    challenger_score: float | None
    incumbent_score: float | None


@dataclass(frozen=True, slots=True)
class Correction:
    """At `time`, the user said that it was not `wrong` but `activity`, which made `label`."""

    time: float
    activity: str
    wrong: str | None
    label: str


@dataclass(frozen=True, slots=True)
class Offer:
    """A question, when it was picked, and whether it has been skipped."""

    time: float
    question: Question
    closed: bool = False


@dataclass(slots=True)
class Facts:
    """All that is remembered. The command line reads `home` and `links` too.

    `hidden` has, for an entity that our own output changed, its true state and its stand-in.
    """

    home: Home = field(default_factory=lambda: Home((), ()))
    links: tuple[Link, ...] = ()
    answers: dict[str, Answer] = field(default_factory=dict)
    answered_at: float = 0.0
    corrections: dict[str, Correction] = field(default_factory=dict)
    hidden: dict[str, tuple[str, str]] = field(default_factory=dict)
    offers: dict[str, Offer] = field(default_factory=dict)
    result: Result | None = None
    night: str = ""
    retrain_due: bool = False


class Memory:
    """Keeps `facts` in a store."""

    def __init__(self, hass: HomeAssistant) -> None:
        self.facts = Facts()
        self._store: Store[dict[str, Any]] = Store(
            hass, VERSION, f"{DOMAIN}.memory", private=True, atomic_writes=True
        )

    async def async_load(self) -> None:
        """Read what was saved, and start afresh if it makes no sense."""
        if data := await self._store.async_load():
            try:
                self.facts = _decode(data)
            except AttributeError, KeyError, TypeError, ValueError:
                LOGGER.warning("Ignoring %s, which is damaged", self._store.path)

    @callback
    def save_soon(self) -> None:
        """Save in a moment, or at shutdown if that comes first."""
        self._store.async_delay_save(self._encode, _SAVE_DELAY)

    async def async_save(self) -> None:
        """Save now."""
        await self._store.async_save(self._encode())

    async def async_remove(self) -> None:
        """Delete the store."""
        await self._store.async_remove()

    def _encode(self) -> dict[str, Any]:
        return asdict(self.facts)


def _decode(data: dict[str, Any]) -> Facts:
    home = data["home"]
    return Facts(
        home=Home(
            tuple(Entity(**item) for item in home["entities"]),
            tuple(Area(**item) for item in home["areas"]),
            tuple(Resident(**item) for item in home["residents"]),
            home["time_zone"],
        ),
        links=tuple(Link(**item) for item in data["links"]),
        answers={key: Answer(**item) for key, item in data["answers"].items()},
        answered_at=float(data["answered_at"]),
        corrections={key: Correction(**item) for key, item in data["corrections"].items()},
        hidden={key: (true, shown) for key, (true, shown) in data["hidden"].items()},
        offers={
            key: Offer(item["time"], _question(**item["question"]), item["closed"])
            for key, item in data["offers"].items()
        },
        result=Result(**data["result"]) if data["result"] else None,
        night=data["night"],
        retrain_due=bool(data["retrain_due"]),
    )


def _question(options: list[str], **fields: Any) -> Question:
    return Question(options=tuple(options), **fields)
