"""What is said to Assist and what it answers, in each language. The texts are in `languages/`."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import yaml
from homeassistant.core import HomeAssistant
from homeassistant.helpers.singleton import singleton
from homeassistant.util.hass_dict import HassKey

from ..const import DOMAIN
from ..formats.decode import decode
from ..home.layout import Layout

_FOLDER = Path(__file__).parent / "languages"
_LANGUAGES: HassKey[dict[str, Language]] = HassKey(f"{DOMAIN}_languages")


@dataclass(frozen=True, slots=True)
class Wording:
    """How to say that someone does something: a `verb`, then any of `rest`. Answers use the first.

    `first_person` is the sentence template for saying it of oneself.
    """

    verb: str
    rest: tuple[str, ...]
    first_person: str


@dataclass(frozen=True, slots=True)
class Language:
    """Sentence templates by what they ask, and the answers. `named` words a user's own activity."""

    sentences: dict[str, tuple[str, ...]]
    answers: dict[str, str]
    activities: dict[str, Wording]
    named: Wording

    def answer(self, key: str, **values: str) -> str:
        """Return an answer with its values filled in."""
        return self.answers[key].format(**values)

    def doing(self, layout: Layout, activity: str) -> str:
        """Return the words for doing an activity, under the user's name for it if it has one."""
        wording = self._wordings(layout, activity)[0]
        return f"{wording.verb} {wording.rest[0]}".format(name=layout.activities[activity]).strip()

    def about(self, key: str, layout: Layout, activity: str, who: str = "") -> list[str]:
        """Return the sentence templates of a kind, for one activity."""
        name = any_of([layout.activities[activity]])
        return [
            template.format(
                who=who,
                verb=wording.verb,
                rest=_alternatives(wording.rest).format(name=name),
                first_person=wording.first_person.format(name=name),
            )
            for wording in self._wordings(layout, activity)
            for template in self.sentences[key]
            if name or wording is not self.named
        ]

    def _wordings(self, layout: Layout, activity: str) -> list[Wording]:
        built_in = [self.activities[activity]] if activity in self.activities else []
        return [self.named, *built_in] if activity in layout.renamed or not built_in else built_in


def any_of(names: Iterable[str]) -> str:
    """Return the template that matches any of a user's names, or nothing if none can be spoken."""
    spoken = (" ".join(re.findall(r"\w+(?:[-'’.]\w+)*", name)) for name in names)
    return _alternatives(tuple(filter(None, spoken)))


def _alternatives(texts: tuple[str, ...]) -> str:
    if not any(texts):
        return ""
    joined = "|".join(filter(None, texts))
    return f"({joined})" if all(texts) else f"[{joined}]"


@singleton(_LANGUAGES, async_=True)
async def async_languages(hass: HomeAssistant) -> dict[str, Language]:
    """Return every language, by its code."""
    return await hass.async_add_executor_job(
        lambda: {
            x.stem: decode(Language, yaml.safe_load(x.read_bytes())) for x in _FOLDER.glob("*.yaml")
        }
    )


async def async_language(hass: HomeAssistant, code: str) -> Language:
    """Return the language of a code such as `de-CH`, or else English."""
    languages = await async_languages(hass)
    return languages.get(code.partition("-")[0].lower(), languages["en"])
