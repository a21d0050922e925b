"""Voice, through Home Assistant's own conversation agent and its API for language models."""

import string
from unittest.mock import patch

import pytest
from homeassistant.components import conversation
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.core import Context
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import llm
from homeassistant.setup import async_setup_component

from custom_components.home_activity.engine.types.home import BUILT_IN_ACTIVITIES
from custom_components.home_activity.inference.pipeline import Pipeline
from custom_components.home_activity.voice.language import async_languages
from tests.automation.conftest import oracle, train_once  # noqa: F401
from tests.integration.helpers import SENSOR, add_entity, settle, subentry

ONE, TWO = "sensor.resident_1_activity", "sensor.resident_2_activity"


async def expose(hass, *entity_ids, exposed=True):
    for entity_id in entity_ids:
        async_expose_entity(hass, "conversation", entity_id, exposed)
    await settle(hass)


async def start_assist(hass, *exposed):
    for domain in ("homeassistant", "conversation"):
        assert await async_setup_component(hass, domain, {})
    await expose(hass, *exposed)


@pytest.fixture
async def couple(hass, oracle):  # noqa: F811
    """One watches television and the other sleeps, and Assist may know."""
    await start_assist(hass, SENSOR, ONE, TWO)
    oracle.prepare("watching_tv", who="Resident 1")
    oracle.prepare("sleeping", who="Resident 2")
    await oracle.say("watching_tv")
    return oracle.coordinator


async def ask(hass, text, user=None, language="en"):
    context = Context(user_id=user and user.id)
    result = await conversation.async_converse(hass, text, None, context, language)
    return result.response.speech["plain"]["speech"]


def told(coordinator):
    names = coordinator.layout.residents
    return [(names.get(x.resident), x.activity) for x in coordinator.storage.labels.snapshot()]


async def test_questions_are_answered_with_names(hass, couple):
    for language, question, answer in (
        ("en", "Is anyone asleep?", "Resident 2 is asleep."),
        ("en", "What is Resident 1 doing?", "Resident 1 is watching TV."),
        ("en", "Is resident 1 asleep", "Resident 1 is watching TV."),
        ("en", "Who is cooking?", "Nobody is cooking."),
        ("en-GB", "What's everyone doing?", "Resident 1 is watching TV. Resident 2 is asleep."),
        ("de", "Schläft jemand?", "Resident 2 schläft."),
        ("de", "Was macht Resident 1 gerade?", "Resident 1 sieht fern."),
        ("fr", "Qui regarde la télé ?", "Resident 1 regarde la télé."),
        ("fr", "Est-ce que quelqu'un dort ?", "Resident 2 dort."),
        ("nl", "Wie kookt er?", "Niemand kookt."),
        ("es", "¿Hay alguien durmiendo?", "Resident 2 está durmiendo."),
    ):
        assert await ask(hass, question, language=language) == answer


async def test_other_sentences_are_left_to_others(hass, couple):
    agent = conversation.async_get_agent(hass)
    for text in ("What is the vacuum doing?", "I am cold", "Who is home?", "Is anyone home?"):
        said = conversation.ConversationInput(text, Context(), None, None, None, "en", "")
        assert await agent.async_recognize_sentence_trigger(said) is None, text


async def test_whoever_is_not_exposed_is_not_spoken_of(hass, couple):
    await expose(hass, TWO, exposed=False)

    assert await ask(hass, "Is anyone asleep?") == "Nobody that I can see is asleep."
    assert await ask(hass, "What is everyone doing?") == "Resident 1 is watching TV."
    assert "asleep" not in await ask(hass, "What is Resident 2 doing?")
    assert (
        await ask(hass, "Note that Resident 2 is cooking")
        == "I do not know anyone called Resident 2."
    )

    await expose(hass, SENSOR, ONE, exposed=False)
    assert "Sorry" in await ask(hass, "What is everyone doing?")


async def test_a_user_hears_and_changes_only_what_they_may(hass, couple, hass_read_only_user):
    user = hass_read_only_user
    user.mock_policy({"entities": {"entity_ids": {SENSOR: {"read": True}, ONE: {"read": True}}}})

    assert await ask(hass, "Is anyone asleep?", user) == "Nobody that I can see is asleep."
    assert "I do not know anyone" in await ask(hass, "What is Resident 2 doing?", user)
    assert "You cannot" in await ask(hass, "Note that Resident 1 is cooking", user)
    assert told(couple) == []


async def test_i_am_is_the_speakers_own_resident(hass, couple, hass_admin_user):
    assert "I do not know who is speaking" in await ask(hass, "I am cooking", hass_admin_user)
    assert told(couple) == []

    add_entity(hass, "person.second")
    hass.states.async_set("person.second", "home", {"user_id": hass_admin_user.id})
    given = {"name": "Resident 2", "person": "person.second"}
    await subentry(hass, couple, "resident", given, change=list(couple.layout.residents)[1])

    assert await ask(hass, "I am cooking", hass_admin_user) == "Noted. Resident 2 is cooking."
    assert hass.states.get(TWO).state == "cooking"
    await ask(hass, "Note that resident 1 is in the shower")
    assert set(told(couple)) == {("Resident 2", "cooking"), ("Resident 1", "showering")}


async def test_without_residents_it_is_the_household(hass, coordinator):
    await start_assist(hass, SENSOR)

    assert "I do not know who is speaking" in await ask(hass, "I am out")
    assert await ask(hass, "I'm cooking") == "Noted. Someone is cooking."
    assert await ask(hass, "Who is cooking?") == "Someone is cooking."
    assert await ask(hass, "Note that everyone is out") == "Noted. Nobody is at home."


async def test_a_child_who_is_no_resident_is_someone(hass, couple):
    with patch.object(Pipeline, "ongoing", ("watching_tv", "sleeping", "showering")):
        assert await ask(hass, "Is anyone in the shower?") == "Someone is showering."
        await expose(hass, TWO, exposed=False)
        assert await ask(hass, "Is anyone asleep?") == "Nobody that I can see is asleep."


async def test_the_users_own_names_are_understood_as_text(hass, couple):
    activities = {"yoga": "Yoga (hot) {x}", "party": "🎉", "working": "Homework"}
    hass.config_entries.async_update_entry(couple.entry, options={"activities": activities})
    er.async_get(hass).async_update_entity(ONE, aliases=["Mum [!]"])
    await settle(hass)

    noted = await ask(hass, "Note that mum is doing yoga hot x")
    assert noted == "Noted. Resident 1 is busy with Yoga (hot) {x}."
    assert await ask(hass, "What is mum doing?") == noted.removeprefix("Noted. ")
    assert await ask(hass, "Who is working?") == "Nobody is busy with Homework."


async def test_language_models_get_the_intents_as_tools(hass, couple):
    assert await async_setup_component(hass, "llm", {})
    context = llm.LLMContext("test", Context(), "en", "conversation", None)

    async def use(intent, **slots):
        api = await llm.async_get_api(hass, "assist", context)
        result = await api.async_call_tool(llm.ToolInput(f"home_activity__{intent}", slots))
        return result.data["speech"]["plain"]["speech"]

    assert await use("HomeActivityWhoIsDoing", activity="Sleeping") == "Resident 2 is asleep."
    await use("HomeActivitySetActivity", activity="cooking", name="Resident 1")
    assert await use("HomeActivityGetActivity", name="resident 1") == "Resident 1 is cooking."
    assert "do not know the activity" in await use("HomeActivityWhoIsDoing", activity="flying")

    await expose(hass, SENSOR, ONE, TWO, exposed=False)
    tools = (await llm.async_get_api(hass, "assist", context)).tools
    assert not [tool for tool in tools if "home_activity" in tool.name]


async def test_unloading_takes_the_sentences_away(hass, couple):
    await hass.config_entries.async_unload(couple.entry.entry_id)

    assert "Sorry" in await ask(hass, "What is everyone doing?")


async def test_every_language_is_complete(hass):
    def fields(text):
        return {name for _, name, _, _ in string.Formatter().parse(text) if name}

    languages = await async_languages(hass)
    english = languages["en"]
    assert languages.keys() == {"en", "de", "fr", "nl", "es"}
    for language in languages.values():
        assert tuple(language.activities) == BUILT_IN_ACTIVITIES
        assert language.sentences.keys() == english.sentences.keys()
        for key, text in english.answers.items():
            # French says a bare "Personne", which needs no elision.
            spared = {"doing"} if key.startswith("nobody") else set()
            assert fields(language.answers[key]) - spared == fields(text) - spared, key
