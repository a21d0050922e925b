"""The Automations page: try a recipe on the last week, and save the caution."""

from datetime import datetime, timedelta, tzinfo

from homeassistant.components.websocket_api.decorators import require_admin
from homeassistant.const import Platform
from homeassistant.generated.languages import LANGUAGES
from probatio import In, Optional, Required

from ..common.errors import refusal
from ..engine.decoder.caution import STEPS
from ..engine.explaining.readings import Readings
from ..engine.parameters.explain import LOOK_BACK
from ..engine.preview.corrections import try_corrections
from ..engine.preview.doubts import correction
from ..engine.preview.outcome import Outcome
from ..engine.preview.reasons import reasons_at
from ..engine.preview.recipes import Recipe
from ..engine.preview.week import SETTINGS, Week, step_of
from ..engine.subjects import Part
from ..formats.span import TICKS
from ..home.caution import with_step
from ..inference.wording import Wording
from ..preview.automation import draft_of, lights_in
from ..preview.outcome import async_try, labels_of
from ..preview.recipes import FIELDS, recipe_from, rooms_to_try
from .command import TIME, Caller, Message, command
from .days import async_zone, bounds

_INSTANT = 1 / TICKS
"""A history ends before its end, and the change that set an automation off belongs in it."""


@command()
async def recipes(caller: Caller, _message: Message) -> Message:
    """Say what was found in the home, and what there is to choose from."""
    hass, model = caller.hass, caller.coordinator.live.model
    scenes = hass.states.async_all(Platform.SCENE) if caller.user.is_admin else []
    return {
        "rooms": [
            {
                "id": area,
                "motion": len(motion),
                "lights": sum(map(caller.can_see, lights_in(hass, area))),
            }
            for area, motion in rooms_to_try(caller.coordinator, caller.user).items()
        ],
        "activities": model.activities if model else (),
        "scenes": [{"id": state.entity_id, "name": state.name} for state in scenes],
    }


@command({**FIELDS, Required("time_zone"): str})
async def preview(caller: Caller, message: Message) -> Message:
    """Return at once what is known of a recipe's week. While there is `progress`, ask again."""
    coordinator, zone = caller.coordinator, await async_zone(message)
    recipe = recipe_from(coordinator, caller.user, message)
    week, progress = coordinator.last_week.get(), coordinator.last_week.progress
    outcome = week and await async_try(coordinator, caller.user, week, recipe, message)
    caution = recipe.setting and {
        "setting": recipe.setting,
        "step": recipe.step,
        "saved": step_of(coordinator.layout.caution, recipe.setting, recipe.area),
        "usual": step_of(coordinator.layout.caution, recipe.setting),
    }
    return {
        "progress": progress,
        "caution": caution,
        "automation": draft_of(coordinator, recipe) if caller.user.is_admin else None,
        "week": week and outcome and _described(week, recipe, outcome, zone),
    }


def _described(week: Week, recipe: Recipe, outcome: Outcome, zone: tzinfo) -> Message:
    first, last = datetime.fromtimestamp(week.start, zone).date(), datetime.now(zone).date()
    dates = (first + timedelta(days) for days in range((last - first).days + 1))
    return {
        "start": week.start,
        "end": week.end,
        "trained_until": week.model.until,
        "days": [(date, *bounds(date, zone)) for date in dates],
        "activity": [(round(start), round(end), what) for start, end, what in outcome.activity],
        "firings": [
            {
                "what": event.what,
                "time": event.time,
                "until": event.until,
                "doubt": doubt,
                "correction": (label.start, label.end, label.activity, label.resident, label.area),
            }
            for event, doubt in outcome.events
            for label in [correction(recipe, event)]
        ],
        "lights": outcome.lights and outcome.lights._asdict(),
        "timer": outcome.timer and outcome.timer._asdict(),
    }


@command({**FIELDS, Required("time"): TIME, Required("language"): In(LANGUAGES)})
async def why_fired(caller: Caller, message: Message) -> list[str]:
    """Return the reasons for what a recipe's sensor showed at a time of the week."""
    coordinator, layout, time = caller.coordinator, caller.coordinator.layout, message["time"]
    recipe = recipe_from(coordinator, caller.user, message)
    week = coordinator.last_week.get() or await coordinator.last_week.async_get()
    if recipe.subject not in week.shown or not week.start <= time <= week.end:
        return []
    history = await coordinator.storage.archive.async_history(
        layout.home.entities, time - LOOK_BACK, time + _INSTANT
    )
    is_one = recipe.subject.part is Part.PERSON and recipe.subject.id
    whose, allowed = [recipe.subject.id] if is_one else caller.people(), caller.entities()
    found = await coordinator.storage.worker.async_run(
        lambda: reasons_at(week, recipe, time, Readings(layout.home, history), whose, allowed)
    )
    wording = await Wording.async_load(caller.hass, message["language"])
    return [wording.reason(reason, layout) for reason in found]


@command()
async def corrections(caller: Caller, _message: Message) -> Message | None:
    """Say how many of the latest corrections have mended their mistake, once there is a replay."""
    coordinator = caller.coordinator
    if (week := coordinator.last_week.get()) is None:
        return None
    labels = labels_of(coordinator, caller.user, week)
    rooms = rooms_to_try(coordinator, caller.user)
    labels = [label for label in labels if not label.area or label.area in rooms]
    recognised = await coordinator.storage.log.async_read(week.start, week.end)
    counts = await coordinator.storage.worker.async_run(
        try_corrections, week, labels, recognised.episodes
    )
    return counts._asdict()


@require_admin
@command(
    {
        Required("setting"): In(SETTINGS),
        Required("step"): In(STEPS),
        Optional("area", default=""): str,
        Optional("everywhere", default=False): bool,
    }
)
async def set_caution(caller: Caller, message: Message) -> None:
    """Save one setting's step. For rooms that may be one `area`'s exception."""
    entry, area = caller.coordinator.entry, message["area"]
    if area and area not in caller.coordinator.layout.area_names:
        raise refusal("setting_outdated")
    options = with_step(
        entry.options, message["setting"], message["step"], area, everywhere=message["everywhere"]
    )
    caller.hass.config_entries.async_update_entry(entry, options=options)
