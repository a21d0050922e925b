"""Say why an answer was given, in words that a user knows."""

import time
from collections.abc import Iterable
from typing import Any

from homeassistant.auth.models import User
from homeassistant.auth.permissions.const import POLICY_READ

from ..common.clock import local_time
from ..common.errors import failure
from ..engine.analysis.explain import explain
from ..engine.types.answers import Evidence
from ..home.layout import GetLayout
from ..home.permissions import Permissions
from .live_model import LiveModel
from .pipeline import Pipeline


class Explainer:
    """Answers "Why?"."""

    def __init__(
        self, layout: GetLayout, live: LiveModel, pipeline: Pipeline, permissions: Permissions
    ) -> None:
        self._layout, self._live = layout, live
        self._pipeline, self._permissions = pipeline, permissions

    def explain(self, resident: str, user: User | None) -> dict[str, Any]:
        """Return the explain action's response, leaving out entities that `user` may not read."""
        live, pipeline, layout = self._live, self._pipeline, self._layout()
        if (answer := pipeline.answers.get(resident)) is None:
            raise failure("no_answer_yet")

        def readable(evidence: Iterable[Evidence]) -> list[dict[str, Any]]:
            return [
                {"entity_id": entity.entity_id, "text": item.text, "weight": round(item.weight, 2)}
                for item in evidence
                if (entity := layout.entities.get(item.entity))
                and (user is None or user.permissions.check_entity(entity.entity_id, POLICY_READ))
            ]

        areas = self._permissions.readable_areas(user)
        rivals: list[tuple[str | None, float]] = []
        supporting, opposing = [], []
        if live.model and live.recogniser and (not resident or resident in live.model.residents):
            why = explain(live.recogniser, time.time(), resident)
            rivals = [(why.answer.activity, why.answer.confidence), *why.runners_up]
            # When the model is overruled, its evidence is about another activity.
            if why.answer.activity == answer.activity:
                supporting, opposing = readable(why.supporting), readable(why.opposing)
        return {
            "activity": answer.activity,
            "confidence": round(answer.confidence, 2),
            "since": local_time(answer.since),
            "source": "user" if resident in pipeline.told else "model",
            "runners_up": [
                {"activity": activity, "confidence": round(confidence, 2)}
                for activity, confidence in rivals
                if activity != answer.activity and activity in layout.activities
            ],
            "forwarding": [areas[area] for area in pipeline.forwarded if area in areas],
            "supporting": supporting,
            "opposing": opposing,
        }
