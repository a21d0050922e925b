"""Raise one repair, with the cause, when saving, retraining or answering keeps failing."""

from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError

from ..common import issues
from ..common.errors import failure, in_language, listed
from ..engine.meaning.states import MISSING
from ..engine.types.home import HOUSEHOLD, MINUTE
from ..home.layout import GetLayout
from ..inference.live_model import LiveModel
from ..inference.pipeline import Pipeline
from ..storage import Storage
from .trainer import Trainer

_PATIENCE = 30
"""Minutes without an answer. A restart, or a radio network that comes up again, takes fewer."""


class Watchdog:
    """Call `check` every minute."""

    def __init__(
        self,
        hass: HomeAssistant,
        storage: Storage,
        layout: GetLayout,
        live: LiveModel,
        pipeline: Pipeline,
        trainer: Trainer,
    ) -> None:
        self._hass, self._storage, self._layout = hass, storage, layout
        self._live, self._pipeline, self._trainer = live, pipeline, trainer
        self._answered: float | None = None

    @callback
    def check(self, now: float) -> None:
        """Raise the repair for the first thing that is wrong, and withdraw the others."""
        answer = self._pipeline.snapshot.answers.get(HOUSEHOLD)
        if self._answered is None or (answer and answer.activity) or not self._hass.is_running:
            self._answered = now
        error = self._trainer.lasting_error
        if unsaved := self._storage.save_error:
            issues.report_stuck(self._hass, "cannot_save", in_language(self._hass, unsaved))
        elif cause := self._why_no_answer(now - self._answered):
            issues.report_stuck(self._hass, "no_answer", in_language(self._hass, cause))
        elif error and not self._storage.labels.damaged:  # Those have a repair of their own.
            issues.report_stuck(self._hass, "retraining_fails", in_language(self._hass, error))
        else:
            issues.report_stuck(self._hass, None)

    def _why_no_answer(self, seconds: float) -> HomeAssistantError | None:
        model, trainer = self._live.model, self._trainer
        if model is None and trainer.last_error:
            return trainer.last_error
        if seconds < _PATIENCE * MINUTE or (model is None and trainer.progress is not None):
            return None
        if model is None:
            return failure("model_not_started")
        entities = self._layout().entities
        inputs = [entities[key].entity_id for key in model.inputs if key in entities]
        states = {entity_id: self._hass.states.get(entity_id) for entity_id in inputs}
        if missing := [key for key, x in states.items() if x is None or x.state in MISSING]:
            return failure("inputs_unavailable", names=listed(missing))
        if len(inputs) < len(model.inputs):
            return trainer.last_error or failure("inputs_gone")
        return failure("inputs_stuck", names=listed(inputs))
