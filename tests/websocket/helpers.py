"""Speak the websocket commands, and put a past into the stores."""

from custom_components.home_activity.engine.questions.picking import Question
from custom_components.home_activity.engine.types.answers import Answer, Snapshot
from custom_components.home_activity.learning.questions import Offer
from tests.integration.helpers import NOON

HOUR = 3600
MIDNIGHT = NOON.timestamp() - 12 * HOUR


def at(hours):
    """So many hours after the midnight, UTC, that began the day of the tests."""
    return MIDNIGHT + round(hours * HOUR)


class Client:
    def __init__(self, socket, user):
        self.socket, self.user, self.events = socket, user, []

    async def ask(self, message):
        await self.socket.send_json_auto_id(message)
        while (answer := await self.socket.receive_json())["type"] == "event":
            self.events.append(answer["event"])
        return answer

    async def send(self, command, **fields):
        answer = await self.ask({"type": f"home_activity/{command}", **fields})
        assert answer["success"], answer
        return answer["result"]

    async def refusal(self, command, **fields):
        """Return why a command failed: its translation key, or else its code."""
        answer = await self.ask({"type": f"home_activity/{command}", **fields})
        assert not answer["success"], answer
        return answer["error"].get("translation_key") or answer["error"]["code"]

    async def status(self):
        """Return the newest status of the subscription."""
        await self.ask({"type": "ping"})
        return self.events[-1]

    async def label(self, start, end, activity, resident="", **fields):
        times = {"start": at(start), "end": at(end)}
        return await self.send(
            "save_label", **times, activity=activity, resident=resident, **fields
        )

    async def labels(self):
        return await self.send("labels", start=at(0), end=at(24))


def spans(stretches):
    return [
        ((one["start"] - MIDNIGHT) / HOUR, (one["end"] - MIDNIGHT) / HOUR, one["activity"])
        for one in stretches
    ]


async def recognised(coordinator, start, end, activity, gates=()):
    """Log that everyone was seen doing this between two hours."""
    answers = dict.fromkeys(coordinator.layout.everyone, Answer(activity, 0.75, at(start)))
    times = range(int(at(start)), int(at(end)), 60)
    await coordinator.storage.log.async_fill(
        [Snapshot(time, answers, forwarded=gates) for time in times]
    )


def ask(coordinator, resident, key="question", hour=8):
    """Make a question pending, about one hour."""
    options = ("cooking", "gone", "eating")
    question = Question(at(hour), at(hour + 1), resident, "cooking", 0.4, options)
    coordinator.questions.offers[key] = Offer(at(11), question)
