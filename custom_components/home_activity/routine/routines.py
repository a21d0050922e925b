"""Keep everyone's routine up to date: today's hours, the next times and what is unusual."""

import asyncio
import time
from dataclasses import dataclass

from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect, async_dispatcher_send
from homeassistant.util import dt as dt_util
from homeassistant.util.signal_type import SignalType

from ..common.jobs import Jobs
from ..const import SIGNAL_LABELS, SIGNAL_LAYOUT
from ..engine.parameters.routine import ROUTINE_DAYS
from ..engine.progress import Progress
from ..engine.routine.forecast import Forecast, forecast
from ..engine.routine.next_times import Expected
from ..engine.routine.outlook import Outlook, outlook
from ..engine.routine.signs_of_life import SignsOfLife
from ..engine.routine.unusual import Unusual, news
from ..engine.types.home import DAY, HOUR, MINUTE, Change, Label
from ..home.layout import GetLayout
from ..inference.pipeline import Pipeline
from ..labels.past import async_stretches
from ..learning.replay import SIGNAL_REPLAYED
from ..storage import Storage
from ..storage.state_store import Saved, StateStore

SIGNAL_ROUTINE: SignalType[()] = SignalType("home_activity_routine")
SIGNAL_UNUSUAL: SignalType[str, Unusual] = SignalType("home_activity_unusual")

_UPDATE_INTERVAL, _LEARN_INTERVAL = 5 * MINUTE, 6 * HOUR


@dataclass(frozen=True, slots=True)
class _Past:
    """Everyone's stretches `until` a time, which need not be read at every update."""

    until: float
    stretches: dict[str, list[Label]]


class Routines:
    """`outlooks` has one for the household and each resident, from the first update on."""

    def __init__(
        self,
        hass: HomeAssistant,
        jobs: Jobs,
        state: StateStore,
        storage: Storage,
        layout: GetLayout,
        pipeline: Pipeline,
    ) -> None:
        self._pipeline = pipeline
        self._hass, self._jobs, self._storage, self._layout = hass, jobs, storage, layout
        self.outlooks: dict[str, Outlook] = {}
        # Saved, so that after a restart no trigger fires for a second time.
        self._times: Saved[dict[str, dict[str, Expected]]] = state.slot(
            "next_times", dict[str, dict[str, Expected]], {}
        )
        self._seen: Saved[dict[str, dict[str, float]]] = state.slot(
            "unusual_seen", dict[str, dict[str, float]], {}
        )
        self._past: _Past | None = None
        self._life: SignsOfLife | None = None
        self._backlog: list[Change] | None = None
        self._updating, self._reading = asyncio.Lock(), asyncio.Lock()
        self._started = self._queued = self._outdated = self._habits_outdated = False

    @callback
    def listen(self) -> list[CALLBACK_TYPE]:
        """Follow whatever changes the past, and return how to stop."""
        return [
            async_dispatcher_connect(self._hass, SIGNAL_LABELS, self._relearn),
            async_dispatcher_connect(self._hass, SIGNAL_LAYOUT, self._reread),
            async_dispatcher_connect(self._hass, SIGNAL_REPLAYED, self._reread),
        ]

    @callback
    def start(self) -> None:
        """Begin, now that Home Assistant is up."""
        self._started = True
        self._reread()

    @callback
    def observe(self, when: float, key: str, state: str) -> None:
        """Take in a change of a watched entity."""
        if self._backlog is not None:
            self._backlog.append((when, key, state))
        if self._life:
            self._life.observe(when, key, state)

    @callback
    def tick(self, now: float) -> None:
        """Update every few minutes, and before midnight so that the day's hours are complete."""
        if now % _UPDATE_INTERVAL < MINUTE or is_last_minute(now):
            self._update_soon()

    def expected(self, resident: str, kind: str) -> Expected | None:
        """Return a resident's next waking, bedtime or return."""
        found = self._times.value.get(resident, {}).get(kind)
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
    def _reread(self) -> None:
        self._relearn()
        if self._started:
            self._jobs.spawn(self._async_read_signs(), "signs of life")

    @callback
    def _relearn(self) -> None:
        self._outdated = True
        self._update_soon()

    @callback
    def _update_soon(self) -> None:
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
            self._life, self._habits_outdated = life, True
        self._update_soon()

    async def _async_update(self) -> None:
        async with self._updating:
            self._queued = False
            layout, now = self._layout(), time.time()
            minute, past, known = now - now % MINUTE, self._past, self.outlooks
            if self._outdated or not (past and 0 <= minute - past.until < _LEARN_INTERVAL):
                self._outdated, self._past, known = False, None, {}
                weeks = minute - ROUTINE_DAYS * DAY, minute
                past = _Past(minute, await async_stretches(self._storage, layout, *weeks))
                self._past = past
            # The present minute counts as an instant, but for the day's last.
            end = minute + (MINUTE if is_last_minute(now) else 1)
            recent = await async_stretches(self._storage, layout, past.until, end)
            life, times = self._life, self._times.value
            if self._habits_outdated:
                self._habits_outdated, known = False, {}

            def work_out() -> dict[str, Outlook]:
                return {
                    one: outlook(
                        past.stretches.get(one, []) + recent[one],
                        now,
                        layout.home.time_zone,
                        life,
                        known[one].habits if one in known else None,
                        times.get(one, {}),
                        shared=bool(one) and len(layout.residents) > 1,
                    )
                    for one in layout.everyone
                }

            self._publish(await self._storage.worker.async_run(work_out), now)

    @callback
    def _publish(self, outlooks: dict[str, Outlook], now: float) -> None:
        self.outlooks = outlooks
        if (times := {one: x.times for one, x in outlooks.items() if x.times}) != self._times.value:
            self._times.set(times)
        async_dispatcher_send(self._hass, SIGNAL_ROUTINE)
        for resident, found in outlooks.items():
            if found.unusual:
                for one in news(found.unusual, self._seen.value.setdefault(resident, {}), now):
                    async_dispatcher_send(self._hass, SIGNAL_UNUSUAL, resident, one)
                self._seen.save_soon()


def is_last_minute(now: float) -> bool:
    """Say whether the local day is over within a minute."""
    this, following = (dt_util.as_local(dt_util.utc_from_timestamp(x)) for x in (now, now + MINUTE))
    return this.date() != following.date()
