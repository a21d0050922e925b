"""Write the fixture for the model's present format version, from simulated days.

Run `python -m tests.formats.make_model_fixture`. The fixtures of released versions stay as they are.
"""

from pathlib import Path

from custom_components.home_activity.formats.model_json import VERSION
from custom_components.home_activity.formats.stored_models import StoredModel, write_models
from tests.storage.helpers import NOON, small_model

if __name__ == "__main__":
    path = Path(__file__).parent / "fixtures" / f"models-{VERSION}.json"
    write_models(path, [StoredModel(small_model(), NOON)])
