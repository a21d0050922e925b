"""The sentences that a home understands in one language, and what each of them asks.

They spell out each name, room and activity. A wildcard would take "Is the dishwasher working?"
and "I am cold" from whoever can answer.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from hassil import Intents, TextSlotList, WildcardSlotList, recognize_all
from hassil.intents import SlotList

from . import names
from .language import Language, Verb, Wording
from .names import ACTIVITY, ANYONE, AREA, EVERYONE, IS_HOME, MODE, NAME, SPEAKER

# Each kind of question about what someone is, with its intent and its slots.
_QUESTIONS = {
    "who": (names.WHO_IS_DOING, {}),
    "anyone": (names.IS_DOING, {NAME: ANYONE}),
    "everyone": (names.IS_DOING, {NAME: EVERYONE}),
    "resident": (names.IS_DOING, {}),
    "speaker": (names.IS_DOING, {NAME: SPEAKER}),
}
# The slot that each list of names fills. `said` is a wildcard.
_SLOTS = {
    "who": NAME,
    "untracked": NAME,
    "said": NAME,
    "state": ACTIVITY,
    "room": AREA,
    "mode": MODE,
}
_LIST = re.compile(r"{(\w+)}")


@dataclass(frozen=True, slots=True)
class Vocabulary:
    """What a home's sentences depend on.

    Home Assistant itself knows whether an exposed person is at home, and in which zone. Those
    questions are left to it, but for the `untracked`, whom it does not know.
    """

    activities: dict[str, str | None]
    """The user's name for each activity, if it has one."""
    people: tuple[str, ...]
    untracked: tuple[str, ...]
    rooms: tuple[str, ...]
    asked_if_home: frozenset[str]
    """The kinds of question about being at home that are ours to answer."""
    takes_labels: bool
    takes_modes: bool


class Command(NamedTuple):
    """An intent and its slots."""

    intent_type: str
    slots: dict[str, str]


class Grammar:
    """Building it and matching a text take a while, so neither belongs in the event loop."""

    def __init__(self, language: Language, vocabulary: Vocabulary) -> None:
        self._language, self._vocabulary = language, vocabulary
        self._wordings = list(self._activities())
        self._in_a_room = _any_of(one.format(name="{room}") for one in language.room.being)
        states = [(f"_{key}", one) for key, one in language.states.items() if f"_{key}" != IS_HOME]
        self._lists = {
            "who": _spoken(vocabulary.people),
            "untracked": _spoken(vocabulary.untracked),
            "room": _spoken(vocabulary.rooms),
            "mode": [(text, mode) for mode, texts in language.modes.items() for text in texts],
            "state": [(x, key) for key, one in (*self._wordings, *states) for x in one.being],
        }
        empty = {key for key, values in self._lists.items() if not values}
        self._sentences = [
            (command, text)
            for command, text in self._all_sentences()
            if empty.isdisjoint(_LIST.findall(text))
        ]

    @property
    def templates(self) -> list[str]:
        """The sentences with every list spelled out, as a sentence trigger needs them.

        Home Assistant parses them in the event loop, so those that end in the same long list are
        joined, and spell it out once.
        """
        texts = [text for _, text in self._sentences]
        for end in (" {state}", f" {self._in_a_room}"):
            if starts := [text.removesuffix(end) for text in texts if text.endswith(end)]:
                texts = [text for text in texts if not text.endswith(end)] + [_any_of(starts) + end]
        lists = {key: _any_of(text for text, _ in values) for key, values in self._lists.items()}
        return [_LIST.sub(lambda x: lists.get(x[1], x[0]), text) for text in texts]

    def recognise(self, text: str) -> Command | None:
        """Return what a text asks. "In the bathroom" fills the slots of both its readings."""
        found = None
        for result in recognize_all(text, self._intents, self._slot_lists):
            command = self._sentences[int(result.intent.name)][0]
            slots = {_SLOTS[key]: str(one.value).strip() for key, one in result.entities.items()}
            found = found or Command(command.intent_type, {})
            if command.intent_type == found.intent_type:
                found.slots.update(command.slots | slots | found.slots)
        return found

    @cached_property
    def _intents(self) -> Intents:
        intents = {
            str(index): {"data": [{"sentences": [text]}]}
            for index, (_, text) in enumerate(self._sentences)
        }
        return Intents.from_dict({"language": "", "intents": intents})

    @cached_property
    def _slot_lists(self) -> dict[str, SlotList]:
        lists = {key: TextSlotList.from_tuples(values) for key, values in self._lists.items()}
        return {**lists, "said": WildcardSlotList("said")}

    def _activities(self) -> Iterator[tuple[str, Wording]]:
        """Yield each activity's wordings. A renamed one keeps its built-in words too."""
        named = self._language.named
        for activity, name in self._vocabulary.activities.items():
            for text, _ in _spoken([name or ""]):
                yield (
                    activity,
                    replace(
                        named,
                        being=tuple(one.format(name=text) for one in named.being),
                        rest=tuple(one.format(name=text) for one in named.rest),
                        first_person=named.first_person.format(name=text),
                        done=named.done.format(name=text),
                    ),
                )
            if activity in self._language.activities:
                yield activity, self._language.activities[activity]

    def _all_sentences(self) -> Iterator[tuple[Command, str]]:
        language, vocabulary = self._language, self._vocabulary
        ways: list[tuple[dict[str, str], Verb, str]] = [({}, language.be, "{state}")]
        ways += [
            ({ACTIVITY: activity}, one.verb, _any_of(one.rest))
            for activity, one in self._wordings
            if one.verb
        ]
        home = _any_of(language.states["home"].being)
        for kind, (intent, fixed) in _QUESTIONS.items():
            for slots, verb, rest in (*ways, ({}, language.be, self._in_a_room)):
                yield from self._kind(kind, intent, fixed | slots, verb, rest=rest)
            if kind in vocabulary.asked_if_home:
                slots = fixed | {ACTIVITY: IS_HOME}
                yield from self._kind(kind, intent, slots, rest=home, who="{untracked}")
        for kind, intent in (("what", names.GET_ACTIVITY), ("where", names.GET_ROOM)):
            who = "{untracked}" if kind == "where" else "{who}"
            yield from self._kind(f"{kind}_resident", intent, {}, who=who)
            if vocabulary.takes_labels:
                yield from self._kind(f"{kind}_everyone", intent, {})
                yield from self._kind(f"{kind}_speaker", intent, {NAME: SPEAKER})
        yield from self._kind("get_mode", names.GET_MODE, {})
        if vocabulary.takes_modes:
            yield from self._kind("set_mode", names.SET_MODE, {})
        if vocabulary.takes_labels:
            for slots, verb, rest in ways:
                yield from self._kind(
                    "note", names.SET_ACTIVITY, slots, verb, rest=rest, who="{said}"
                )
            for activity, one in self._wordings:
                slots = {ACTIVITY: activity}
                yield from self._kind("tell", names.SET_ACTIVITY, slots, rest=one.first_person)
                if one.done:
                    yield from self._kind("done", names.END_ACTIVITY, slots, rest=one.done)

    def _kind(
        self,
        kind: str,
        intent: str,
        slots: dict[str, str],
        verb: Verb | None = None,
        *,
        rest: str = "",
        who: str = "{who}",
    ) -> Iterator[tuple[Command, str]]:
        """Yield the sentences of a kind. One that has no verb to fill in stands for "to be"."""
        be = self._language.be
        forms = dict(zip(("verb", "my_verb", "their_verb"), verb or be, strict=True))
        for template in self._language.sentences[kind]:
            if verb in (None, be) or "verb}" in template:
                text = template.format(rest=rest, who=who, mode="{mode}", **forms)
                yield Command(intent, slots), " ".join(text.split())


def _spoken(texts: Iterable[str]) -> list[tuple[str, str]]:
    """Return each of the user's names that can be spoken, as words with no markup and as it is."""
    words = ((" ".join(re.findall(r"\w+(?:[-'’.]\w+)*", text)), text) for text in texts)
    return [(spoken, text) for spoken, text in words if spoken]


def _any_of(texts: Iterable[str]) -> str:
    """Return the template that matches any of some texts. An empty text makes it optional."""
    unique = dict.fromkeys(texts)
    if not (joined := "|".join(filter(None, unique))):
        return ""
    return f"[{joined}]" if "" in unique else f"({joined})"
