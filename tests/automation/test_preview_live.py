"""The preview says what real automations did, live, over the same evening, night and morning."""

import time
from collections import defaultdict
from datetime import datetime

import probatio
import pytest
from homeassistant.const import EVENT_STATE_CHANGED
from homeassistant.core import callback
from homeassistant.setup import async_setup_component

from custom_components.home_activity.coordinator import get_coordinator
from custom_components.home_activity.home.caution import with_step
from custom_components.home_activity.preview.automation import draft_of
from custom_components.home_activity.preview.recipes import FIELDS, recipe_from
from tests.automation.lights import add_lamps, live, move_in
from tests.engine.house import ROOMS, House, at
from tests.integration.helpers import call, settle

pytestmark = pytest.mark.slow

START, END = at(3, "14:00"), at(4, "10:00")
WAITS = (30, 120, 300)
COOKING = {"recipe": "activity", "activity": "cooking"}
RECIPES = {
    **{room: {"recipe": "lights", "area": room} for room in ROOMS},
    "night": {"recipe": "night"},
    "away": {"recipe": "away"},
    "at once": COOKING | {"for": 0},
    "after a while": COOKING | {"for": 300},
    "when sure": COOKING | {"for": 0, "min_confidence": 0.8},
    "in a room": {"recipe": "activity", "activity": "bathroom", "area": "bathroom"},
}
MOMENTS = {
    "night": {"night": "night", "morning": "morning"},
    "away": {"away": "away", "home": "home"},
    "activity": {"start": "started", "end": "ended"},
}


async def create_all(hass):
    """Make each recipe's automation as the page does, and return what they do from now on."""
    done, automations = defaultdict(list), []
    for name, fields in RECIPES.items():
        checked = probatio.Schema(FIELDS)(fields)
        coordinator = get_coordinator(hass)
        use = draft_of(coordinator, recipe_from(coordinator, None, checked))["use_blueprint"]
        if name in ROOMS:
            use["input"]["lights"] = {"entity_id": f"light.{name}_lamp"}
        for moment, event in MOMENTS.get(fields["recipe"], {}).items():
            note = {"action": "test.note", "data": {"name": name, "event": event}}
            use["input"][f"{moment}_actions"] = [note]
        automations.append({"alias": name, "use_blueprint": use})

    @callback
    def note(action):
        done[action.data["name"]].append((action.data["event"], time.time()))

    @callback
    def switched(event):
        old, new = event.data["old_state"], event.data["new_state"]
        if new.domain == "light" and old.state != new.state:
            done[new.object_id.removesuffix("_lamp")].append((new.state, time.time()))

    await add_lamps(hass, *ROOMS)
    hass.services.async_register("test", "note", note)
    hass.bus.async_listen(EVENT_STATE_CHANGED, switched)
    assert await async_setup_component(hass, "automation", {"automation": automations})
    await settle(hass)
    return done


async def save_caution(hass, step):
    entry = get_coordinator(hass).entry
    hass.config_entries.async_update_entry(entry, options=with_step(entry.options, "rooms", step))
    await settle(hass)


async def previewed(hass, **fields):
    firings = (await call(hass, "preview", **fields))["firings"]
    return [
        (one["event"], pytest.approx(datetime.fromisoformat(one["time"]).timestamp(), abs=2))
        for one in firings
    ]


async def test_the_preview_fires_as_the_automations_did(
    freezer, hass, enable_custom_integrations, monkeypatch
):
    house = House().live(5)
    house.moves("kitchen", at(3, "21:00"), at(3, "21:03"), 30)  # For a drink.
    changes = house.history
    await move_in(hass, freezer, monkeypatch, house.home, changes, (), START)
    await save_caution(hass, "quick")
    done = await create_all(hass)

    # The clock has to stop wherever an automation's wait ends.
    stops = [(one[0] + wait + 0.01, "", "") for one in changes for wait in WAITS]
    stops += [(minute + 30.6, "", "") for minute in range(START, END, 60)]
    async for _ in live(hass, freezer, [*changes, *stops], START, END):
        pass
    await hass.services.async_call("automation", "turn_off", {"entity_id": "all"}, True)

    for name, fields in RECIPES.items():
        assert done[name] == await previewed(hass, **fields), name
        assert len(done[name]) >= 2, name
    assert done["after a while"] != done["at once"] != done["when sure"]

    await save_caution(hass, "most_careful")
    for room in ROOMS:
        assert done[room] == await previewed(hass, **RECIPES[room], caution="quick"), room
    assert done["living_room"] != await previewed(hass, **RECIPES["living_room"])
