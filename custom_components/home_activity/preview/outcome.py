"""Try a recipe on the last week, with the labels that a user may read."""

from collections.abc import Mapping
from datetime import timedelta
from typing import Any

from homeassistant.auth.models import User

from ..coordinator import Coordinator
from ..engine.preview.outcome import Outcome, try_recipe
from ..engine.preview.recipes import Recipe
from ..engine.preview.week import Week
from ..engine.types.home import Label
from .recipes import CONF_TIMER

_USUAL_TIMER = timedelta(minutes=5)


def labels_of(coordinator: Coordinator, user: User | None, week: Week) -> list[Label]:
    """Return the week's labels, of those whom a user may see."""
    people = coordinator.permissions.readable(user)
    labels = filter(
        coordinator.layout.knows, coordinator.storage.labels.between(week.start, week.end)
    )
    return [label.word() for label in labels if label.resident in people]


async def async_try(
    coordinator: Coordinator,
    user: User | None,
    week: Week,
    recipe: Recipe,
    fields: Mapping[str, Any],
) -> Outcome | None:
    """Return what a recipe would have done, unless the week has nothing on its room or resident."""
    timer = fields.get(CONF_TIMER, _USUAL_TIMER).total_seconds()
    return await coordinator.hass.async_add_executor_job(
        try_recipe, week, recipe, labels_of(coordinator, user, week), timer
    )
