"""Say why an answer was given, in words that a user knows."""

import time
from typing import Any

from homeassistant.auth.models import User
from homeassistant.auth.permissions.const import POLICY_READ
from homeassistant.core import HomeAssistant

from ..common.clock import local_time
from ..common.errors import failure
from ..engine.explaining.explain import Explanation, explain
from ..engine.explaining.facts import Reason
from ..engine.explaining.readings import Readings
from ..engine.explaining.reasons import Scene, reasons
from ..engine.parameters.explain import MOST_REASONS
from ..engine.types.answers import Answer
from ..engine.types.home import HOUSEHOLD
from ..home.layout import GetLayout
from ..home.own_entities import OwnEntities
from ..home.permissions import Permissions
from .live_model import LiveModel
from .live_readings import LiveReadings
from .pipeline import Pipeline
from .wording import Wording


class Explainer:
    """Answers "Why?"."""

    def __init__(
        self,
        hass: HomeAssistant,
        layout: GetLayout,
        live: LiveModel,
        pipeline: Pipeline,
        readings: LiveReadings,
        own: OwnEntities,
        permissions: Permissions,
    ) -> None:
        self._hass, self._layout, self._live, self._pipeline = hass, layout, live, pipeline
        self._readings, self._own, self._permissions = readings, own, permissions

    async def async_explain(
        self, resident: str, user: User | None, language: str | None = None
    ) -> dict[str, Any]:
        """Return the explain action's response, leaving out whatever `user` may not read."""
        wording = await Wording.async_load(self._hass, language or self._hass.config.language)
        readings = await self._readings.async_get()
        pipeline, layout = self._pipeline, self._layout()
        if (answer := pipeline.snapshot.answers.get(resident)) is None:
            raise failure("no_answer_yet")
        doers = self._doers(resident, answer)
        visible = [one for one in doers if self._permissions.can_read(user, one)]
        if told := resident in pipeline.snapshot.told:
            rivals, lines = self._overruled(resident), self._words(resident, visible, wording)
        else:
            guessed = [one for one in doers if one not in pipeline.snapshot.told] or [resident]
            surest = max(guessed, key=lambda one: pipeline.snapshot.answers[one].confidence)
            why = self._weigh(surest, answer)
            found = reasons(self._scene(readings, visible, user), why)
            rivals, lines = list(why.runners_up), [self._line(one, wording) for one in found]
        areas = self._permissions.readable_areas(user)
        return {
            "activity": answer.activity,
            "confidence": round(answer.confidence, 2),
            "since": local_time(answer.since),
            "source": "user" if told else "model",
            "runners_up": [
                {"activity": activity, "confidence": round(confidence, 2)}
                for activity, confidence in rivals
                if activity != answer.activity and activity in layout.activities
            ],
            "forwarding": [areas[area] for area in pipeline.snapshot.forwarded if area in areas],
            "supporting": [line for line in lines if line["weight"] > 0],
            "opposing": [line for line in lines if line["weight"] < 0],
        }

    def _doers(self, resident: str, answer: Answer) -> list[str]:
        """Return the residents whom an answer speaks of."""
        if resident != HOUSEHOLD:
            return [resident]
        return [
            one
            for one, theirs in self._pipeline.snapshot.answers.items()
            if one != HOUSEHOLD and theirs.activity == answer.activity
        ]

    def _words(self, resident: str, doers: list[str], wording: Wording) -> list[dict[str, Any]]:
        """Name the residents whose stated activity decides the household's."""
        return [
            {
                "entity_id": self._own.entity_id(one),
                "text": wording.say("told", name=self._layout().residents[one]),
                "weight": 1.0,
            }
            for one in doers
            if one != resident and self._pipeline.snapshot.told.get(one) == one
        ][:MOST_REASONS]

    def _weigh(self, resident: str, answer: Answer | None) -> Explanation:
        recogniser = self._live.recogniser
        if recogniser and resident in (HOUSEHOLD, *recogniser.model.residents):
            return explain(recogniser, time.time(), resident, answer)
        return Explanation(answer or Answer(None, 0.0, 0.0), (), (), {})

    def _overruled(self, resident: str) -> list[tuple[str, float]]:
        """Return what the model would say. Of a household with residents it says nothing itself."""
        if resident == HOUSEHOLD and self._layout().residents:
            return []
        why = self._weigh(resident, None)
        own = [(why.answer.activity, why.answer.confidence)] if why.answer.activity else []
        return [*own, *why.runners_up]

    def _scene(self, readings: Readings, whose: list[str], user: User | None) -> Scene:
        allowed = {
            key
            for key, entity in self._layout().entities.items()
            if self._readings.is_true(key)
            and (user is None or user.permissions.check_entity(entity.entity_id, POLICY_READ))
        }
        pipeline = self._pipeline
        return Scene(
            readings,
            time.time(),
            whose,
            allowed,
            {area: one.activity for area, one in pipeline.snapshot.areas.items()},
            pipeline.snapshot.ongoing,
        )

    def _line(self, reason: Reason, wording: Wording) -> dict[str, Any]:
        layout = self._layout()
        return {
            "entity_id": layout.entities[reason.entity].entity_id,
            "text": wording.reason(reason, layout),
            "weight": round(reason.weight, 2),
        }
