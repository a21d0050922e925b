"""Tell whether an automation or a script uses an entity, rather than only mentions it."""

import re
from collections.abc import Mapping, Set

from homeassistant.helpers.template import is_template_string

_WORD = re.compile(r"\w+")
_DOTTED_PAIR = re.compile(r"(?=\b(\w+\.\w+))")
# Words for people. Under `data` they are an action's fields, and may be templates.
_COMMENTS = frozenset({"alias", "description", "note"})


def refers_to(config: object, names: Set[str], *, is_data: bool = False) -> bool:
    """Say whether a configuration has one of `names` as a value, a key or in a template."""
    if isinstance(config, str):
        if is_template_string(config):
            return not names.isdisjoint(_WORD.findall(config) + _DOTTED_PAIR.findall(config))
        return not names.isdisjoint(part.strip().lower() for part in config.split(","))
    if isinstance(config, list):
        return any(refers_to(item, names, is_data=is_data) for item in config)
    if not isinstance(config, Mapping) or (config.get("enabled") is False and not is_data):
        return False
    return any(
        key in names or refers_to(value, names, is_data=is_data or key in {"data", "variables"})
        for key, value in config.items()
        if is_data or key not in _COMMENTS
    )
