"""What is done by the clock: the minute's decision, health checks and the nightly retrain."""

from datetime import timedelta
from typing import TYPE_CHECKING

from homeassistant.core import callback
from homeassistant.util import dt as dt_util

from .. import repairs
from ..engine.analysis.drift import HISTORY_DAYS, detect_drift
from ..engine.types.home import DAY, HOUR, MINUTE
from . import replay as hindsight

if TYPE_CHECKING:
    from ..coordinator import Coordinator

# Ahead of the recorder's purge at 04:12, which keeps the database busy.
_NIGHTLY_AT = timedelta(hours=3, minutes=30)
_HEALTH_INTERVAL = 5 * MINUTE
_QUESTION_INTERVAL = 6 * HOUR


@callback
def tick(runtime: Coordinator, now: float) -> None:
    """Do what is due on this minute."""
    runtime.live.decide(minute=now - now % MINUTE)
    if not runtime.started:
        return
    if now % _HEALTH_INTERVAL < MINUTE:
        repairs.report_health(runtime)
    if now % _QUESTION_INTERVAL < MINUTE:
        runtime.spawn(runtime.questions.async_pick(), "questions")
    # By date and not by timer, so that neither daylight saving nor being off skips a night.
    facts = runtime.memory.facts
    done, facts.night = facts.night, last_night()
    if facts.night > done:
        runtime.memory.save_soon()
        runtime.follower.look()  # No registry tells of a person who got their first tracker.
        runtime.spawn(_async_nightly(runtime, now), "nightly retrain")
        runtime.spawn(hindsight.async_find_wake_times(runtime), "routine")


def last_night() -> str:
    """Return the date of the latest nightly retrain that has fallen due."""
    return dt_util.as_local(dt_util.utcnow() - _NIGHTLY_AT).date().isoformat()


async def _async_nightly(runtime: Coordinator, now: float) -> None:
    changed = False
    if model := runtime.live.model:
        history = await runtime.async_history(now - HISTORY_DAYS * DAY, now, model)
        drift = await runtime.async_in_turn(
            lambda progress: detect_drift(model, progress.track(history), now)
        )
        repairs.report_drift(runtime, drift.areas if drift.needs_user else ())
        changed = drift.changed
    runtime.trainer.request(recent=changed)
