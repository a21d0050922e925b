"""When Home Assistant was not running, worked out from the recorder's table of runs."""

from collections.abc import Callable, Iterable

_ROUNDING = 0.001
"""A run's times are rounded, so its own first state can seem to come before it."""

type RecorderRun = tuple[float, float | None, bool]
"""A run's start, its end if it has one, and whether the recorder marked it `closed_incorrect`."""


def downtimes(
    runs: Iterable[RecorderRun], last_state_before: Callable[[float], float | None]
) -> list[tuple[float, float]]:
    """Return the start and end of the downtime before each run. The runs are in order.

    The end of a run that crashed is only written at the next start, and a purged run has none.
    Such a run lasted until its last state.
    """
    found = []
    clean_end = None
    for start, end, crashed in runs:
        if (last := last_state_before(start - _ROUNDING)) is not None:
            stopped = min(max(last, clean_end or last), start - _ROUNDING)
            found.append((stopped, start))
        clean_end = None if crashed else end
    return found
