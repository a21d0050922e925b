"""What ends an open-ended word, and what does not."""

import pytest

from custom_components.home_activity.engine.types.answers import Answer
from custom_components.home_activity.engine.types.home import Area, Entity, Home, Label, Resident
from custom_components.home_activity.engine.words.evidence import Evidence, Seen

HOME = Home(
    (
        Entity("person", "person.a", ""),
        Entity("hall", "binary_sensor.hall_motion", "hall", device_class="motion"),
        Entity("door", "binary_sensor.front_door", "hall", device_class="door"),
        Entity("stove", "binary_sensor.stove", "kitchen"),
        Entity("bedroom", "binary_sensor.bedroom_motion", "bedroom", device_class="motion"),
        Entity("bed", "binary_sensor.bed", "a", device_class="occupancy"),
    ),
    (*(Area(x, x.title()) for x in ("hall", "kitchen", "bedroom")), Area("a", "A", resident="a")),
    (Resident("a", "A", "person"), Resident("b", "B")),
)


def minute_it_ends(said, story):
    """Give a word at minute 0 and live a story of `minute:name=state`. The model says `other`."""
    who, activity = said.split(":")
    origin, evidence, guess = 6000, Evidence(HOME, Seen()), "other"
    for entity in HOME.entities:
        evidence.observe(0, entity.id, "home" if entity.id == "person" else "off")
    events = [part.replace("=", ":").split(":") for part in story.split()]
    for minute in range(300):
        time = origin + 60 * minute
        for _, name, state in (event for event in events if int(event[0]) == minute):
            if name == "model":
                guess = state
            else:
                evidence.observe(time, name, state)
        evidence.guess(time, dict.fromkeys(("", "a", "b"), Answer(guess, 0.9, time)))
        if (end := evidence.end_of(Label(origin, origin + 28_800, activity, who))) is not None:
            return (end - origin) / 60
    return None


LEAVING = "2:door=on 3:door=off 10:model=away"
NIGHT = "10:model=sleeping 100:model=other"


@pytest.mark.parametrize(
    ("said", "story", "minute"),
    [
        (":away", "5:person=not_home 90:person=home", 90),
        ("a:away", "5:person=work 80:person=unavailable 90:person=home", 90),
        ("b:away", f"{LEAVING} 90:door=on 91:hall=on 92:model=other", 90),
        (":away", "60:hall=on 62:stove=on", 60),
        (":sleeping", f"{NIGHT} 100:hall=on", 100),
        (
            "b:sleeping",
            f"{NIGHT} 100:hall=on 101:hall=off 108:hall=on 109:hall=off 115:stove=on",
            100,
        ),
        (":sleeping", "200:hall=on 201:stove=on", 200),
        ("a:sleeping", "90:person=not_home 95:model=away", 90),
        ("b:cooking", "20:door=on 21:door=off 28:model=away", 20),
    ],
)
def test_plain_evidence_ends_a_word_where_it_began(said, story, minute):
    assert minute_it_ends(said, story) == minute


@pytest.mark.parametrize(
    ("said", "story"),
    [
        pytest.param(":away", "", id="the model disagrees and the phone was left at home"),
        pytest.param(":away", "1:hall=on 8:door=on 9:door=off 9:hall=off", id="getting ready"),
        pytest.param(":away", f"{LEAVING} 60:hall=on 62:model=other", id="the cat"),
        pytest.param(":away", "50:person=unavailable 60:person=home", id="a phone reconnects"),
        pytest.param("b:away", "5:person=not_home 90:person=home", id="someone else returns"),
        pytest.param("a:away", "5:person=work 60:hall=on 62:stove=on", id="someone else cooks"),
        pytest.param(":sleeping", f"{NIGHT} 100:hall=on 106:hall=off", id="a trip to the toilet"),
        pytest.param(":sleeping", f"{NIGHT} 100:bedroom=on", id="turning over"),
        pytest.param(":sleeping", "60:hall=on", id="the cat, and the model never saw sleep"),
        pytest.param(":sleeping", "60:hall=on 61:stove=unavailable 62:stove=on", id="an outage"),
        pytest.param("b:sleeping", "60:hall=on 62:stove=on", id="a nap while the partner cooks"),
        pytest.param("a:sleeping", f"5:bed=on {NIGHT} 100:hall=on", id="still in their own bed"),
        pytest.param("a:sleeping", "10:model=sleeping 90:person=not_home", id="a phone drifts"),
        pytest.param(":working", "30:model=away", id="sitting still"),
    ],
)
def test_a_word_outlasts_what_is_not_plain(said, story):
    assert minute_it_ends(said, story) is None
