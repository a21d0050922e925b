"""Setting the integration up in a running server, through the flows and actions that a user has."""

from collections.abc import Iterable
from datetime import UTC, datetime
from time import time
from typing import Any

from custom_components.home_activity.engine.types.home import BUILT_IN_ACTIVITIES, Home, Label

from .client import ServerError
from .dashboard import DASHBOARD, dashboard
from .scenario import Scenario
from .server import WHILE_IT_RUNS, Server

DOMAIN = "home_activity"
SENSOR = "sensor.home_activity"
_FLOWS = "/api/config/config_entries"


def provision(server: Server, scenario: Scenario) -> None:
    """Set up the integration, teach it the labels of the past, train it and add a dashboard."""
    entry_id = set_up(server)
    add_residents(server, entry_id, scenario.home)
    labels = scenario.until(time()).labels
    add_activities(server, entry_id, labels)
    add_labels(server, scenario.home, labels)
    server.call(DOMAIN, "retrain")
    add_dashboard(server, scenario.home)


def set_up(server: Server) -> str:
    """Accept the set-up screen's defaults, and return the id of the entry."""
    entry_id: str = _flow(server, "flow", DOMAIN, {})["result"]["entry_id"]
    server.wait_for(lambda: server.state(SENSOR), "the activity sensor", WHILE_IT_RUNS)
    return entry_id


def add_residents(server: Server, entry_id: str, home: Home) -> None:
    """Add each resident, with their person and their own entities."""
    owners = {area.id: area.resident for area in home.areas}
    entity_ids = {entity.id: entity.entity_id for entity in home.entities}
    for resident in home.residents:
        own = [each.entity_id for each in home.entities if owners.get(each.area) == resident.id]
        form: dict[str, Any] = {"name": resident.name, "entities": own}
        if resident.person:
            form["person"] = entity_ids[resident.person]
        _flow(server, "subentries/flow", [entry_id, "resident"], form)


def add_activities(server: Server, entry_id: str, labels: Iterable[Label]) -> None:
    """Add the activities that the labels name and that are not built in."""
    for activity in sorted({label.activity for label in labels} - set(BUILT_IN_ACTIVITIES)):
        name = activity.replace("_", " ").capitalize()
        _flow(server, "options/flow", entry_id, {"next_step_id": "add_activity"}, {"name": name})


def add_labels(server: Server, home: Home, labels: Iterable[Label]) -> None:
    """Add labels, one action each."""
    names = {resident.id: resident.name for resident in home.residents}
    commands = []
    for label in labels:
        data = {
            "activity": label.activity,
            "start": datetime.fromtimestamp(label.start, UTC).isoformat(),
            "end": datetime.fromtimestamp(label.end, UTC).isoformat(),
        }
        if label.resident:
            data["resident"] = names[label.resident]
        commands.append(
            {"type": "call_service", "domain": DOMAIN, "service": "add_label", "service_data": data}
        )
    server.ws_many(commands)


def add_dashboard(server: Server, home: Home) -> None:
    """Add the demo's dashboard, and make it the first page."""
    entries = server.ws("config/entity_registry/list")
    title = server.get("/api/config")["location_name"]
    config = dashboard(title, home, [entry for entry in entries if entry["platform"] == DOMAIN])
    server.ws("lovelace/dashboards/create", url_path=DASHBOARD, title=title, icon="mdi:home-search")
    server.ws("lovelace/config/save", url_path=DASHBOARD, config=config)
    server.ws("frontend/set_system_data", key="core", value={"default_panel": DASHBOARD})


def _flow(server: Server, path: str, handler: str | list[str], *forms: dict[str, Any]) -> Any:
    step = server.post(f"{_FLOWS}/{path}", {"handler": handler})
    for form in forms:
        if step["type"] not in ("form", "menu"):
            break
        step = server.post(f"{_FLOWS}/{path}/{step['flow_id']}", form)
    if step["type"] != "create_entry":
        raise ServerError(f"Set-up was refused: {step.get('errors') or step.get('reason')}")
    return step
