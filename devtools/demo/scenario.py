"""A home with its history and labels, held in memory."""

import math
from dataclasses import dataclass, replace
from typing import Self

from custom_components.home_activity.engine.types.home import DAY, HOUR, Change, Home, Label


@dataclass(frozen=True, slots=True)
class Scenario:
    """What happens in a home. `changes` are in time order."""

    home: Home
    changes: list[Change]
    labels: list[Label]

    def until(self, time: float) -> Self:
        """Return the part that is known at `time`."""
        return replace(
            self,
            changes=[change for change in self.changes if change[0] <= time],
            labels=[
                replace(label, end=min(label.end, time))
                for label in self.labels
                if label.start < time
            ],
        )

    def ending_near(self, now: float) -> Self:
        """Shift it by whole days, so that between 1 and 25 hours of it are still to come."""
        shift = math.ceil((now + HOUR - self.changes[-1][0]) / DAY) * DAY
        return replace(
            self,
            changes=[(time + shift, entity, state) for time, entity, state in self.changes],
            labels=[
                replace(label, start=label.start + shift, end=label.end + shift)
                for label in self.labels
            ],
        )
