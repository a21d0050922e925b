"""Names as people type them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from custom_components.home_activity.engine.types.home import BUILT_IN_ACTIVITIES

LETTER = r"[\w\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0900-\u0eff\u3099\u309a]"
"""What an id is made of: a letter, a digit, or a mark that belongs to a letter."""

_SYNONYMS = {
    "away": ("going_out", "leaving", "sortir"),
    "sleeping": ("sleep", "dormir"),
    "cooking": ("cook", "cuisine"),
    "eating": ("eat", "manger"),
    "washing_dishes": ("wash_dishes", "vaisselle"),
    "showering": ("having_shower", "douche"),
    "toileting": ("toilet", "toilettes"),
    "working": ("work", "travail"),
    "watching_tv": ("watch_tv", "tv"),
    "relaxing": ("relax", "loisir"),
    "other": ("other_activity",),
}
_BUILT_IN = {word: activity for activity, words in _SYNONYMS.items() for word in words}


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """Return what is left of a name without its letter case, spacing and a closing full stop."""
    plain = unicodedata.normalize("NFKC", text).casefold()
    return re.sub(r"[\s_-]+", "_", plain).strip("_.") or plain


def tidy(text: str) -> str:
    """Return a name on one line, without control characters."""
    return " ".join(re.sub(r"[\x00-\x1f\x7f]", " ", unicodedata.normalize("NFC", text)).split())


@lru_cache(maxsize=4096)
def slug(text: str) -> str:
    """Return a dataset's name for something, as part of an id."""
    # Only Latin letters lose their accents: in other scripts, a mark makes another letter.
    letters = re.sub(r"(?<=[A-Za-z])[\u0300-\u036f]+", "", unicodedata.normalize("NFKD", text))
    words = re.findall(
        f"{LETTER}+", unicodedata.normalize("NFC", letters.casefold()).replace("_", " ")
    )
    return "_".join(words)


def dataset_activity(text: str) -> str:
    """Return the id of a dataset's activity: the built-in one where it is another word for that."""
    return _BUILT_IN.get(slug(text), slug(text))


def spellings(names: Iterable[str], preferred: Iterable[str] = ()) -> dict[str, str]:
    """Map each name to its `preferred` spelling, or else to its commonest."""
    counts = Counter(names)
    chosen = {fold(name): name for name in preferred}
    for name, _ in counts.most_common():
        chosen.setdefault(fold(name), name)
    return {name: chosen[fold(name)] for name in counts}


def activity_spellings(names: Iterable[str]) -> dict[str, str]:
    """Map "Watching TV" to `watching_tv`, and each of the user's own activities to one spelling."""
    return spellings(names, BUILT_IN_ACTIVITIES)
