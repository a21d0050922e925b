import pytest
from homeassistant.util import dt as dt_util

from custom_components.home_activity.labels.past import async_stretches
from tests.integration.helpers import advance, subentry
from tests.integration.routine.helpers import at


@pytest.mark.slow
async def test_a_resident_who_is_added_later_gets_a_past(hass, freezer, coordinator):
    def switch(hour, name, state):
        freezer.move_to(dt_util.utc_from_timestamp(at(hour)))
        hass.states.async_set(f"binary_sensor.{name}", state)

    for quarter in range(4 * 13, 4 * 132):
        hour = quarter / 4
        switch(hour, "bed", "off" if 7 <= hour % 24 < 23 else "on")
        if 7 <= hour % 24 < 23:
            room = "kitchen_motion" if quarter % 8 else "bathroom_motion"
            switch(hour + 0.01, room, "on")
            switch(hour + 0.05, room, "off")

    await subentry(hass, coordinator, "resident", {"name": "Resident 1"})
    await advance(hass, freezer, 11)

    past = await async_stretches(coordinator.storage, coordinator.layout, at(24), at(120))
    _, resident = past.values()
    assert sum(one.end - one.start for one in resident) == 4 * 86_400
    usual = hass.states.get("sensor.resident_1_activity").attributes["usual_wake_time"]
    assert "06:45" < usual < "07:15"
    assert hass.states.get("sensor.resident_1_next_waking").state.startswith("2026-03-16T0")
