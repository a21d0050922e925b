"""Saving the caution, in the small home."""

from custom_components.home_activity.engine.decoder.caution import Caution
from tests.integration.helpers import activity, advance, play, restart, settle
from tests.integration.services.test_restore import delete, take_back

KITCHEN = "sensor.home_activity_kitchen"


async def save(hass, owner, setting, step, **more):
    await owner.send("set_caution", setting=setting, step=step, **more)
    await settle(hass)


async def minutes_until_empty(hass, freezer):
    """Stay in the kitchen for a while, then be still."""
    for state in ("on", "off") * 3:
        await play(hass, freezer, kitchen_motion=state)
        await advance(hass, freezer, 40)
    for minute in range(240):
        if activity(hass, KITCHEN) == "empty":
            return minute
        await advance(hass, freezer, 60)
    return 240


async def test_it_applies_at_once_with_no_retrain(hass, freezer, coordinator, connect, monkeypatch):
    retrains = []
    monkeypatch.setattr(coordinator.trainer, "request", lambda **_: retrains.append(True))
    model, waits = coordinator.live.model, []

    for step in ("quickest", "most_careful", "quickest"):
        await save(hass, await connect(), "rooms", step, area="kitchen")
        assert not coordinator.trainer.due
        waits.append(await minutes_until_empty(hass, freezer))

    assert waits[0] < waits[1] > waits[2]
    assert (coordinator.entry.runtime_data, coordinator.live.model) == (coordinator, model)
    assert retrains == []


async def test_a_room_keeps_its_exception_until_it_is_saved_for_all(hass, coordinator, owner):
    await save(hass, owner, "rooms", "careful", area="kitchen")
    await save(hass, owner, "rooms", "quickest", area="bathroom")
    assert coordinator.layout.caution == Caution(
        areas={"kitchen": "careful", "bathroom": "quickest"}
    )

    await save(hass, owner, "rooms", "quick", area="bathroom", everywhere=True)
    assert coordinator.layout.caution == Caution(rooms="quick", areas={"kitchen": "careful"})
    gone = {"setting": "rooms", "step": "quick", "area": "attic"}
    assert await owner.refusal("set_caution", **gone) == "setting_outdated"


async def test_it_outlasts_a_restart_the_options_and_a_restore(hass, coordinator, owner):
    await owner.label(1, 2, "sleeping")
    await save(hass, owner, "sleep", "careful")
    await save(hass, owner, "rooms", "quick", area="kitchen")
    saved = Caution(sleep="careful", areas={"kitchen": "quick"})

    await owner.send("set_kind", area="hall", kind="office")
    coordinator = await restart(hass, coordinator)
    assert coordinator.layout.caution == saved

    await delete(hass, coordinator)
    assert (await take_back(hass)).layout.caution == saved


async def test_a_home_with_no_past_has_no_firings_and_can_still_create(hass, owner):
    fields = {"recipe": "lights", "area": "kitchen", "time_zone": "UTC"}
    await owner.send("preview", **fields)
    await settle(hass)

    answer = await owner.send("preview", **fields)

    assert (answer["progress"], answer["automation"]["lacks"]) == (None, None)
    assert not (answer["week"] or {}).get("firings")
