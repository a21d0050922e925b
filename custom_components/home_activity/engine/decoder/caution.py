"""How careful the user wants the answers to be, and the price of each mistake that follows."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ..parameters import decoder as params

STEPS = ("quickest", "quick", "normal", "careful", "most_careful")
NORMAL = "normal"


@dataclass(frozen=True, slots=True)
class Caution:
    """One of `STEPS` for rooms, for sleep and night, and for away. `areas` has rooms' exceptions."""

    rooms: str = NORMAL
    sleep: str = NORMAL
    away: str = NORMAL
    areas: Mapping[str, str] = field(default_factory=dict)

    def price(self, mistake: str, area: str = "") -> float:
        """Return the price in minutes of wrongly saying `empty`, `sleeping`, `night` or `away`."""
        step = {"empty": self.areas.get(area, self.rooms), "away": self.away}.get(
            mistake, self.sleep
        )
        return params.PRICES[mistake][STEPS.index(step)]
