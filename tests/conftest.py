"""What every test shares, and keeping Home Assistant's plugin to the tests that need it."""

import inspect
import logging
import os
from pathlib import Path
from unittest.mock import patch

import pytest

# Claims the package name before the plugin's own test configuration can.
import custom_components  # noqa: F401

PLUGIN = "pytest_homeassistant_custom_component"

# The plugin logs every SQL statement, which slows each test that has a recorder.
logging.getLogger("sqlalchemy.engine").setLevel(logging.WARNING)


@pytest.fixture(scope="session")
def shared():
    """The public datasets and the scorecard, which may not be part of the project."""
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not (folder / "homes").is_dir():
        pytest.skip("The public datasets are not in ../shared")
    return folder


def pytest_collection_modifyitems(items):
    """Spare plain tests the plugin's event loop, which is slow and clashes with Playwright's."""
    for item in items:
        if "hass" in item.fixturenames or inspect.iscoroutinefunction(item.function):
            continue
        definitions = item._fixtureinfo.name2fixturedefs
        unwanted = {
            name
            for name, (*_, definition) in definitions.items()
            if definition._autouse and definition.func.__module__.startswith(PLUGIN)
        }
        unwanted |= {name for name in definitions if name.endswith("_scoped_runner")}
        item.fixturenames = [name for name in item.fixturenames if name not in unwanted]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_setup(item):
    """Let tests reach the servers that they start. The plugin still allows only 127.0.0.1."""
    if "hass" in item.fixturenames and not item.get_closest_marker("database"):
        return (yield)
    with patch("pytest_socket.disable_socket"):
        return (yield)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return refuse_skip((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return refuse_skip((yield))


def refuse_skip(report):
    """CI has everything that the tests need, so a skip there hides a fault."""
    if report.skipped and os.environ.get("HOME_ACTIVITY_NO_SKIPS"):
        report.outcome = "failed"
        report.longrepr = f"HOME_ACTIVITY_NO_SKIPS is set, and this skipped: {report.longrepr}"
    return report
