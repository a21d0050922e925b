"""Install the blueprints into the configuration folder, and keep them up to date.

An installed file starts with a checksum of the rest, which tells whether the user has changed it.
"""

import hashlib
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path

from homeassistant.components.automation import automations_with_blueprint
from homeassistant.components.automation.const import DOMAIN as AUTOMATION
from homeassistant.components.automation.helpers import async_get_blueprints
from homeassistant.const import SERVICE_RELOAD
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.start import async_at_started
from homeassistant.util.file import WriteError, write_utf8_file_atomic

from ..const import DOMAIN, LOGGER
from ..coordinator import Coordinator

SHIPPED = Path(__file__).parents[1] / "blueprints"

_HEADER = "# Home Activity updates this file until you change it. Checksum: "

# Releases 0.1.0 and 0.2.0 had no header. Each file of theirs is here as it was copied, and as
# Home Assistant rewrites it on import.
_RELEASED = frozenset(
    {
        *("f146a31c57ddcbab", "5df6721301d4611f", "a6d32206482155f3", "d6a127d0f89f8a95"),
        *("b47a39cd4391d88d", "ca04d0bad8090ed4", "ee6d7bd58c3ed294", "f467af5923a6cec5"),
        *("3c7033d4d4fb3866", "cf50f8c383051ce4", "efaad8ba813c4467", "5b3ce873fee66d0c"),
        *("d054cc125bb0da20", "dfa5d3c7b50b1205"),
    }
)
# It depends on the address that a file was imported from.
_SOURCE_URL = re.compile(r"^  source_url: .*\n", re.MULTILINE)


@callback
def async_setup_blueprints(coordinator: Coordinator) -> None:
    """Install them after start-up, as Home Assistant adds its own only to a missing folder."""

    @callback
    def install(hass: HomeAssistant) -> None:
        coordinator.jobs.spawn(_async_install(hass), "installation of the blueprints")

    coordinator.entry.async_on_unload(async_at_started(coordinator.hass, install))


async def async_remove_blueprints(hass: HomeAssistant) -> None:
    """Delete the installed blueprints that the user has neither changed nor used."""
    blueprints = async_get_blueprints(hass)
    folder = blueprints.blueprint_folder
    for path in await hass.async_add_executor_job(lambda: list(_unchanged(folder / DOMAIN))):
        if not automations_with_blueprint(hass, name := path.relative_to(folder).as_posix()):
            with suppress(OSError):
                await blueprints.async_remove_blueprint(name)


async def _async_install(hass: HomeAssistant) -> None:
    blueprints = async_get_blueprints(hass)
    if written := await hass.async_add_executor_job(_install, blueprints.blueprint_folder):
        await blueprints.async_reset_cache()
    if any(automations_with_blueprint(hass, name) for name in written):
        await hass.services.async_call(AUTOMATION, SERVICE_RELOAD, blocking=True)


def _install(folder: Path) -> Collection[str]:
    """Write each blueprint that is missing or outdated, and return their paths in `folder`."""
    texts = {path.name: path.read_text(encoding="utf-8") for path in SHIPPED.glob("*.yaml")}
    missing = [path for name in texts if not (path := folder / DOMAIN / name).exists()]
    written = []
    for path in (*missing, *_unchanged(folder)):
        text = f"{_HEADER}{_checksum(texts[path.name])}\n{texts[path.name]}"
        try:
            if path in missing or path.read_text(encoding="utf-8") != text:
                path.parent.mkdir(parents=True, exist_ok=True)
                write_utf8_file_atomic(str(path), text)
                written.append(path.relative_to(folder).as_posix())
        except (OSError, WriteError) as error:
            LOGGER.warning("Could not install the blueprint %s: %s", path, error)
    return written


def _unchanged(folder: Path) -> Iterator[Path]:
    """Yield our blueprints that the user has not changed. Imported ones are in another subfolder."""
    names = {path.name for path in SHIPPED.glob("*.yaml")}
    for path in folder.rglob("*.yaml"):
        if path.name in names and not path.is_symlink():
            try:
                text = path.read_text(encoding="utf-8")
            except OSError, UnicodeDecodeError:
                continue
            header, _, rest = text.partition("\n")
            if header == _HEADER + _checksum(rest) or _checksum(text) in _RELEASED:
                yield path


def _checksum(text: str) -> str:
    return hashlib.sha256(_SOURCE_URL.sub("", text).encode()).hexdigest()[:16]
