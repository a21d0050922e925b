"""Make room for what the user says about this moment, so that the newest word wins.

A word that was overruled has to end. Or it would teach what was not so, and come back into force
when the newer one expires.
"""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from functools import partial

from homeassistant.util.ulid import ulid_now

from ..engine.types.home import HOUSEHOLD
from ..formats.labels import StoredLabel
from ..inference.overrides import Overrides
from ..inference.pipeline import Pipeline


@dataclass(slots=True)
class Statement:
    """The edit of the labels that a new word takes, and what it does to the corrections.

    The word of everyone in `overruled` ends. The household's old word goes on for the `heirs`,
    and its new one has to be said again of those `named`.
    """

    overruled: list[str]
    heirs: list[str] = field(default_factory=list)
    named: list[str] = field(default_factory=list)
    remove: list[StoredLabel] = field(default_factory=list)
    add: list[StoredLabel] = field(default_factory=list)


def plan_statement(
    new: StoredLabel,
    now: float,
    residents: Collection[str],
    overrides: Overrides,
    pipeline: Pipeline,
) -> Statement:
    """Return what has to change for a label that says what is going on `now`."""
    plan, shown = Statement([new.resident]), pipeline.answers.get(new.resident)
    if new.resident == HOUSEHOLD:
        meant_given = partial(overrides.meant_by_household, new.activity, pipeline.guesses, now)
        meant = meant_given(residents)
        # Only their earlier word told that some of them are at home, or up, and that now ends.
        found = meant_given([one for one in residents if one not in meant])
        plan.overruled += meant
        plan.named = [] if found == meant else meant
    elif not shown or shown.activity != new.activity:
        plan.overruled.append(HOUSEHOLD)
        covered = (one for one, speaker in pipeline.told.items() if speaker == HOUSEHOLD)
        plan.heirs = [one for one in covered if one not in plan.overruled]
    for one in plan.overruled:
        if (old := overrides.label_at(one, now)) is None:
            continue
        plan.remove.append(old)
        if old.start < new.start:
            plan.add.append(replace(old, end=new.start, open=False))
        if one == HOUSEHOLD:
            rest = replace(old, start=max(old.start, new.start))
            plan.add += [replace(rest, id=ulid_now(), resident=heir) for heir in plan.heirs]
    plan.add += [replace(new, id=ulid_now(), resident=one) for one in plan.named]
    plan.add.append(new)
    return plan
