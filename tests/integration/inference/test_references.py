"""An automation uses our sensor, or only talks about it."""

import pytest

from custom_components.home_activity.inference.references import refers_to

SENSOR = "sensor.home_activity"


@pytest.mark.parametrize(
    ("config", "uses"),
    [
        ({"conditions": [{"condition": "state", "entity_id": SENSOR}]}, True),
        ({"conditions": [{"entity_id": f"sun.sun, {SENSOR}"}]}, True),
        ({"conditions": f"{{{{ is_state('{SENSOR}', 'away') }}}}"}, True),
        ({"conditions": f"{{{{ states.{SENSOR}.state }}}}"}, True),
        ({"actions": [{"data": {"description": f"{{{{ states('{SENSOR}') }}}}"}}]}, True),
        ({"description": f"Unlike {SENSOR}, this is simple"}, False),
        ({"description": f"Was {{{{ states('{SENSOR}') }}}}"}, False),
        ({"actions": [{"alias": SENSOR, "action": "light.turn_on"}]}, False),
        ({"actions": [{"data": {"message": f"Have a look at {SENSOR}"}}]}, False),
        ({"conditions": [{"entity_id": SENSOR, "enabled": False}]}, False),
        ({"conditions": f"{{{{ states('{SENSOR}_of_mine') }}}}"}, False),
        (None, False),
    ],
)
def test_only_a_use_counts(config, uses):
    assert refers_to(config, {SENSOR}) is uses
