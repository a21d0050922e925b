"""From evidence to who is in, where, and doing what."""

from collections.abc import Mapping, Sequence

from ..model import Model
from ..occupancy.states import IS_ASLEEP, IS_OUT, IS_UP, kind_of_activity
from ..occupancy.trackers import JUST_CAME, JUST_LEFT, OUT
from ..parameters import decoder as params
from ..types.answers import NIGHT, Answer, Snapshot
from ..types.home import AWAY, HOUSEHOLD, MINUTE, OTHER, SLEEPING, Label
from ..words.precedence import what_counts
from .caution import Caution
from .evidence import Evidence
from .hold import Hold
from .mode import Mode, ModeState
from .rooms import Doing, Rooms
from .snapshots import Snapshots

_POSSIBLE = 1e-30
"""The least chance of what nothing rules out. A chance of 0 ends an answer with no wait."""

_TRACKED_PRICES = {JUST_LEFT: params.ACTIVITY_PRICE, OUT: params.PHONE_OUT_PRICE}
"""The price of one resident's `away`, where their own tracker says so."""


class Decoder:
    """Remembers its answers, as changing one has a price.

    `guesses` are the latest answers as they would be without the user's word.
    """

    def __init__(self, model: Model, caution: Caution) -> None:
        self._model, self._heads, self._names = model, model.heads, model.activities
        self._away, self._sleeping, self._other = map(self._names.index, (AWAY, SLEEPING, OTHER))
        self._confidence = model.network.blend.confidence
        self._kinds = [Hold(IS_UP) for _ in self._heads]
        self._activities = [Hold() for _ in self._heads]
        self._leading, self._rooms = Hold(), Rooms(model)
        taught = params.TAUGHT_ACTIVITY_PRICE * model.network.blend.labelled
        self._activity_prices = [params.ACTIVITY_PRICE + taught] * len(self._names)
        self.mode, self.snapshots = Mode(model.occupancy.sleep.tolist()), Snapshots(model)
        self.guesses: dict[str, Answer] = {}
        self._time, self._in_company = 0.0, model.occupancy.company > 0.5
        self.set_caution(caution)

    def set_caution(self, caution: Caution) -> None:
        """Take the prices of mistakes from now on."""
        # A model that was taught its days is wrong less often, so its chances need less of a wait.
        doubt = 1 - self._model.network.blend.labelled * (1 - params.WELL_TAUGHT)
        # Where people live together, the one who did not leave may only be sitting still.
        company = params.AWAY_IN_COMPANY**self._model.occupancy.company
        self._away_price = caution.price(AWAY) * company * doubt
        self._sleep_price, self._night_price = caution.price(SLEEPING) * doubt, caution.price(NIGHT)
        self._rooms.set_caution(caution)

    def resume(
        self, shown: Snapshot, guesses: Mapping[str, Answer], mode: ModeState | None
    ) -> None:
        """Go on from what was shown before a restart or a new model, so that changing it has a price."""
        for head, kinds, activities in zip(self._heads, self._kinds, self._activities, strict=True):
            if (guess := guesses.get(head)) and guess.activity and guess.activity in self._names:
                kinds.set(kind_of_activity(guess.activity))
                activities.set(self._names.index(guess.activity))
        if shown.answers:
            self._rooms.resume(shown)
            self.snapshots.latest = shown
        self.mode.state = mode or self.mode.state

    def decide(self, evidence: Evidence, words: Sequence[Label] = ()) -> Snapshot:
        """Return the snapshot. The `words` are the user's labels that cover this moment."""
        now = evidence.time
        minutes, self._time = min(max(now - self._time, 0) / MINUTE, 1), now
        guessed = self._guess(evidence, minutes) if evidence.seen else self._unseen(evidence)
        people, told = guessed, dict[str, str]()
        if words:
            self.guesses = self.snapshots.answers("guesses", self.guesses, guessed, now)
            people, told = self._with_words(guessed, words, evidence)
        rooms = self._rooms.fill(evidence, people, guessed)
        household = people[-1]
        mode = self.mode.follow(
            household.activity, household.confidence, evidence, self._night_price, minutes
        )
        snapshot = self.snapshots.take(evidence, people, rooms, mode, told)
        if not words:
            self.guesses = snapshot.answers
        return snapshot

    def _guess(self, evidence: Evidence, minutes: float) -> list[Doing]:
        """Return what each resident does, and then the household."""
        kinds = self._follow_kinds(evidence, minutes)
        sleepers = [
            places[self._sleeping]
            for places, kind in zip(evidence.places, kinds, strict=True)
            if kind == IS_ASLEEP
        ]
        self._rooms.follow(evidence, kinds[-1], sleepers, minutes)
        people = [
            self._follow_activity(head, kind, evidence, minutes) for head, kind in enumerate(kinds)
        ]
        if kinds[-1] == IS_UP:
            people[-1] = self._lead(people, evidence, minutes)
        return people

    def _follow_kinds(self, evidence: Evidence, minutes: float) -> list[int]:
        """Decide whether the household is out, asleep or up, and then each resident within that."""
        *own, everyone = (
            [c[self._away] + _POSSIBLE, c[self._sleeping] + _POSSIBLE, max(1 - c[self._away] - c[self._sleeping], _POSSIBLE)]
            for c in evidence.chances
        )  # fmt: skip
        everyone[IS_UP] = max(everyone[IS_UP], self._rooms.someone_is_up(evidence))
        if evidence.guests or JUST_CAME in evidence.readings:
            everyone[IS_OUT] = 0
        in_the_night = self.mode.state.mode == NIGHT
        sleep_price = self._sleep_price * (params.BACK_TO_BED if in_the_night else 1)
        gone = bool(evidence.readings) and all(one in (JUST_LEFT, OUT) for one in evidence.readings)
        # Phones that have left say nothing of a child who may be asleep.
        tracked = max(params.TRACKED_AWAY, everyone[IS_ASLEEP] - params.DOUBT)
        away_price = self._away_price * (tracked if gone else 1)
        household = self._kinds[-1].follow(
            everyone, (away_price, sleep_price, params.WAKING_PRICE), minutes
        )

        kinds = []
        for hold, chances, reading in zip(self._kinds, own, evidence.readings, strict=False):
            possible = [chance * (kind <= household) for kind, chance in enumerate(chances)]
            if reading == JUST_CAME:
                possible[IS_OUT] = 0
            away_price = _TRACKED_PRICES.get(reading, self._away_price)
            kinds.append(
                hold.follow(possible, (away_price, sleep_price, params.WAKING_PRICE), minutes)
            )
        # Whoever is likeliest does what the household does, unless that may be someone else.
        if own and household not in kinds:
            ones = [
                at
                for at, one in enumerate(evidence.readings[: len(own)])
                if one not in (JUST_LEFT, OUT)
            ]
            best = max(ones, key=lambda at: own[at][household], default=-1)
            if best >= 0 and not evidence.guests and own[best][household] >= self._least_share:
                kinds[best] = self._kinds[best].set(household)
        return [*kinds, household]

    @property
    def _least_share(self) -> float:
        return params.LEAST_SHARE * self._model.occupancy.company

    def _follow_activity(self, head: int, kind: int, evidence: Evidence, minutes: float) -> Doing:
        """Decide what someone does. That cannot be something in a room that nobody is in."""
        hold, chances, places = (
            self._activities[head],
            evidence.chances[head],
            evidence.places[head],
        )
        if kind == IS_UP:
            possible = [
                c * self._rooms.may_be_in(room, evidence)
                for c, room in zip(chances, places, strict=True)
            ]
            # Whoever may have left or fallen asleep is doing nothing in particular meanwhile.
            vague = (self._away, self._sleeping, self._other)
            possible[self._away] = possible[self._sleeping] = 0
            possible[self._other] = sum(chances[one] for one in vague) + _POSSIBLE
            at = hold.follow(possible, self._activity_prices, minutes)
            room = self._rooms.room_for(at, places[at])
        else:
            at = self._sleeping if kind == IS_ASLEEP else self._away
            room = places[at] if kind == IS_ASLEEP else -1
            hold.set(-1)
        return Doing(self._names[at], self._sureness(chances, at), room)

    def _lead(self, people: list[Doing], evidence: Evidence, minutes: float) -> Doing:
        """Return what the household does while someone is up: one of the things that go on."""
        *residents, own = people
        going_on = [one for one in residents if one.activity not in (AWAY, SLEEPING)]
        # What a room shows by itself can keep the household from `other`, but not end it.
        is_busy = self._in_company and (self._leading.answer >= 0 or own.activity != OTHER)
        chances = dict(zip(self._names, evidence.chances[-1], strict=True))
        in_rooms = [
            one
            for one in (self._rooms.going_on(evidence, own) if is_busy else ())
            if chances[str(one.activity)] >= params.LEAST_LEAD
        ]
        if self._in_company or not going_on:
            going_on = [own, *going_on]
        named = {one.activity: one for one in (*in_rooms, *going_on) if one.activity != OTHER}
        if not named:
            self._leading.set(-1)
            return going_on[-1]
        possible = [(chance + _POSSIBLE) * (name in named) for name, chance in chances.items()]
        prices = [params.LEAD_PRICE] * len(possible)
        return named[self._names[self._leading.follow(possible, prices, minutes)]]

    def _sureness(self, chances: list[float], at: int) -> float:
        """Return an answer's confidence. One that is kept against a likelier rival is a toss-up."""
        confidence = min(self._confidence(chances[at]), params.MOST_CONFIDENCE)
        return confidence if chances[at] == max(chances) else params.TOSS_UP

    def _unseen(self, evidence: Evidence) -> list[Doing]:
        """Return what the trackers alone can tell."""
        readings = evidence.readings
        people = [
            Doing(AWAY, params.TOSS_UP) if one in (JUST_LEFT, OUT) else Doing(None, 0.0)
            for one in readings
        ]
        is_empty = people and not evidence.guests and all(one.activity for one in people)
        return [*people[: len(self._heads) - 1], people[0] if is_empty else Doing(None, 0.0)]

    def _with_words(
        self, guessed: list[Doing], words: Sequence[Label], evidence: Evidence
    ) -> tuple[list[Doing], dict[str, str]]:
        """Return what everyone does by the user's word, and whom each word was said of."""
        answers, labels = what_counts(self.guesses, words, self._model.home.residents)
        if evidence.guests and answers[HOUSEHOLD].activity == AWAY:
            answers[HOUSEHOLD] = Answer(OTHER, params.TOSS_UP, evidence.time)
            labels.pop(HOUSEHOLD, None)
        people: list[Doing] = []
        all_asleep = answers[HOUSEHOLD].activity == SLEEPING
        for head, guess in zip(self._heads, guessed, strict=True):
            activity, confidence = answers[head].activity, answers[head].confidence
            alike = [
                one.room for one in (*people, guess) if one.activity == activity and one.room >= 0
            ]
            # Whoever else is up accounts for the movement in the room that was guessed.
            near = guess.room if all_asleep or activity != SLEEPING else -1
            room = (
                alike[-(head != HOUSEHOLD)]
                if alike
                else self._rooms.place(activity, near, evidence)
            )
            people.append(Doing(activity, confidence, room))
        return people, {head: label.resident for head, label in labels.items()}
