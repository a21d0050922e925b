"""Writing a past into the recorder, as if it had been running then."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import batched, chain

from homeassistant.components.recorder.core import Recorder
from homeassistant.components.recorder.db_schema import (
    RecorderRuns,
    StateAttributes,
    States,
    StatesMeta,
)
from homeassistant.components.recorder.tasks import RecorderTask
from homeassistant.helpers.json import json_bytes
from homeassistant.helpers.recorder import session_scope
from homeassistant.util import dt as dt_util
from sqlalchemy import insert

type Change = tuple[float, str, str]
type Attributes = dict[str, dict[str, str]]


@dataclass(slots=True)
class RecordPast(RecorderTask):
    """Insert changes in bulk, unless the recorder already knows their entities."""

    changes: Iterable[Change]
    attributes: Attributes

    def run(self, instance: Recorder) -> None:
        """Run in the recorder's thread, its only writer."""
        changes = iter(self.changes)
        first = next(changes, None)
        with session_scope(session=instance.get_session()) as session:
            known = session.query(StatesMeta).filter(StatesMeta.entity_id.in_(self.attributes))
            if first is None or known.count():
                return
            references = {}
            for entity_id, attributes in self.attributes.items():
                text = json_bytes(attributes)
                meta = StatesMeta(entity_id=entity_id)
                shared = StateAttributes(
                    shared_attrs=text.decode(), hash=StateAttributes.hash_shared_attrs_bytes(text)
                )
                session.add_all([meta, shared])
                session.flush()
                references[entity_id] = {
                    "metadata_id": meta.metadata_id,
                    "attributes_id": shared.attributes_id,
                    "origin_idx": 0,
                }
            for batch in batched(chain([first], changes), 10_000, strict=False):
                rows = [
                    {"last_updated_ts": time, "state": state, **references[entity]}
                    for time, entity, state in batch
                ]
                session.connection().execute(insert(States), rows)
            # Time outside every run would be time when Home Assistant was down.
            start = dt_util.utc_from_timestamp(first[0])
            end = instance.recorder_runs_manager.recording_start
            session.add(RecorderRuns(start=start, end=end, created=start))
            session.flush()
            instance.recorder_runs_manager.load_from_db(session)
            instance.states_manager.load_from_db(session)
