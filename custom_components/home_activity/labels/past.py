"""Read what everyone did, with the user's labels laid over what was recognised."""

from collections.abc import Container, Iterable

from ..engine.types.home import HOUSEHOLD, Label
from ..engine.words.past import Episodes, Told, best_known, told_stretches
from ..home.layout import Layout
from ..storage import Storage, StoredLabel


async def async_stretches(
    storage: Storage,
    layout: Layout,
    start: float,
    end: float,
    readable: Container[str] | None = None,
) -> dict[str, list[Label]]:
    """Return what everyone who is `readable` did in a period, which by default is everyone."""
    readable = layout.everyone if readable is None else readable
    episodes = await _async_episodes(storage, layout, start, end, readable)
    words = _words(storage.labels.words(start, end), layout, readable)
    found = await storage.worker.async_run(
        best_known, episodes, words, layout.home.residents, start, end
    )
    return {one: lane for one, lane in found.items() if one in readable}


async def async_told(
    storage: Storage,
    layout: Layout,
    labels: Iterable[StoredLabel],
    start: float,
    end: float,
    readable: Container[str],
) -> dict[str, list[Told]]:
    """Return what some labels decide in a period, for everyone who is `readable`."""
    episodes = await _async_episodes(storage, layout, start, end, readable)
    words = _words(labels, layout, readable)
    found = await storage.worker.async_run(
        told_stretches, episodes, words, layout.home.residents, start, end
    )
    return {one: lane for one, lane in found.items() if one in readable}


def _words(labels: Iterable[StoredLabel], layout: Layout, readable: Container[str]) -> list[Label]:
    return [x.word() for x in labels if x.resident in readable and layout.knows(x)]


async def _async_episodes(
    storage: Storage, layout: Layout, start: float, end: float, readable: Container[str]
) -> Episodes:
    """Return what was recognised. The household's stands in for a resident who is hidden."""
    found = (await storage.log.async_read(start, end)).episodes
    return {one: found.get(one if one in readable else HOUSEHOLD, []) for one in layout.everyone}
