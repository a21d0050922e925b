"""The rows that the integration's entities add to the recorder, while a real home is replayed."""

import asyncio
import sqlite3
from collections import Counter
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from homeassistant.helpers import entity_registry as er

from custom_components.home_activity.engine.types.home import DAY
from training.readers import read_source

from ..demo.scenario import Scenario
from .clock import simulated_time
from .figures import Figure, Job, in_new_process
from .instance import home_assistant, record_past, set_states, set_up

_DAYS = 7
_QUERY = """
    SELECT entity_id, last_updated_ts FROM
    (SELECT metadata_id, last_updated_ts FROM states) JOIN states_meta USING (metadata_id)
"""


def measure(job: Job) -> list[Figure]:
    """Teach it all but the home's last week, play that week live, and count in the database."""
    source = read_source(job.home)
    entities = tuple(replace(entity, name=entity.title) for entity in source.home.entities)
    home = replace(source.home, entities=entities)
    scenario = Scenario(home, list(source.history), list(source.labels))
    start = (scenario.changes[-1][0] // DAY - _DAYS) * DAY
    folder = job.folder / "rows"
    in_new_process(_prepare, folder, scenario.until(start), start)
    ours = asyncio.run(_replay(folder, scenario, start))

    with closing(sqlite3.connect(folder / "home-assistant_v2.db")) as database:
        added = [(entity, time) for entity, time in database.execute(_QUERY) if entity in ours]
    days = Counter((time - start) // DAY for _, time in added)
    detail = f"{len(added) / _DAYS:.0f} a day on average over {_DAYS} days, by {len(ours)} entities"
    what = f"Rows added to the recorder on the busiest day of {job.home.name}"
    return [Figure(what, max(days.values()), None, "", detail)]


def _prepare(folder: Path, past: Scenario, now: float) -> None:
    with simulated_time(now):
        asyncio.run(record_past(folder, past.home, past.changes))


async def _replay(folder: Path, scenario: Scenario, start: float) -> set[str]:
    past, end = scenario.until(start), start + _DAYS * DAY - 1
    with simulated_time(start) as advance:
        async with home_assistant(folder, scenario.home, recorder=True) as (hass, attributes):
            set_states(hass, attributes, {entity: state for _, entity, state in past.changes})
            coordinator = await set_up(hass, scenario.home, past.labels)
            await hass.async_start()
            await coordinator.trainer.async_retrain()
            for time, entity, state in scenario.until(end).changes[len(past.changes) :]:
                await advance(hass, time)
                hass.states.async_set(entity, state, attributes[entity])
            await advance(hass, end)
            entries = er.async_entries_for_config_entry(
                er.async_get(hass), coordinator.entry.entry_id
            )
            return {entry.entity_id for entry in entries}
