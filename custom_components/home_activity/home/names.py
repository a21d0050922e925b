"""What may be the name of an activity or a resident."""

import unicodedata

LONGEST_NAME = 60


def has_control_characters(name: str) -> bool:
    """Say whether a name has a character such as NUL, which no page or database can show."""
    return any(unicodedata.category(one) == "Cc" for one in name)
