"""What is done by the clock: health checks, picking questions and the nightly retrain."""

from datetime import timedelta

from homeassistant.core import HomeAssistant, callback
from homeassistant.util import dt as dt_util

from ..common import issues
from ..common.jobs import Jobs
from ..discovery.registry_listener import RegistryListener
from ..engine.drift.detection import HISTORY_DAYS, detect_drift
from ..engine.types.home import DAY, HOUR, MINUTE
from ..inference.live_model import LiveModel
from ..storage.state_store import StateStore
from .questions import Questions
from .trainer import Trainer
from .training_data import TrainingData

# Ahead of the recorder's purge at 04:12, which keeps the database busy.
_NIGHTLY_AT = timedelta(hours=3, minutes=30)
_HEALTH_INTERVAL = 5 * MINUTE
_QUESTION_INTERVAL = 6 * HOUR


class Schedule:
    """Does nothing until Home Assistant has started."""

    def __init__(
        self,
        hass: HomeAssistant,
        jobs: Jobs,
        state: StateStore,
        registry: RegistryListener,
        live: LiveModel,
        data: TrainingData,
        trainer: Trainer,
        questions: Questions,
    ) -> None:
        self._hass, self._jobs, self._registry, self._live = hass, jobs, registry, live
        self._data, self._trainer, self._questions = data, trainer, questions
        self._night = state.slot("night", str, _last_night())
        self._started = False

    @callback
    def start(self) -> None:
        """Begin, now that Home Assistant is up."""
        self._started = True

    @callback
    def tick(self, now: float) -> None:
        """Do what is due on this minute."""
        if not self._started:
            return
        if now % _HEALTH_INTERVAL < MINUTE:
            self._live.report_health()
        if now % _QUESTION_INTERVAL < MINUTE:
            self._jobs.spawn(self._questions.async_pick(), "questions")
        # By date and not by timer, so that neither daylight saving nor being off skips a night.
        done, self._night.value = self._night.value, _last_night()
        if self._night.value > done:
            self._night.save_soon()
            self._registry.refresh()  # No registry tells of a person who got their first tracker.
            self._jobs.spawn(self._async_nightly(now), "nightly retrain")

    async def _async_nightly(self, now: float) -> None:
        changed = False
        if model := self._live.model:
            history = await self._data.async_history(now - HISTORY_DAYS * DAY, now, model)
            drift = await self._jobs.async_in_turn(
                lambda progress: detect_drift(model, progress.track(history), now)
            )
            names = self._registry.layout.area_names
            moved = drift.areas if drift.needs_user else ()
            issues.report_drift(self._hass, [names[area] for area in moved if area in names])
            changed = drift.changed
        self._trainer.request(recent=changed)


def _last_night() -> str:
    """Return the date of the latest nightly retrain that has fallen due."""
    return dt_util.as_local(dt_util.utcnow() - _NIGHTLY_AT).date().isoformat()
