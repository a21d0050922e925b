"""Voice, through Home Assistant's own conversation agent and its API for language models."""

import string

import pytest
from homeassistant.components import conversation
from homeassistant.components.conversation.trigger import TRIGGER_SCHEMA
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.core import Context
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import llm
from homeassistant.setup import async_setup_component

from custom_components.home_activity.engine.types.home import BUILT_IN_ACTIVITIES
from custom_components.home_activity.voice.grammar import Grammar, Vocabulary
from custom_components.home_activity.voice.language import async_languages
from tests.automation.conftest import couple as two_residents  # noqa: F401
from tests.automation.helpers import MODE, ONE, TWO, lose_sight, say, say_both, set_mode
from tests.integration.helpers import (
    SENSOR,
    activity,
    add_entity,
    advance,
    call,
    cook,
    play,
    restart,
    settle,
    subentry,
)

KITCHEN = "sensor.home_activity_kitchen"


async def expose(hass, *entity_ids, exposed=True):
    for entity_id in entity_ids:
        async_expose_entity(hass, "conversation", entity_id, exposed)
    await settle(hass)


async def start_assist(hass, *exposed):
    for domain in ("homeassistant", "conversation"):
        assert await async_setup_component(hass, domain, {})
    await expose(hass, *exposed)


@pytest.fixture
async def couple(hass, freezer, two_residents):  # noqa: F811
    """One watches television and the other sleeps, and Assist may know."""
    await start_assist(hass, SENSOR, ONE, TWO)
    await play(hass, freezer, bed="on")
    await say_both(hass, "watching_tv", "sleeping")
    return two_residents


@pytest.fixture
async def speaker(hass, couple, hass_admin_user):
    """The user who is Resident 2."""
    add_entity(hass, "person.second", original_name="Resident 2")
    attributes = {"user_id": hass_admin_user.id, "friendly_name": "Resident 2"}
    hass.states.async_set("person.second", "home", attributes)
    given = {"name": "Resident 2", "person": "person.second"}
    await subentry(hass, couple, "resident", given, change=list(couple.layout.residents)[1])
    await expose(hass, "person.second", exposed=False)
    return hass_admin_user


async def ask(hass, text, user=None, language="en"):
    context = Context(user_id=user and user.id)
    result = await conversation.async_converse(hass, text, None, context, language)
    return result.response.speech["plain"]["speech"]


async def is_ours(hass, text):
    said = conversation.ConversationInput(text, Context(), None, None, None, "en", "")
    return bool(await conversation.async_get_agent(hass).async_recognize_sentence_trigger(said))


async def converse(hass, dialogue, user=None, language="en"):
    """Ask each line's question, and expect the answer that follows the bar."""
    lines = [line.strip().split(" | ") for line in dialogue.strip().splitlines()]
    assert [[text, await ask(hass, text, user, language)] for text, _ in lines] == lines


DIALOGUES = {
    "en": """
        Is anyone asleep? | Yes. Resident 2 is asleep.
        Is anyone home? | Yes. Resident 1 is at home. Resident 2 is at home.
        Is anyone awake? | Yes. Resident 1 is watching TV.
        Is anyone out? | No. Nobody is out.
        Is everyone out? | No. Resident 1 is watching TV. Resident 2 is asleep.
        Is everyone cooking? | No. Resident 1 is watching TV. Resident 2 is asleep.
        Is everyone home? | Yes. Resident 1 is at home. Resident 2 is at home.
        Is resident 1 watching television | Yes. Resident 1 is watching TV.
        Is Resident 1 cooking? | No. Resident 1 is watching TV.
        Am I asleep? | Yes. Resident 2 is asleep.
        Who is cooking? | Nobody is cooking.
        Who’s in the kitchen? | Nobody is in the Kitchen.
        Is anyone in the kitchen? | No. Nobody is in the Kitchen.
        Is Resident 2 in the kitchen? | No. Resident 2 is asleep, in the Bedroom.
        What is Resident 1 doing? | Resident 1 is watching TV.
        What am I doing? | Resident 2 is asleep.
        What's everyone doing? | Resident 1 is watching TV. Resident 2 is asleep.
        Where is Resident 2? | Resident 2 is asleep, in the Bedroom.
        What mode is the house in? | The house is in home mode.
        Set the house to holiday mode | Noted. The house is in holiday mode.
        Is the house in night mode? | No. The house is in holiday mode.
        I’m cooking | Noted. Resident 2 is cooking.
        I am done cooking | Noted.
    """,
    "de": """
        Schläft jemand? | Ja. Resident 2 schläft.
        Ist jemand am Kochen? | Nein. Niemand kocht.
        Ist jemand zu Hause? | Ja. Resident 1 ist zu Hause. Resident 2 ist zu Hause.
        Schlafen alle? | Nein. Resident 1 sieht fern. Resident 2 schläft.
        Sieht Resident 1 gerade fern? | Ja. Resident 1 sieht fern.
        Koche ich? | Nein. Resident 2 schläft.
        Ist jemand in der Kitchen? | Nein. Niemand ist im Raum Kitchen.
        Was mache ich gerade? | Resident 2 schläft.
        Wo ist Resident 2? | Resident 2 schläft, im Raum Bedroom.
        Stelle das Haus auf Urlaubsmodus | Notiert. Das Haus ist im Modus Urlaub.
        Ist das Haus im Nachtmodus? | Nein. Das Haus ist im Modus Urlaub.
        Ich koche | Notiert. Resident 2 kocht.
        Ich bin fertig mit dem Kochen | Notiert.
    """,
    "fr": """
        Est-ce que quelqu’un dort ? | Oui. Resident 2 dort.
        Qui regarde la télé ? | Resident 1 regarde la télé.
        Y a-t-il quelqu'un à la maison ? | Oui. Resident 1 est à la maison. Resident 2 est à la maison.
        Tout le monde est-il sorti ? | Non. Resident 1 regarde la télé. Resident 2 dort.
        Resident 1 cuisine-t-elle ? | Non. Resident 1 regarde la télé.
        Est-ce que je dors ? | Oui. Resident 2 dort.
        Resident 2 est-il dans la Bedroom ? | Oui. Resident 2 dort, dans la pièce Bedroom.
        Qu'est-ce que je fais ? | Resident 2 dort.
        Mets la maison en mode vacances | C’est noté. La maison est en mode vacances.
        La maison est-elle en mode nuit ? | Non. La maison est en mode vacances.
        Je cuisine | C’est noté. Resident 2 cuisine.
        J'ai fini de cuisiner | C’est noté.
    """,
    "nl": """
        Wie kookt er? | Niemand kookt.
        Is er iemand aan het slapen? | Ja. Resident 2 slaapt.
        Is er iemand thuis? | Ja. Resident 1 is thuis. Resident 2 is thuis.
        Slaapt iedereen? | Nee. Resident 1 kijkt tv. Resident 2 slaapt.
        Kijkt Resident 1 tv? | Ja. Resident 1 kijkt tv.
        Ben ik in de Bedroom? | Ja. Resident 2 slaapt, in de ruimte Bedroom.
        Wat doe ik? | Resident 2 slaapt.
        Zet het huis in vakantiemodus | Genoteerd. Het huis staat in de modus vakantie.
        In welke modus staat het huis? | Het huis staat in de modus vakantie.
        Ik kook | Genoteerd. Resident 2 kookt.
        Ik ben klaar met koken | Genoteerd.
    """,
    "es": """
        ¿Hay alguien durmiendo? | Sí. Resident 2 está durmiendo.
        ¿Hay alguien en casa? | Sí. Resident 1 está en casa. Resident 2 está en casa.
        ¿Están todos dormidos? | No. Resident 1 está viendo la tele. Resident 2 está durmiendo.
        ¿Está cocinando Resident 1? | No. Resident 1 está viendo la tele.
        ¿Sabes si estoy durmiendo? | Sí. Resident 2 está durmiendo.
        ¿Está Resident 2 en el Bedroom? | Sí. Resident 2 está durmiendo, en la zona Bedroom.
        ¿Qué estoy haciendo? | Resident 2 está durmiendo.
        Pon la casa en modo vacaciones | Anotado. La casa está en modo vacaciones.
        ¿Está la casa en modo vacaciones? | Sí. La casa está en modo vacaciones.
        Estoy cocinando | Anotado. Resident 2 está cocinando.
        He terminado de cocinar | Anotado.
    """,
}


@pytest.mark.parametrize("language", DIALOGUES)
async def test_a_dialogue_in_each_language(hass, speaker, language):
    await expose(hass, KITCHEN, MODE)
    await converse(hass, DIALOGUES[language], speaker, language)
    assert activity(hass, TWO) != "cooking"


# The simplest way to ask about anyone, everyone, a name and the speaker.
FORMS = {
    "en": ("{0} anyone {3}", "{0} everyone {3}", "{0} Resident 1 {3}", "{1} I {3}"),
    "de": ("{0} jemand {3}", "{2} alle {3}", "{0} Resident 1 {3}", "{1} ich {3}"),
    "fr": (
        "quelqu'un {0} {3}",
        "tout le monde {0} {3}",
        "Resident 1 {0} {3}",
        "est-ce que je {1} {3}",
    ),
    "nl": ("{0} er iemand {3}", "{0} iedereen {3}", "{0} Resident 1 {3}", "{1} ik {3}"),
    "es": ("{0} alguien {3}", "{2} todos {3}", "{0} Resident 1 {3}", "{1} yo {3}"),
}


@pytest.mark.parametrize("code", FORMS)
async def test_every_activity_can_be_asked_of_everyone(hass, speaker, code):
    language = (await async_languages(hass))[code]
    yes, no = (language.answer(key, sentence="") for key in ("affirm", "deny"))
    for doing, wording in language.activities.items():
        words = (
            (*wording.verb, wording.rest[0]) if wording.verb else (*language.be, wording.being[0])
        )
        for truth, expected in ((doing, yes), ("sleeping" if doing == "away" else "away", no)):
            await say(hass, truth)
            await say_both(hass, truth, truth)
            for text in (form.format(*words) for form in FORMS[code]):
                assert (await ask(hass, text, speaker, code)).startswith(expected), text


async def test_with_nothing_exposed_it_says_so(hass, couple):
    await expose(hass, SENSOR, ONE, TWO, exposed=False)
    for text in (
        "Is anyone asleep?",
        "Is everyone out?",
        "Is anyone home?",
        "Is Resident 2 asleep?",
        "Who is in the bedroom?",
        "What mode is the house in?",
    ):
        assert "must be exposed" in await ask(hass, text), text
    for text in ("I am cooking", "Set the house to night mode"):
        assert not await is_ours(hass, text)


async def test_a_sensor_that_names_nobody_is_enough(hass, couple):
    await expose(hass, SENSOR, ONE, TWO, exposed=False)
    anyone = [f"binary_sensor.home_activity_anyone_{x}" for x in ("sleeping", "cooking", "home")]
    await expose(hass, *anyone, "binary_sensor.home_activity_bedroom_occupied")
    await converse(
        hass,
        """
        Is anyone asleep? | Yes. Someone is asleep.
        Is anyone cooking? | No. Nobody is cooking.
        Is anyone home? | Yes. Someone is at home.
        Who is in the bedroom? | Someone is in the Bedroom.
        """,
    )
    assert "for the room must be exposed" in await ask(hass, "Is anyone in the kitchen?")


async def test_other_sentences_are_left_to_others(hass, couple):
    for text in (
        "What is the vacuum doing?",
        "I am cold",
        "Is the dishwasher working?",
        "I'm home",
    ):
        assert not await is_ours(hass, text), text


async def test_an_exposed_persons_zone_is_left_to_home_assistant(hass, speaker):
    hass.states.async_set("zone.hall", "0", {"friendly_name": "Hall"})
    await expose(hass, "person.second")

    for text in (
        "Is Resident 2 home?",
        "Where is Resident 2?",
        "Who is home?",
        "Who is in the hall?",
    ):
        assert not await is_ours(hass, text), text
    assert await ask(hass, "Is Resident 2 home?") == "Yes"
    assert await ask(hass, "Is Resident 1 home?") == "Yes. Resident 1 is at home."
    assert await ask(hass, "Is Resident 2 cooking?") == "No. Resident 2 is asleep."


async def test_someone_who_is_up_and_about_is_placed(hass, freezer, coordinator):
    ar.async_get(hass).async_update("bathroom", aliases={"Washroom"})
    await start_assist(hass, SENSOR)
    await play(hass, freezer, bathroom_motion="on")
    await say(hass, "other")
    await converse(
        hass,
        """
        What am I doing? | Someone is up and about, in the Bathroom.
        Is anyone in the washroom? | Yes. Someone is up and about, in the Bathroom.
        Is anyone in the bathroom? | Yes. Someone is up and about, in the Bathroom.
        """,
    )


async def test_what_cannot_be_known_gets_no_yes_or_no(hass, freezer, couple):
    await expose(hass, MODE)
    await say_both(hass, "bathroom", "away")
    await converse(
        hass,
        """
        Is Resident 1 showering? | Resident 1 is in the bathroom.
        Is Resident 2 on holiday? | Resident 2 is out.
        """,
    )
    await say(hass, "away", ONE)
    await set_mode(hass, "holiday")
    assert (await ask(hass, "Are we on holiday?")).startswith("Yes. Resident 1 is on holiday.")

    await call(hass, "stop_label", resident=ONE)
    await lose_sight(hass)
    await advance(hass, freezer, 60)
    expected = "I cannot tell what Resident 1 is doing right now."
    assert await ask(hass, "Is anyone asleep?") == expected


async def test_being_done_ends_what_the_sensors_still_show(hass, freezer, taught):
    await start_assist(hass, SENSOR)
    await cook(hass, freezer)
    assert await ask(hass, "I have finished eating") == "Noted."
    assert activity(hass) == "cooking"

    assert await ask(hass, "I am done cooking") == "Noted."
    assert activity(hass) == "other"


async def test_damaged_labels_are_an_answer_and_no_traceback(hass, coordinator, tmp_path, caplog):
    await start_assist(hass, SENSOR)
    await say(hass, "working")
    await hass.config_entries.async_unload(coordinator.entry.entry_id)
    (tmp_path / ".storage/home_activity/labels.json").write_text("nonsense")
    await restart(hass, coordinator)
    caplog.clear()

    assert "labels are damaged" in await ask(hass, "I am cooking")
    assert "beschädigt" in await ask(hass, "Ich koche", language="de")
    assert "Traceback" not in caplog.text


async def test_whoever_is_not_exposed_is_not_spoken_of(hass, couple):
    await expose(hass, TWO, exposed=False)

    assert await ask(hass, "Is anyone asleep?") == "Nobody that I can see is asleep."
    assert await ask(hass, "What is everyone doing?") == "Resident 1 is watching TV."
    assert "asleep" not in await ask(hass, "What is Resident 2 doing?")
    assert (
        await ask(hass, "Note that Resident 2 is cooking")
        == "I do not know anyone called Resident 2 whose activity sensor is exposed."
    )

    await expose(hass, SENSOR, ONE, exposed=False)
    assert "Sorry" in await ask(hass, "What is everyone doing?")


async def test_a_user_hears_and_changes_only_what_they_may(hass, couple, hass_read_only_user):
    user = hass_read_only_user
    user.mock_policy({"entities": {"entity_ids": {SENSOR: {"read": True}, ONE: {"read": True}}}})

    assert await ask(hass, "Is anyone asleep?", user) == "Nobody that I can see is asleep."
    assert "anyone called Resident 2" in await ask(hass, "What is Resident 2 doing?", user)
    assert "You cannot" in await ask(hass, "Note that Resident 1 is cooking", user)
    await expose(hass, MODE, KITCHEN)
    assert "must be exposed" in await ask(hass, "Who is in the kitchen?", user)
    user.mock_policy({"entities": {"all": {"read": True}}})
    assert "You cannot" in await ask(hass, "Set the house to away mode", user)
    assert (activity(hass, ONE), activity(hass, MODE)) == ("watching_tv", "home")


async def test_an_unknown_voice_is_nobody_in_particular(hass, couple):
    for text in ("I am cooking", "What am I doing?", "I am done sleeping"):
        assert "I do not know who is speaking" in await ask(hass, text)
    assert (activity(hass, ONE), activity(hass, TWO)) == ("watching_tv", "sleeping")

    await ask(hass, "Note that resident 1 is in the shower")
    assert await ask(hass, "Is anyone in the bathroom?") == "Yes. Resident 1 is showering."


async def test_without_residents_it_is_the_household(hass, coordinator):
    await start_assist(hass, SENSOR)

    assert "I do not know who is speaking" in await ask(hass, "I am out")
    assert await ask(hass, "I'm cooking") == "Noted. Someone is cooking."
    assert await ask(hass, "Who is cooking?") == "Someone is cooking."
    assert await ask(hass, "Is everyone cooking?") == "Someone is cooking."
    assert await ask(hass, "Is everyone asleep?") == "No. Someone is cooking."
    assert await ask(hass, "Note that everyone is out") == "Noted. Nobody is at home."
    assert await ask(hass, "Is everyone out?") == "Yes. Nobody is at home."


async def test_whoever_is_no_resident_is_someone(hass, couple):
    await say(hass, "away")
    guests = {"entity_id": "switch.home_activity_guests"}
    await hass.services.async_call("switch", "turn_on", guests, blocking=True)
    assert await ask(hass, "Is anyone home?") == "Yes. Someone is at home."
    assert (await ask(hass, "Is everyone out?")).startswith("No.")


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
    assert (await use("HomeActivityIsDoing", name="anyone", activity="home")).startswith("Yes.")
    assert "do not know the room" in await use("HomeActivityWhoIsDoing", area="Moon")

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
    english, odd = languages["en"], ("Mum [!]", "Dr. (No)", "a|b; <c>", "🎉")
    activities = dict.fromkeys(BUILT_IN_ACTIVITIES) | {name: name for name in odd}
    home = Vocabulary(activities, odd, odd, odd, frozenset(english.sentences), True, True)
    assert languages.keys() == {"en", "de", "fr", "nl", "es"}
    for language in languages.values():
        assert tuple(language.activities) == BUILT_IN_ACTIVITIES
        for part in ("sentences", "states", "modes"):
            assert getattr(language, part).keys() == getattr(english, part).keys()
        TRIGGER_SCHEMA({"platform": "conversation", "command": Grammar(language, home).templates})
        for key, text in english.answers.items():
            # French says a bare "Personne", which needs no elision.
            spared = {"doing"} if key.startswith("nobody") else set()
            assert fields(language.answers[key]) - spared == fields(text) - spared, key
