"""Cut names into words, and find terms among them."""

import re
import unicodedata
from functools import lru_cache

from ..types.home import Entity

_STROKED = str.maketrans({"ł": "l", "ø": "o", "æ": "ae", "œ": "oe"})
_NUMBERED = re.compile(r"\b([a-z]{2,})(\d\d?)\b")
_LONGEST_NAME = 255

remembered = lru_cache(maxsize=8192)
"""For what is worked out from a name: a large home is gone through at each change of a registry."""


def unaccented(text: str) -> str:
    """Return a text in lower case, with the accents taken off its Latin letters."""
    letters = unicodedata.normalize("NFKD", text.casefold().translate(_STROKED))
    return re.sub("[\u0300-\u036f]", "", letters)


@remembered
def plain(text: str) -> str:
    """Reduce a name or an entity id to its lower-case, unaccented words.

    `bedroom2` is a bedroom with a number, but `pc321` is a model's name and stays one word.
    """
    words = " ".join(re.findall("[a-z0-9]+", unaccented(text[:_LONGEST_NAME])))
    return _NUMBERED.sub(r"\1 \2", words)


def id_words(entity: Entity) -> str:
    """Return the words of an entity's id, without its domain."""
    return plain(entity.entity_id.partition(".")[2])


def name_of(entity: Entity) -> str:
    """Return the words of both an entity's names: either may be the telling one."""
    return f"{plain(entity.name)}, {id_words(entity)}"


def icon_words(icon: str) -> str:
    """Return the words of an icon's name, without that of its set."""
    return plain(icon.rpartition(":")[2])


def any_of(*lines: str) -> re.Pattern[str]:
    """Return a pattern that finds any of these terms, or its plural in s, as whole words.

    A term is written without accents. A `*` lets it run on into a compound, as German needs,
    `_` is a space that may be left out, and `(a|b)` is a choice.
    """
    terms = "|".join(" ".join(lines).split())
    terms = terms.replace("*", "[a-z]*").replace("_", " ?")
    terms = re.sub(r"\((?!\?)", "(?:", terms)
    return re.compile(rf"\b(?:{terms})s?\b")


def first_match(patterns: dict[str, re.Pattern[str]], text: str) -> str:
    """Return the key of the first pattern that is found in a text, or nothing."""
    return next((key for key, pattern in patterns.items() if pattern.search(text)), "")
