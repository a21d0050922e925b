"""Start a real Home Assistant on 127.0.0.1, with Home Activity set up and trained."""

import argparse
import shutil
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import mkdtemp

from homeassistant.const import RESTART_EXIT_CODE

from custom_components.home_activity.engine.errors import EngineError
from custom_components.home_activity.engine.types.home import DAY
from training.console import say, warn
from training.errors import InputError
from training.readers import read_source

from .client import ServerError
from .dashboard import DASHBOARD
from .provision import DOMAIN, provision
from .scenario import Scenario
from .server import PASSWORD, USERNAME, Server
from .simulation import simulate

PAST_DAYS, FUTURE_DAYS = 14, 14
UNLABELLED_DAYS = 3


def main() -> int:
    """Run the demo until it is interrupted."""
    parser = argparse.ArgumentParser(prog="scripts/demo", description=__doc__)
    parser.add_argument(
        "--home", type=Path, metavar="FOLDER", help="a home folder (default: a simulated home)"
    )
    parser.add_argument("--port", type=int, default=0, help="default: any that is free")
    args = parser.parse_args()
    if not 0 <= args.port < 2**16:
        parser.error("--port must be between 1 and 65535")
    # However the demo is ended, it must not leave a server behind.
    for ending in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(ending, signal.default_int_handler)
    try:
        _run(args.home, args.port)
    except KeyboardInterrupt:
        pass
    except (EngineError, InputError, OSError, ServerError) as error:
        warn(f"Error: {error}")
        return 1
    return 0


def _run(folder: Path | None, port: int) -> None:
    now = time.time()
    if folder:
        name, scenario = folder.resolve().name, _read(folder).ending_near(now)
    else:
        name, scenario = "Simulated home", simulate(now - PAST_DAYS * DAY, PAST_DAYS + FUTURE_DAYS)
    warn("Starting Home Assistant…")
    with (
        _configuration_folder() as config,
        Server(config, scenario, port=port, name=name) as server,
    ):
        warn("Setting up Home Activity, labelling and training, which can take many minutes…")
        provision(server, _taught_part(scenario, now))
        server.ws(f"{DOMAIN}/review")
        say(f"{name} is at {server.url}/{DASHBOARD}")
        say(f"Log in as {USERNAME} with the password {PASSWORD}")
        say(f"Ctrl+C stops it, and removes {config}")
        sys.stdout.flush()
        while (code := server.process.wait()) == RESTART_EXIT_CODE:
            server.start()
        if code:
            raise ServerError(f"Home Assistant stopped.\n{server.log()[-3000:]}")


@contextmanager
def _configuration_folder() -> Iterator[Path]:
    """Yield a new folder. It is removed afterwards, unless a server failed in it."""
    folder = Path(mkdtemp(prefix="home-activity-demo-"))
    with ExitStack() as cleanup:
        cleanup.callback(shutil.rmtree, folder)
        try:
            yield folder
        except ServerError:
            if (folder / "server.log").exists():
                cleanup.pop_all()
                warn(f"Its configuration and server.log are kept in {folder}")
            raise


def _taught_part(scenario: Scenario, now: float) -> Scenario:
    """Leave the last days unlabelled, or a third of a short past, so that there are questions."""
    return scenario.until(now - min(UNLABELLED_DAYS * DAY, (now - scenario.changes[0][0]) / 3))


def _read(folder: Path) -> Scenario:
    source = read_source(folder)
    if source.problems.counts:
        warn(str(source.problems))
    if not (changes := list(source.history)):
        raise InputError(f"{folder} has no history to play.")
    return Scenario(source.home, changes, list(source.labels))


if __name__ == "__main__":
    sys.exit(main())
