"""The home that Home Assistant's registries describe, where the integration has not been set up."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml

from custom_components.home_activity.engine.meaning.states import kind_of

from ..errors import InputError
from .entities import EntityRow
from .files import read_json, read_text

_OURS = "home_activity"
_RULE_DOMAINS = ("person", "vacuum")


def stored(config: Path, key: str) -> dict[str, Any]:
    """Return the data in one of Home Assistant's stores, or nothing if it has not been written."""
    path = config / ".storage" / key
    data = read_json(path).get("data") if path.exists() else {}
    if not isinstance(data, dict):
        raise InputError(f".storage/{key} is not a file that Home Assistant wrote.")
    return data


def configured_zone(config: Path) -> str | None:
    """Return the time zone. One in configuration.yaml overrules the one set in the UI."""
    path = config / "configuration.yaml"
    try:
        # Nodes, not values, so that Home Assistant's own tags need no constructors.
        root = yaml.compose(read_text(path), yaml.SafeLoader) if path.exists() else None
    except yaml.YAMLError as error:
        raise InputError(f"{path.name} is not valid YAML. Mend it, or pass --time-zone.") from error
    zone = _child(_child(root, "homeassistant"), "time_zone")
    if zone is None:
        return stored(config, "core.config").get("time_zone")
    if zone.tag.startswith("!"):
        raise InputError(f"{path.name} takes its time zone from another file. Pass --time-zone.")
    return str(zone.value)


def _child(node: yaml.Node | None, key: str) -> yaml.Node | None:
    pairs = node.value if isinstance(node, yaml.MappingNode) else ()
    return next((value for name, value in pairs if name.value == key), None)


def usable_entities(config: Path, recorded: Mapping[str, EntityRow]) -> list[EntityRow]:
    """Return the recorded entities that set-up would choose, or with no areas, all that it could."""
    areas = {area["id"]: area for area in stored(config, "core.area_registry").get("areas", [])}
    registry = stored(config, "core.device_registry")
    devices = {
        device["id"]: device
        for kind in ("devices", "child_devices")
        for device in registry.get(kind, [])
    }
    entries = {
        entry["entity_id"]: entry
        for entry in stored(config, "core.entity_registry").get("entities", [])
    }
    rows = []
    for row in recorded.values():
        entry = entries.get(row.entity_id, {})
        if (
            entry.get("disabled_by")
            or entry.get("entity_category")
            or entry.get("platform") == _OURS
            or not kind_of(row.entity())
        ):
            continue
        device = devices.get(entry.get("device_id"), {})
        parent = devices.get(device.get("parent_device_id"), {})
        area = areas.get(entry.get("area_id") or device.get("area_id") or parent.get("area_id"))
        if area and row.entity().domain not in _RULE_DOMAINS:
            row = replace(row, area=area["name"], area_icon=area.get("icon") or "")
        rows.append(row)
    if not any(row.area for row in rows):
        return rows
    return [row for row in rows if row.area or row.entity().domain in _RULE_DOMAINS]
