"""The home that Home Assistant's registries describe, where the integration has not been set up."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml

from custom_components.home_activity.engine.meaning.classes import class_of_model
from custom_components.home_activity.engine.meaning.devices import nested_members
from custom_components.home_activity.engine.meaning.relevance import unrelated_entities
from custom_components.home_activity.engine.types.home import Area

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
    described, groups = [], _groups(config, entries)
    for entity_id in dict.fromkeys([*recorded, *entries]):
        entry = entries.get(entity_id, {})
        if entry.get("disabled_by") or entry.get("platform") == _OURS:
            continue
        device = devices.get(entry.get("device_id"), {})
        parent = devices.get(device.get("parent_device_id"), {})
        area = areas.get(entry.get("area_id") or device.get("area_id") or parent.get("area_id"))
        row = _described(recorded.get(entity_id, EntityRow(entity_id)), entry, area)
        told = class_of_model(row.entity(), device.get("model") or "")
        members = "|".join(sorted(nested_members(entity_id, lambda key: groups.get(key, ()))))
        described.append(replace(row, device_class=row.device_class or told, members=members))
    rooms = {
        row.area: Area(row.area, row.area, icon=row.area_icon) for row in described if row.area
    }
    unrelated = unrelated_entities([row.entity() for row in described], list(rooms.values()))
    grouped = {(row.area, row.entity().domain) for row in described if row.integration == "group"}
    rows = [
        row
        for row in described
        if row.entity_id in recorded and row.entity_id not in unrelated
        if _is_shown(row, entries.get(row.entity_id, {}), grouped)
    ]
    if not any(row.area for row in rows):
        return rows
    return [row for row in rows if row.area or row.entity().domain in _RULE_DOMAINS]


def _groups(config: Path, entries: Mapping[str, dict[str, Any]]) -> dict[str, list[str]]:
    """Return the entity ids that each group lists. The recorder does not keep them."""
    helpers = {
        helper["entry_id"]: helper.get("options", {}).get("entities")
        for helper in stored(config, "core.config_entries").get("entries", [])
        if helper["domain"] == "group"
    }
    entity_ids = {entry.get("id"): entity_id for entity_id, entry in entries.items()}
    return {
        entity_id: [entity_ids.get(member, member) for member in listed]
        for entity_id, entry in entries.items()
        if (
            listed := helpers.get(entry.get("config_entry_id"))
            or (entry.get("capabilities") or {}).get("group_entities")
        )
    }


def _described(row: EntityRow, entry: dict[str, Any], area: dict[str, Any] | None) -> EntityRow:
    if area and row.entity().domain not in _RULE_DOMAINS:
        row = replace(row, area=area["name"], area_icon=area.get("icon") or "")
    if not entry:
        return row
    return replace(
        row,
        device=entry.get("device_id") or "",
        integration=entry.get("platform") or "",
        icon=entry.get("icon") or entry.get("original_icon") or "",
    )


def _is_shown(row: EntityRow, entry: dict[str, Any], grouped: set[tuple[str, str]]) -> bool:
    """Tell whether an entity is neither a diagnostic, as every tracker is, nor hidden."""
    domain = row.entity().domain
    if entry.get("entity_category") and domain != "device_tracker":
        return False
    if entry.get("hidden_by") == "integration" and grouped and (row.area, domain) not in grouped:
        return True  # A group hides it, but does not stand in for it in its area.
    return not entry.get("hidden_by") or domain in _RULE_DOMAINS
