"""The guests switch as the engine sees it."""

from ..const import DOMAIN
from ..engine.types.home import Entity

GUESTS_KEY = "guests"

GUESTS = Entity(f"switch.{DOMAIN}_guests", f"switch.{DOMAIN}_guests", "", "Guests", role="guests")
"""Its state is passed on directly, so its id holds even if the switch is renamed."""
