"""Keep everyone's routine up to date: today's hours, the next times and what is unusual."""

import asyncio
import math
import time
from collections.abc import Mapping
from dataclasses import dataclass, replace

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect, async_dispatcher_send
from homeassistant.util import dt as dt_util
from homeassistant.util.signal_type import SignalType

from ..common.jobs import Jobs
from ..const import SIGNAL_LAYOUT
from ..engine.meaning.roles import Role
from ..engine.meaning.sensors import Sensor
from ..engine.parameters.routine import ROUTINE_DAYS, SHORTEST_FAULT
from ..engine.progress import Progress
from ..engine.routine.forecast import Forecast, forecast
from ..engine.routine.last_night import LastNight
from ..engine.routine.next_times import Expected
from ..engine.routine.outlook import Outlook, Person, outlooks
from ..engine.routine.signs_of_life import SignsOfLife
from ..engine.routine.unusual import CANNOT_WATCH, Unusual, news
from ..engine.types.answers import HOLIDAY
from ..engine.types.home import DAY, HOUR, MINUTE, Change, Home, Label
from ..home.layout import GetLayout
from ..inference.pipeline import Pipeline
from ..labels.past import async_stretches
from ..learning.replay import SIGNAL_REPLAYED
from ..storage import Edit, Storage
from ..storage.state_store import Saved, StateStore
from .alarms import alarm_times

CONF_LIMITS = "limits"
"""The option that has the user's own limits, in minutes by kind."""

SIGNAL_ROUTINE: SignalType[()] = SignalType("home_activity_routine")
SIGNAL_UNUSUAL: SignalType[str, Unusual] = SignalType("home_activity_unusual")

_UPDATE_INTERVAL, _LEARN_INTERVAL = 5 * MINUTE, 6 * HOUR


@dataclass(frozen=True, slots=True)
class _Past:
    """Everyone's stretches `until` a time, which need not be read at every update."""

    read_at: float
    until: float
    stretches: dict[str, list[Label]]

    def before(self, until: float) -> _Past:
        """Return the part before a whole minute."""
        if until >= self.until:
            return self
        stretches = {
            one: [x if x.end <= until else replace(x, end=until) for x in lane if x.start < until]
            for one, lane in self.stretches.items()
        }
        return _Past(self.read_at, until, stretches)


class Routines:
    """From the first update on, `outlooks` has one for the household and each resident.

    `wake_times` has their usual time of getting up on this day, as HH:MM.
    """

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        jobs: Jobs,
        state: StateStore,
        storage: Storage,
        layout: GetLayout,
        pipeline: Pipeline,
    ) -> None:
        self._entry, self._pipeline = entry, pipeline
        self._hass, self._jobs, self._storage, self._layout = hass, jobs, storage, layout
        self.outlooks: dict[str, Outlook] = {}
        self.wake_times: dict[str, str] = {}
        self.last_sign_of_life: float | None = None
        # Saved, so that after a restart no trigger fires and no night counts for a second time.
        self._times: Saved[dict[str, dict[str, Expected]]] = state.slot(
            "next_times", dict[str, dict[str, Expected]], {}
        )
        self._nights: Saved[dict[str, LastNight]] = state.slot(
            "last_nights", dict[str, LastNight], {}
        )
        self._seen: Saved[dict[str, dict[str, float]]] = state.slot(
            "unusual_seen", dict[str, dict[str, float]], {}
        )
        self._past: _Past | None = None
        self._life: SignsOfLife | None = None
        self._home_read: Home | None = None
        self._clocks: dict[str, Sensor] = {}
        self._backlog: list[Change] | None = None
        self._updating, self._reading = asyncio.Lock(), asyncio.Lock()
        self._started: float | None = None
        self._changed_since, self._queued = math.inf, False

    @callback
    def listen(self) -> list[CALLBACK_TYPE]:
        """Follow whatever changes the past, and return how to stop."""
        return [
            self._storage.labels.async_listen(self._labels_changed),
            async_dispatcher_connect(self._hass, SIGNAL_LAYOUT, self._layout_changed),
            async_dispatcher_connect(self._hass, SIGNAL_REPLAYED, self._reread),
        ]

    @callback
    def start(self) -> None:
        """Begin, now that Home Assistant is up."""
        self._started = time.time()
        self._reread()

    @callback
    def observe(self, when: float, key: str, state: str) -> None:
        """Take in a change of a watched entity."""
        if self._backlog is not None:
            self._backlog.append((when, key, state))
        if self._life:
            self._life.observe(when, key, state)
        if key in self._clocks:
            self._update_soon()

    @callback
    def tick(self, now: float) -> None:
        """Update every few minutes, and before midnight so that the day's hours are complete."""
        if now % _UPDATE_INTERVAL < MINUTE or _is_last_minute(now):
            self._update_soon()

    def expected(self, resident: str, kind: str) -> Expected | None:
        """Return a resident's next waking, bedtime or return."""
        found = self._times.value.get(resident, {}).get(kind)
        return found if found and found.is_shown(time.time()) else None

    def last_night(self, resident: str) -> LastNight | None:
        """Return a resident's last night."""
        found = self._nights.value.get(resident)
        return found if found and found.is_shown(time.time()) else None

    async def async_forecast(self, resident: str) -> Forecast | None:
        """Return the forecast from what a resident is doing now."""
        await self._async_update()
        if (found := self.outlooks.get(resident)) is None:
            return None
        # The diary lacks a change within this minute.
        answer = self._pipeline.snapshot.answers.get(resident)
        return await self._storage.worker.async_run(
            forecast, found.diary, answer.activity if answer else None
        )

    @callback
    def _labels_changed(self, edit: Edit | None) -> None:
        changed = (*edit.added, *edit.removed) if edit else ()
        self._update_soon(min((label.start for label in changed), default=0))

    @callback
    def _layout_changed(self) -> None:
        """Read weeks of history again for another home, but not for a new activity or caution."""
        if self._layout().home == self._home_read:
            self._update_soon(changed_since=0)
        else:
            self._reread()

    @callback
    def _reread(self) -> None:
        if self._started:
            self._home_read = self._layout().home
            self._jobs.spawn(self._async_read_signs(), "signs of life")

    @callback
    def _update_soon(self, changed_since: float = math.inf) -> None:
        self._changed_since = min(self._changed_since, changed_since)
        if self._started and not self._queued:
            self._queued = True
            self._jobs.spawn(self._async_update(), "routine")

    async def _async_read_signs(self) -> None:
        async with self._reading:
            life = await self._storage.worker.async_run(SignsOfLife, self._layout().home)
            backlog = self._backlog = []
            try:
                history = await self._storage.archive.async_history(
                    life.entities, time.time() - ROUTINE_DAYS * DAY
                )

                def catch_up(progress: Progress) -> None:
                    for change in progress.track(history):
                        life.observe(*change)

                await self._jobs.async_in_turn(catch_up)
            finally:
                self._backlog = None
            for change in backlog:
                life.observe(*change)
            self._life = life
            self._clocks = {one.entity.id: one for one in life.sensors if one.role is Role.ALARM}
        self._update_soon(changed_since=0)

    async def _async_update(self) -> None:
        async with self._updating:
            self._queued = False
            layout, now, life = self._layout(), time.time(), self._life
            minute, past, known = now - now % MINUTE, self._past, self.outlooks
            changed, self._changed_since, self._past = self._changed_since, math.inf, None
            # A correction, or any label of the last day, says too little to learn the habits anew.
            if past and changed > now - DAY and 0 <= minute - past.read_at < _LEARN_INTERVAL:
                past = past.before(min(changed, now) // MINUTE * MINUTE)
            else:
                weeks, known = (minute - ROUTINE_DAYS * DAY, minute), {}
                past = _Past(minute, minute, await async_stretches(self._storage, layout, *weeks))
            self._past = past
            # The present minute counts as an instant, but for the day's last.
            end = minute + (MINUTE if _is_last_minute(now) else 1)
            recent = await async_stretches(self._storage, layout, past.until, end)
            alarms = alarm_times(self._hass, self._clocks.values())
            people = {
                one: Person(
                    past.stretches.get(one, []) + recent[one],
                    alarms.get(one, ()),
                    limits=known[one].limits if one in known else None,
                    times=self._times.value.get(one, {}),
                    last_night=self._nights.value.get(one),
                )
                for one in layout.everyone
            }
            own_limits = self._entry.options.get(CONF_LIMITS, {})

            def work_out() -> tuple[dict[str, Outlook], float | None]:
                signs = life or SignsOfLife(layout.home)
                found = outlooks(people, now, layout.home.time_zone, signs, own_limits)
                return found, signs.last(now)

            self.outlooks, self.last_sign_of_life = await self._storage.worker.async_run(work_out)
            self._publish(self.outlooks)
            self._report(self.outlooks, now)

    @callback
    def _publish(self, found: Mapping[str, Outlook]) -> None:
        self._times.set({one: x.times for one, x in found.items() if x.times})
        self._nights.set({one: x.last_night for one, x in found.items() if x.last_night})
        async_dispatcher_send(self._hass, SIGNAL_ROUTINE)
        wake_times = {one: f"{x.usually_up:%H:%M}" for one, x in found.items() if x.usually_up}
        if wake_times != self.wake_times:
            self.wake_times = wake_times
            self._pipeline.decide()  # It is an attribute of the activity sensors.

    @callback
    def _report(self, found: Mapping[str, Outlook], now: float) -> None:
        if (mode := self._pipeline.snapshot.mode) and mode.activity == HOLIDAY:
            return
        # After Home Assistant was off, its sensors need a while to come back.
        is_starting = 0 <= now - (self._started or 0) < SHORTEST_FAULT * MINUTE
        for resident, outlook in found.items():
            if unusual := [x for x in outlook.unusual if x.kind != CANNOT_WATCH or not is_starting]:
                for one in news(unusual, self._seen.value.setdefault(resident, {}), now):
                    async_dispatcher_send(self._hass, SIGNAL_UNUSUAL, resident, one)
                self._seen.save_soon()


def _is_last_minute(now: float) -> bool:
    """Say whether the local day is over within a minute."""
    this, following = (dt_util.as_local(dt_util.utc_from_timestamp(x)) for x in (now, now + MINUTE))
    return this.date() != following.date()
