"""The journal of a day of the archive, which takes its spans as they are saved.

A record has a span's `start` and `end`, and its changes as `steps` in ticks, `places` among the
sorted ids of `units`, and `states`. One without `units` and `opening` goes on from the record
before it.
"""

import logging
from dataclasses import replace
from itertools import accumulate, pairwise
from pathlib import Path

from .files import FormatError, parsing
from .journal import append_record, records
from .span import Span

VERSION = 1

_LOGGER = logging.getLogger(__name__)


def append_span(path: Path, span: Span, last: Span | None) -> None:
    """Add a span. `last` is the one that was added before, if that is known."""
    goes_on = (
        last is not None
        and (last.end, last.units) == (span.start, span.units)
        and not span.changed_since(last)
        and path.exists()
    )
    place_of = {entity: place for place, entity in enumerate(sorted(span.units))}
    append_record(
        path,
        VERSION,
        start=span.start,
        end=span.end,
        steps=[after - before for before, after in pairwise([span.start, *span.ticks])],
        places=[place_of[entity] for entity in span.entities],
        states=list(span.states),
        **({} if goes_on else {"units": span.units, "opening": span.opening}),
    )


def parse_spans(lines: list[bytes], path: Path, *, changes: bool) -> list[Span]:
    """Return the spans on a journal's lines. A damaged line is a gap, as is what goes on from it."""
    spans: list[Span] = []
    ticks: list[int] = []
    entities: list[str] = []
    states: list[str] = []
    damaged = False
    for line in lines:
        try:
            with parsing(path):
                (record,) = records([line], VERSION, path)
                start, end = int(record["start"]), int(record["end"])
                opens = "units" in record
                span = Span(start, end, record["units"], record["opening"]) if opens else spans[-1]
                if not opens and span.end != start:
                    raise ValueError("The record before is missing")
                ids = sorted(span.units)
                new_ticks = list(accumulate(record["steps"], initial=start))[1:]
                new_entities = [ids[place] for place in record["places"]]
                if not len(new_ticks) == len(new_entities) == len(record["states"]):
                    raise ValueError("Columns of different lengths")
        except FormatError:
            damaged = True
            continue
        if opens:
            ticks, entities, states = [], [], []
            spans.append(replace(span, ticks=ticks, entities=entities, states=states))
        else:
            spans[-1] = replace(span, end=end)
        if changes:
            # In place, as the last span holds these lists.
            ticks += new_ticks
            entities += new_entities
            states += record["states"]
    if damaged:
        _LOGGER.warning("%s is damaged. Part of that day counts as a gap in the history", path)
    return spans
