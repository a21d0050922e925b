"""Write triggers, and tell the integration what people are doing."""

from homeassistant.helpers import entity_registry as er

from tests.integration.helpers import SENSOR, call, settle

ONE, TWO = "sensor.resident_1_activity", "sensor.resident_2_activity"
MODE = "sensor.home_activity_mode"
FIELDS = ("entity_id", "resident", "activity", "activity_name", "from_activity", "to_activity")
REPORT = {name: f"{{{{ trigger.{name} }}}}" for name in (*FIELDS, "confidence")}


def when(what, target=SENSOR, **options):
    target = target if isinstance(target, dict) else {"entity_id": target}
    return {"trigger": f"home_activity.activity_{what}", "target": target, "options": options}


def activities(calls):
    return [each.data["activity"] for each in calls]


def without_retraining(monkeypatch, coordinator):
    """Keep one model at work, however many labels are added and hours pass."""
    monkeypatch.setattr(coordinator.trainer, "request", lambda **_: None)


async def say(hass, activity, resident=None):
    """Give the user's word for what the household or a resident does from now on."""
    await call(hass, "start_label", activity=activity, resident=resident, duration={"hours": 12})
    await settle(hass)


async def say_both(hass, one, two):
    await say(hass, one, ONE)
    await say(hass, two, TWO)


async def set_mode(hass, mode, context=None):
    await call(hass, "set_mode", context, mode=mode)
    await settle(hass)


async def lose_sight(hass, state="unavailable"):
    """Make every sensor of the home unavailable, or with `off` bring them back."""
    for entry in er.async_get(hass).entities.values():
        if entry.platform == "test":
            hass.states.async_set(entry.entity_id, state)
    await settle(hass)
