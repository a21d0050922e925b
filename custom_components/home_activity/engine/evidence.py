"""From changes of state to the evidence that the decoder goes by.

states -> area vectors -> gates -> perceptron --+
   |                                            +--> the chance of each activity, and its room
   +----> occupancy model ----------------------+
                 +----> the cost of waiting ------> what speaks for each room's being in use
"""

from datetime import datetime
from typing import NamedTuple
from zoneinfo import ZoneInfo

import numpy as np

from .classifier.blend import joined, situations, waking
from .decoder.evidence import Evidence, RoomEvidence
from .features.tracker import Tracker
from .features.vectors import clock_features
from .gating.gates import Gates
from .model import Model
from .occupancy.belief import LiveOccupancy, Moment
from .occupancy.hmm import normalised
from .occupancy.states import IS_ASLEEP, IS_UP
from .occupancy.waiting import Waiting
from .parameters.features import DROPOUT_TIME
from .types.arrays import Floats
from .types.home import MINUTE


class _Believed(NamedTuple):
    """All that follows from one `moment` of the occupancy model alone."""

    moment: Moment
    logits: Floats
    """What the belief adds, for each head and then for whoever is awake in each room."""
    gains: Floats
    """What the perceptron's scores count for, in the same order."""
    heads: Floats
    """The share that each head has in those scores, in the same order."""
    places: list[list[int]]
    awake: list[float]
    asleep: list[float]


class Gatherer:
    """Takes in states, and says what speaks for what."""

    def __init__(self, model: Model) -> None:
        self._network, self._blend = model.network, model.network.blend
        self.tracker = Tracker(model.home, model.channels)
        self.occupancy = LiveOccupancy(model.home, model.occupancy, model.heads[:-1])
        self.gates, self._zone = Gates(model.network.gates), ZoneInfo(model.home.time_zone)
        self._perceptron, self._waiting = model.network.perceptron, Waiting(self.occupancy)

        states, heads = self.occupancy.chains.states, len(model.heads)
        self._states, self._company = states, model.occupancy.company
        self._awake_in, self._asleep_in = (
            states.rooms.T * states.by_kind[:, kind] for kind in (IS_UP, IS_ASLEEP)
        )
        self._in_room = np.vstack([states.room < 0, states.rooms.T]).astype(float)
        self._situations = situations(states)
        # The household's perceptron answers for the rooms too.
        self._heads = np.minimum(np.arange(heads + len(self._awake_in)), heads - 1)
        self._is_up = waking(model.activities)
        self._fitting = self._blend.fitting(states, model.activities)
        self._fits_room = np.where(self._awake_in @ self._fitting * self._is_up, 0, -np.inf)
        self._believed: _Believed | None = None
        self._clock: tuple[float, float, Floats] = (-1.0, 0.0, np.zeros(0))

    def vector(self, now: float) -> tuple[Floats, bool]:
        """Return the ungated vector, and whether any of it is known. A brief dropout changes nothing."""
        history = self.tracker.history
        x, missing = history.last_known_features(now).copy(), history.missing(now)
        if count := np.count_nonzero(missing):
            gone = missing & (history.lost < now - DROPOUT_TIME)
            np.copyto(x, self._network.means, where=gone[:, None])
        return x.reshape(1, -1), bool(count < len(missing))

    def gather(self, now: float) -> Evidence:
        """Return the evidence at `now`."""
        if now // MINUTE != self._clock[0]:
            local = datetime.fromtimestamp(now, self._zone)
            harmonics = np.array(clock_features(now, self._zone), np.float32)
            self._clock = now // MINUTE, local.hour + local.minute / 60, harmonics
        x, visible = self.vector(now)
        forwarded = self.gates.forward_one(x[0])
        scores = self._perceptron.scores(x, self._clock[2])[0]

        moment, believed = self.occupancy.at(now), self._believed
        if believed is None or believed.moment is not moment:
            believed = self._believed = self._believe(moment)
        chances = joined(
            believed.heads @ scores, believed.gains, believed.logits, self._is_up
        ).tolist()

        stays = self._blend.stays
        rooms = [
            RoomEvidence(moving, awake, asleep, dozing, worth / factor, activities, max(awake, up))
            for (moving, awake, dozing, worth), up, asleep, activities, factor in zip(
                self._waiting.judge(moment, now, believed.awake, believed.asleep),
                believed.awake,
                believed.asleep,
                chances[len(scores) :],
                [1.0] * len(believed.asleep) if stays is None else stays[moment.row.hour].tolist(),
                strict=True,
            )
        ]
        row = moment.row
        return Evidence(
            now,
            visible or row.seen,
            chances[: len(scores)],
            believed.places,
            rooms,
            row.readings,
            row.guests,
            self._clock[1],
            tuple(forwarded),
        )

    def _believe(self, moment: Moment) -> _Believed:
        blend, (people, anyone) = self._blend, (one[0] for one in moment.whereabouts)
        # In company, a room's own chain knows best what goes on there.
        own = self._states.from_rooms(moment.belief.rooms) * self._company
        states = np.vstack([people, normalised(self._awake_in * (anyone + own + 1e-12))])
        logits = blend.belief_logits(states, self._heads)
        if blend.corrections is not None:
            logits += states @ blend.corrections[moment.row.hour, self._situations]
        logits[len(people) :] += self._fits_room
        gains = blend.gains[self._heads, :2]
        # The scores know little of who is who, so a resident who stays in bed does not follow them.
        kinds = people @ self._states.by_kind
        gains[: len(people) - 1, 1] *= 1 - kinds[:-1, IS_ASLEEP] * kinds[-1, IS_UP]
        heads = np.eye(len(people))[self._heads]
        if len(up := kinds[:-1, IS_UP]) > 1:  # The household's scores are about the only one up.
            only = up * np.maximum(1 - up.sum() + up, 0)
            heads[: len(up)] += only[:, None] * (heads[-1] - heads[: len(up)])
        # The household's scores are about the room in which its chain has it, if about one alone.
        busy = self._awake_in @ own
        alone = np.maximum(1 - busy.sum() + busy, 0)
        gains[len(people) :] *= (self._awake_in @ people[-1] * alone)[:, None]
        places = (
            self._in_room @ ((people[:, :, None] + 1e-12) * blend.doing * self._fitting)
        ).argmax(axis=1) - 1
        awake = np.minimum(self._awake_in @ anyone, 1)
        asleep = np.minimum(self._asleep_in @ anyone, 1)
        return _Believed(
            moment, logits, gains, heads, places.tolist(), awake.tolist(), asleep.tolist()
        )
