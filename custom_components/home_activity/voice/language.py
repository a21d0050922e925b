"""What is said to Assist and what it answers, in each language. The tables are in `languages/`."""

from dataclasses import dataclass
from pathlib import Path

import yaml
from homeassistant.core import HomeAssistant
from homeassistant.helpers.singleton import singleton
from homeassistant.util.hass_dict import HassKey

from ..const import DOMAIN
from ..formats.decode import decode

_FOLDER = Path(__file__).parent / "languages"
_LANGUAGES: HassKey[dict[str, Language]] = HassKey(f"{DOMAIN}_languages")

type Verb = tuple[str, str, str]
"""A verb's forms for "someone", "I" and "all"."""


@dataclass(frozen=True, slots=True)
class Wording:
    """How to say that someone does something: "to be" and one of `being`, or `verb` and `rest`.

    Answers use the verb if there is one, and the first of the phrases. `first_person` is the
    template for saying it of oneself, and `done` names it in "I am done".
    """

    being: tuple[str, ...]
    verb: Verb | None = None
    rest: tuple[str, ...] = ("",)
    first_person: str = ""
    done: str = ""


@dataclass(frozen=True, slots=True)
class Language:
    """Sentence templates by what they ask, and the answers.

    `states` word a mode as something that a person is, `named` a user's own activity, and `room`
    being in a room. `modes` has each mode's names.
    """

    be: Verb
    sentences: dict[str, tuple[str, ...]]
    answers: dict[str, str]
    activities: dict[str, Wording]
    states: dict[str, Wording]
    named: Wording
    room: Wording
    modes: dict[str, tuple[str, ...]]

    def answer(self, key: str, **values: str) -> str:
        """Return an answer with its values filled in."""
        return self.answers[key].format(**values)

    def phrase(self, wording: Wording, name: str = "") -> str:
        """Return words such as "is cooking". `name` is that of a user's activity, or of a room."""
        verb, rest = (wording.verb, wording.rest) if wording.verb else (self.be, wording.being)
        return f"{verb[0]} {rest[0]}".format(name=name).strip()


@singleton(_LANGUAGES, async_=True)
async def async_languages(hass: HomeAssistant) -> dict[str, Language]:
    """Return every language, by its code."""
    return await hass.async_add_executor_job(
        lambda: {
            x.stem: decode(Language, yaml.safe_load(x.read_bytes()))
            for x in sorted(_FOLDER.glob("*.yaml"))
        }
    )


async def async_language_code(hass: HomeAssistant, code: str) -> str:
    """Return our code for a language such as `de-CH`, or else that of English."""
    short = code.partition("-")[0].lower()
    return short if short in await async_languages(hass) else "en"
