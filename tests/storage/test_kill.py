"""Kill a real server while it labels, archives and retrains. HOME_ACTIVITY_KILLS says how often."""

import os
import random
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from threading import Event

import pytest

from custom_components.home_activity.engine.types.home import DAY
from custom_components.home_activity.formats.files import iso_time
from custom_components.home_activity.formats.history import ArchiveHistory
from custom_components.home_activity.formats.paths import ARCHIVE, DATA_FOLDER, MODELS
from custom_components.home_activity.formats.stored_models import read_model_file
from custom_components.home_activity.formats.watched import read_watched
from devtools.demo.client import ServerError
from devtools.demo.provision import DOMAIN, set_up
from devtools.demo.server import Server
from devtools.demo.simulation import simulate

pytestmark = pytest.mark.slow

KILLS = int(os.environ.get("HOME_ACTIVITY_KILLS", "5"))


def label_ids(server):
    period = f"start=2000-01-01T00:00:00Z&end={iso_time(time.time() + DAY)[:19]}Z"
    path = f"/api/calendars/calendar.home_activity_labels?{period}"
    # The calendar can be missing for a moment after the server says that it is running.
    (events,) = server.wait_for(lambda: [server.get(path)], "the calendar")
    return {event["uid"] for event in events}


@pytest.mark.timeout(600 + 120 * KILLS)
def test_every_acknowledged_label_survives(tmp_path, caplog):
    rng, start = random.Random(7), time.time() - DAY
    seconds, acknowledged = count(int(start)), set()
    data = tmp_path / "config" / DATA_FOLDER

    def label():
        first = next(seconds)
        fields = {"start": iso_time(first), "end": iso_time(first + 1)}
        fields["activity"] = ("cooking", "eating")[first // 600 % 2]
        acknowledged.add(server.call(DOMAIN, "add_label", fields, response=True)["id"])

    def archive_and_retrain():
        # Unloading writes the archive, which otherwise happens only every five minutes.
        server.post(f"/api/config/config_entries/entry/{entry_id}/reload", {})
        server.call(DOMAIN, "retrain")

    def repeat(action, killed):
        while not killed.wait(0.02):
            with suppress(ServerError):
                action()

    with Server(tmp_path / "config", simulate(start, 2)) as server:
        entry_id = set_up(server)
        server.call(DOMAIN, "retrain")
        began = time.monotonic()
        archive_and_retrain()
        one_round = time.monotonic() - began
        server.stop()
        server.start()
        archived = set()
        for _ in range(KILLS):
            killed = Event()
            with ThreadPoolExecutor() as pool:
                jobs = [pool.submit(repeat, job, killed) for job in (label, archive_and_retrain)]
                time.sleep(rng.uniform(0.2, 1.3 * one_round))
                server.kill()
                killed.set()
            for job in jobs:
                job.result()

            entities = [each.entity for each in read_watched(data / ARCHIVE).values()]
            before, archived = archived, set(ArchiveHistory(data / ARCHIVE, entities))
            assert before <= archived
            assert all(read_model_file(data / MODELS)[0])
            server.start()
            assert acknowledged <= label_ids(server)
        assert server.call(DOMAIN, "retrain", response=True)
    print(f"{KILLS} kills, {len(acknowledged)} acknowledged labels, none lost")
    assert len(acknowledged) > KILLS
    assert "damaged" not in caplog.text + server.log()
