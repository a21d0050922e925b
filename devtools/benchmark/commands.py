"""What users do and wait for, in the large home and in one of over ten times its size."""

import asyncio
import time
from dataclasses import asdict, replace
from datetime import UTC, datetime
from itertools import cycle
from pathlib import Path

from homeassistant.auth.const import GROUP_ID_ADMIN
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component

from custom_components.home_activity.const import DOMAIN
from custom_components.home_activity.coordinator import get_coordinator
from custom_components.home_activity.engine.limits import LIMITS
from custom_components.home_activity.engine.questions.picking import Question
from custom_components.home_activity.engine.types.home import DAY, HOUR, Entity, Home
from custom_components.home_activity.formats.model_json import dumps
from custom_components.home_activity.learning.questions import Offer

from ..demo.player import async_register
from ..demo.player.past import Attributes
from .figures import Figure, Job, in_new_process
from .instance import home_assistant, set_states, set_up
from .large_home import ENTITIES, LargeHome
from .prepared import copy_archive
from .user import TimedUser, Timing

_HUGE, _HUGE_DAYS = 2_500, 2
_CLUTTER = (("battery", "%"), ("signal_strength", "dBm"), ("voltage", "V"))
_SHOWN = 4
_ZONE = {"time_zone": "UTC"}
_CORRECTIONS = ("the action correct", "the command correct")


def measure(job: Job) -> list[Figure]:
    """Restart a home that has been trained, and do each thing for the first time."""
    figures = []
    for entities, days in ((ENTITIES, job.days), (_HUGE, _HUGE_DAYS)):
        folder = job.folder / f"commands-{entities}"
        in_new_process(_prepare, job, folder, entities, days)
        figures += _figures(f"With {entities:,} entities", in_new_process(_run, folder, entities))
    return figures


def _figures(home: str, timings: list[Timing]) -> list[Figure]:
    def worst(what: str, seconds: list[tuple[float, str]], bar: int | None) -> Figure:
        ranked = sorted(seconds, reverse=True)[:_SHOWN]
        detail = ", ".join(f"{name} {value * 1e3:,.0f} ms" for value, name in ranked)
        return Figure(f"{home}, {what}", ranked[0][0] * 1e3, bar, " ms", detail)

    waits = [(one.seconds, one.what) for one in timings]
    return [
        worst("longest stall of the event loop", [(one.stall, one.what) for one in timings], 50),
        worst("a correction", [one for one in waits if one[1] in _CORRECTIONS], 50),
        worst("longest wait of a page", [one for one in waits if "command" in one[1]], None),
        worst("longest other wait", [one for one in waits if "command" not in one[1]], None),
    ]


def _prepare(job: Job, folder: Path, entities: int, days: int) -> None:
    """Leave a configuration whose history ends at the last midnight, with a model trained on it."""
    large = LargeHome(days, entities=min(entities, LIMITS["entities"]))
    days_later = int((time.time() - large.end) // DAY)
    shift = days_later * DAY
    labels = [replace(x, start=x.start + shift, end=x.end + shift) for x in large.labels]

    async def train() -> None:
        async with home_assistant(folder, large.home, recorder=False) as (hass, attributes):
            set_states(hass, attributes | _add_clutter(hass, large.home, entities), {})
            # The last day has no labels, so that there are questions about it.
            taught = [label for label in labels if label.end < large.end + shift - DAY]
            coordinator = await set_up(hass, large.home, taught)
            copy_archive(job, large, coordinator, days, days_later)
            await hass.async_start()
            await hass.async_block_till_done(wait_background_tasks=True)
            assert coordinator.live.model
            assert coordinator.live.model.taught

    asyncio.run(train())


def _add_clutter(hass: HomeAssistant, home: Home, entities: int) -> Attributes:
    """Fill the registry up to a number of entities, with some that say nothing about people."""
    rooms = cycle(area.id for area in home.areas if not area.resident)
    more = []
    for index, (kind, unit) in zip(range(len(home.entities), entities), cycle(_CLUTTER)):
        room = next(rooms)
        key = f"sensor.{room}_{kind}_{index}"
        more.append(asdict(Entity(key, key, room, f"{room} {kind} {index}", kind, unit)))
    return async_register(hass, asdict(home) | {"entities": more})


def _run(folder: Path, entities: int) -> list[Timing]:
    return asyncio.run(_use(folder, entities))


async def _use(folder: Path, entities: int) -> list[Timing]:
    home = LargeHome(1, entities=min(entities, LIMITS["entities"])).home
    async with home_assistant(folder, home, recorder=False) as (hass, attributes):
        set_states(hass, attributes | _add_clutter(hass, home, entities), {})
        for component in ("conversation", DOMAIN):
            await async_setup_component(hass, component, {})
        assert get_coordinator(hass).storage.models.current
        await hass.async_start()
        async_expose_entity(hass, "conversation", "sensor.home_activity", True)
        await hass.async_block_till_done(wait_background_tasks=True)
        admin = await hass.auth.async_create_user("Admin", group_ids=[GROUP_ID_ADMIN])
        user = TimedUser(hass, admin)
        for step in (_read, _ask_assist, _answer, _label, _transfer, _change_settings):
            await step(user)
        return user.timings


def _yesterday() -> float:
    return (time.time() // DAY - 1) * DAY


def _iso(moment: float) -> str:
    return datetime.fromtimestamp(moment, UTC).isoformat()


async def _read(user: TimedUser) -> None:
    start = _yesterday()
    for name in ("subscribe", "model", "gates", "coverage", "answers", "recipes"):
        await user.command(name)
    await user.command("today", **_ZONE)
    for name in ("day", "told"):
        await user.command(name, date=_iso(start)[:10], **_ZONE)
    await user.command("labels", start=start, end=start + DAY)
    await user.command("routine", resident="", days=120, **_ZONE)
    for name in ("explain", "forecast"):
        await user.command(name, resident="")
        await user.action(name, response=True)


async def _ask_assist(user: TimedUser) -> None:
    for what, text in (
        ("Assist's first question", "Is anyone cooking?"),
        ("Assist's next question", "Is everyone asleep?"),
    ):
        await user.send(what, {"type": "conversation/process", "text": text})


async def _label(user: TimedUser) -> None:
    start = _yesterday() + 12 * HOUR
    await user.command("correct", resident="", activity="cooking")
    await user.command("automatic", resident="")
    await user.command("set_mode", mode="night")
    await user.action("set_mode", mode="automatic")
    await user.action("correct", activity="eating")
    await user.action("start_label", activity="working")
    await user.action("stop_label")
    await user.action("add_label", activity="eating", start=_iso(start), end=_iso(start + HOUR))
    label = {"start": start, "end": start + 2 * HOUR, "activity": "working", "resident": ""}
    await user.command("undo", edit=(await user.command("save_label", **label))["id"])
    await user.command("confirm", **label)
    saved = await user.command("labels", start=start, end=start + HOUR)
    await user.command("delete_label", label=saved[0]["id"])


async def _answer(user: TimedUser) -> None:
    await user.command("review")
    await user.action("get_questions", response=True)
    # The simulated home may be too regular to raise a question of its own.
    start = _yesterday() + 18 * HOUR
    question = Question(start, start + HOUR, "", "cooking", 0.4, ("cooking", "eating"))
    get_coordinator(user.hass).questions.offers["asked"] = Offer(time.time(), question)
    await user.command("answer", question="asked", activity="cooking")
    await user.command("take_back", question="asked")
    await user.action("answer_question", question="asked", activity="cooking")


async def _transfer(user: TimedUser) -> None:
    exported = await user.action("export_home", response=True, start=_iso(_yesterday()))
    await user.action("import_home", path=exported["path"])
    model = get_coordinator(user.hass).live.model
    assert model
    path = Path(user.hass.config.path("model.json"))
    await asyncio.to_thread(path.write_text, dumps(model), encoding="utf-8")
    await user.action("import_model", path=path.name)
    await user.command("go_back")
    await user.command("cancel_retrain")


async def _change_settings(user: TimedUser) -> None:
    hass, entry = user.hass, get_coordinator(user.hass).entry
    motion = er.async_get(hass).entities["binary_sensor.kitchen_motion"]
    async with user.timed("a reload"):
        await hass.config_entries.async_reload(entry.entry_id)
    await user.command("set_caution", setting="rooms", step="careful")
    await user.command("set_kind", area="garage", kind="office")
    await user.command("set_role", entity=motion.id, role="none")
    for watched in (False, True):
        await user.command("set_watched", entity=motion.id, watched=watched)
    async with user.timed("renaming an entity"):
        er.async_get(hass).async_update_entity("sensor.stove_power", name="Hob power")
        await asyncio.sleep(0)
    async with user.timed("opening the settings"):
        flow = await hass.config_entries.options.async_init(entry.entry_id)
        await hass.config_entries.options.async_configure(
            flow["flow_id"], {"next_step_id": "areas"}
        )
