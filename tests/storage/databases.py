"""Real database servers from Debian's packages, on loopback, with their data in a temporary folder."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from signal import SIGINT, SIGTERM
from tempfile import TemporaryDirectory

import pytest
import sqlalchemy

HOST = "127.0.0.1"


@contextmanager
def sqlite():
    with TemporaryDirectory() as folder:
        yield f"sqlite:///{folder}/recorder.db"


@contextmanager
def postgresql():
    programs = max(Path("/usr/lib/postgresql").glob("*/bin"), default=None)
    if programs is None:
        pytest.skip("Debian's postgresql package is not installed")
    port = _free_port()
    with _server(
        "postgres",
        [programs / "initdb", "-D", "data", "-U", "test", "-A", "trust", "-E", "UTF8", "--no-sync"],
        [programs / "postgres", "-D", "data", "-h", HOST, "-p", str(port), "-k", ""],
        SIGINT,
        url := f"postgresql://test@{HOST}:{port}/postgres",
    ):
        yield url


@contextmanager
def mariadb():
    server = shutil.which("mariadbd", path=f"{os.environ['PATH']}:/usr/sbin")
    if server is None:
        pytest.skip("Debian's mariadb-server package is not installed")
    port, data = _free_port(), ["--no-defaults", "--datadir={folder}/data"]
    with _server(
        "mysql",
        ["mariadb-install-db", *data, "--auth-root-authentication-method=normal"],
        [server, *data, f"--bind-address={HOST}", f"--port={port}", "--socket={folder}/socket"],
        SIGTERM,
        url := f"mysql+pymysql://root@{HOST}:{port}/test?charset=utf8mb4",
    ):
        yield url


@contextmanager
def _server(account, create, run, stop_signal, url):
    # Neither server runs as root.
    user = account if os.geteuid() == 0 else None
    with TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)
        create, run = ([str(word).format(folder=folder) for word in x] for x in (create, run))
        subprocess.run(create, cwd=folder, user=user, check=True)
        with subprocess.Popen(run, cwd=folder, user=user) as process:
            try:
                _wait_until_ready(process, url)
                yield
            finally:
                process.send_signal(stop_signal)


def _wait_until_ready(process, url):
    engine = sqlalchemy.create_engine(url, poolclass=sqlalchemy.NullPool)
    for _ in range(240):
        assert process.poll() is None, "The database server ended"
        try:
            engine.connect().close()
        except sqlalchemy.exc.OperationalError:
            time.sleep(0.25)
        else:
            return
    pytest.fail("The database server did not answer")


def _free_port():
    with socket.create_server((HOST, 0)) as probe:
        return probe.getsockname()[1]
