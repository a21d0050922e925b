"""A real Home Assistant in a process of its own: quiet, onboarded and on loopback only."""

import math
import socket
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Self

from .client import Client, ServerError
from .configuration import HOST, write_configuration
from .scenario import Scenario

USERNAME, PASSWORD = "demo", "demo-password"
WHILE_IT_RUNS = math.inf
"""The timeout for what is sure to come, however slow the machine."""


class Server(Client):
    """Writes a configuration into `folder`, and runs Home Assistant on it with `python`."""

    process: subprocess.Popen[bytes]

    def __init__(
        self,
        folder: Path,
        scenario: Scenario | None = None,
        *,
        port: int = 0,
        name: str = "Simulated home",
        python: str | Path = sys.executable,
        copy: bool = False,
        extra_yaml: str = "",
    ) -> None:
        self.folder, self.port, self._python = folder.resolve(), free_port(port), python
        super().__init__(f"http://{HOST}:{self.port}")
        write_configuration(
            self.folder, self.port, scenario, name=name, copy=copy, extra_yaml=extra_yaml
        )

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def start(self) -> None:
        """Boot, onboard the first time, and wait until Home Assistant is running."""
        # With its port taken, Home Assistant would fall back to listening on every interface.
        free_port(self.port)
        with (self.folder / "server.log").open("ab") as log:
            self.process = subprocess.Popen(
                [self._python, "-P", "-m", "homeassistant", "--skip-pip", "-c", self.folder],
                cwd=self.folder,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        with ExitStack() as unless_started:
            unless_started.callback(self.kill)
            if not self.token:
                self.wait_for(lambda: self.get("/api/onboarding"), "onboarding", WHILE_IT_RUNS)
                self._onboard()
            self.wait_for(
                lambda: self.get("/api/config")["state"] == "RUNNING", "start-up", WHILE_IT_RUNS
            )
            if self.get("/api/config")["recovery_mode"]:
                raise ServerError(f"Home Assistant is in recovery mode.\n{self.log()[-3000:]}")
            unless_started.pop_all()

    def stop(self) -> None:
        """Shut down cleanly, which saves everything."""
        self.process.terminate()
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(120)
        self.kill()

    def kill(self) -> None:
        """End the process as a power cut would."""
        self.process.kill()
        self.process.wait()

    def log(self) -> str:
        """Return all that Home Assistant has printed, in every run."""
        return (self.folder / "server.log").read_text(encoding="utf-8", errors="replace")

    def wait_for[T](self, probe: Callable[[], T], what: str, timeout: float = 60) -> T:
        """Return the first true value of `probe`, which may fail until then."""
        deadline = time.monotonic() + timeout
        while self.process.poll() is None and time.monotonic() < deadline:
            with suppress(ServerError):
                if found := probe():
                    return found
            time.sleep(0.25)
        raise ServerError(f"Gave up waiting for {what}.\n{self.log()[-3000:]}")

    def _onboard(self) -> None:
        client = {"client_id": f"{self.url}/"}
        user = {"name": "Demo", "username": USERNAME, "password": PASSWORD, "language": "en"}
        code = self.post("/api/onboarding/users", client | user)["auth_code"]
        grant = client | {"grant_type": "authorization_code", "code": code}
        self.token = self.post("/auth/token", form=grant)["access_token"]
        self.post("/api/onboarding/integration", client | {"redirect_uri": f"{self.url}/"})
        self.token = self.ws("auth/long_lived_access_token", client_name="Demo", lifespan=365)


def free_port(port: int = 0) -> int:
    """Return `port` if nothing listens on it, or for 0 any port that is free."""
    try:
        with socket.create_server((HOST, port)) as probe:
            return int(probe.getsockname()[1])
    except OSError as error:
        raise ServerError(f"Port {port} cannot be used: {error.strerror}") from error
