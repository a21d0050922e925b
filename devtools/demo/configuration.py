"""The configuration folder of a Home Assistant that listens on loopback and reaches for nothing."""

import json
import shutil
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from .scenario import Scenario

HOST = "127.0.0.1"
INTEGRATION = Path(__file__).resolve().parents[2] / "custom_components" / "home_activity"
PLAYER = Path(__file__).resolve().parent / "player"

# Not a file in the project, where hassfest would take it for a second integration to publish.
_PLAYER_MANIFEST = {
    "domain": "demo_home",
    "name": "Demo home",
    "dependencies": ["recorder"],
    "version": "1.0.0",
}

# No `default_config`, which scans the network. The recorder must keep a past older than ten days.
_YAML = """\
homeassistant:
  name: {name}
  latitude: 0
  longitude: 0
  elevation: 0
  unit_system: metric
  country: GB
  currency: EUR
  time_zone: {time_zone}
config:
frontend:
history:
logbook:
logger:
  default: warning
  logs:
    # These complain of missing camera software, which nothing here uses.
    haffmpeg: critical
    homeassistant.components.camera.img_util: critical
recorder:
  auto_purge: false
"""

# The files that the editors save to, each as it is while empty.
_EDITED = {"automation": "[]", "scene": "[]", "script": "{}"}


def write_configuration(
    folder: Path, port: int, scenario: Scenario | None, *, name: str, copy: bool, extra_yaml: str
) -> None:
    """Fill a new configuration folder. The integration is linked in, or with `copy` copied."""
    components = folder / "custom_components"
    components.mkdir(parents=True)
    # As a namespace package, it would give way to the checkout's folder of the same name.
    (components / "__init__.py").touch()
    if copy:
        shutil.copytree(INTEGRATION, components / INTEGRATION.name)
    else:
        (components / INTEGRATION.name).symlink_to(INTEGRATION)

    time_zone = scenario.home.time_zone if scenario else "UTC"
    yaml = _YAML.format(name=json.dumps(name), time_zone=time_zone)
    if scenario:
        shutil.copytree(PLAYER, components / "demo_home")
        (components / "demo_home" / "manifest.json").write_text(json.dumps(_PLAYER_MANIFEST))
        (folder / "demo_home.json").write_text(json.dumps(_for_player(scenario)))
        yaml += "demo_home:\n"
        for domain, empty in _EDITED.items():
            (folder / f"{domain}s.yaml").write_text(empty)
            yaml += f"{domain} editor: !include {domain}s.yaml\n"
    (folder / "configuration.yaml").write_text(yaml + extra_yaml, encoding="utf-8")

    # In YAML the address is only a trial, after which the server listens on every interface.
    _store(folder, "http", (1, 1), {"server_host": [HOST], "server_port": port})
    # The `core_config` step would set up weather, radio and speech services.
    _store(folder, "onboarding", (4, 1), {"done": ["core_config", "analytics"]})
    entries = [_disabled_entry(domain) for domain in ("analytics", "marketplace")]
    _store(folder, "core.config_entries", (1, 1), {"entries": entries})


def _for_player(scenario: Scenario) -> dict[str, Any]:
    entities = tuple(replace(entity, name=entity.title) for entity in scenario.home.entities)
    entity_ids = {entity.id: entity.entity_id for entity in entities}
    return {
        "home": asdict(replace(scenario.home, entities=entities)),
        "changes": [
            (time, entity_ids[entity], state)
            for time, entity, state in scenario.changes
            if entity in entity_ids
        ],
    }


def _disabled_entry(domain: str) -> dict[str, Any]:
    """Keep an integration that is loaded by default from going online."""
    names = dict.fromkeys(("entry_id", "domain", "title"), domain)
    return names | {"data": {}, "source": "system", "version": 1, "disabled_by": "user"}


def _store(folder: Path, key: str, version: tuple[int, int], data: dict[str, Any]) -> None:
    path = folder / ".storage" / key
    path.parent.mkdir(exist_ok=True)
    stored = {"key": key, "version": version[0], "minor_version": version[1], "data": data}
    path.write_text(json.dumps(stored))
