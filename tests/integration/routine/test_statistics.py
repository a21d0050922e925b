"""Last night's hours in the long-term statistics of a real recorder."""

import pytest
from homeassistant.components.recorder import get_instance, statistics
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.components.recorder.common import (
    async_wait_recording_done,
    do_adhoc_statistics,
)

from tests.integration.helpers import restart, settle
from tests.integration.routine.helpers import BED, LIVING_ROOM, at, live, state

LAST_NIGHT = "sensor.home_activity_last_night"


@pytest.mark.slow
async def test_each_night_is_one_right_value(recorder_mock, hass, freezer, alone):
    async def sleep(since, bed, up, until):
        """Label the time too, so that the hours are exact."""
        for start, end, sensor, doing in (
            (since, bed, LIVING_ROOM, "other"),
            (bed, up, BED, "sleeping"),
            (up, until, LIVING_ROOM, "other"),
        ):
            await alone.labeller.async_add(at(start), at(end), doing)
            await live(hass, freezer, end, sensor, step=60)

    await sleep(12, 23, 31, 36)
    await sleep(36, 51, 55, 60)
    assert state(hass, "last_night") == "4.0"
    # Up for three hours in the night, so that its first part is shown for a while.
    await sleep(60, 71, 74, 76)
    assert state(hass, "last_night") == "3.0"
    await sleep(76, 77, 81, 84)
    await alone.labeller.async_add(at(80), at(81), "other")
    await settle(hass)
    await restart(hass, alone)
    await live(hass, freezer, 86, LIVING_ROOM, step=60)

    await async_wait_recording_done(hass)
    for minute in range(12 * 60, 86 * 60, 5):
        do_adhoc_statistics(hass, start=dt_util.utc_from_timestamp(at(minute / 60)))
    await async_wait_recording_done(hass)
    days = await get_instance(hass).async_add_executor_job(
        statistics.statistics_during_period,
        *(hass, dt_util.utc_from_timestamp(at(24)), None, {LAST_NIGHT}, "day", None, {"change"}),
    )

    assert [day["change"] for day in days[LAST_NIGHT]] == [8, 4, 6]
