"""The demo's dashboard: the card, the integration's sensors, and what feeds them."""

from typing import Any

from custom_components.home_activity.engine.types.home import Home

DASHBOARD = "demo-home"


def dashboard(title: str, home: Home, entries: list[dict[str, Any]]) -> dict[str, Any]:
    """Lay out a dashboard, given the integration's entries in the entity registry."""

    def ours(*keys: str, name: str = "entity") -> dict[str, Any]:
        rows = [
            {"entity": entry["entity_id"], "name": {"type": name}}
            for entry in entries
            if entry["unique_id"].endswith(keys) and not entry["disabled_by"]
        ]
        return {"type": "entities", "entities": rows}

    sections = {
        "Now": [{"type": "custom:home-activity-card"}],
        "Sensors": [
            ours("_activity", name="device"),
            ours("_mode", "_guests"),
            ours("_area", "_floor"),
        ],
        "Model": [ours("_score", "_held_back", "_trained", "_retrain")],
    }
    rooms = {
        area.name: [
            {"type": "tile", "entity": entity.entity_id}
            for entity in home.entities
            if entity.area == area.id
        ]
        for area in home.areas
    }
    return {"views": [_view(title, sections), _view("Rooms", rooms)]}


def _view(title: str, sections: dict[str, Any]) -> dict[str, Any]:
    return {
        "title": title,
        "type": "sections",
        "max_columns": 3,
        "sections": [
            {"type": "grid", "cards": [{"type": "heading", "heading": heading}, *cards]}
            for heading, cards in sections.items()
        ],
    }
