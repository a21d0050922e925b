"""Read what everyone did, with the user's labels laid over what was recognised."""

from operator import attrgetter

from ..engine.analysis.best_known import best_known
from ..engine.types.home import Label
from ..formats.labels import for_training
from ..home.layout import Layout
from ..storage import Storage


async def async_stretches(
    storage: Storage,
    layout: Layout,
    start: float,
    end: float,
    *,
    only_told: bool = False,
) -> dict[str, list[Label]]:
    """Return what the household and each resident did in a period, or only what labels say."""
    episodes = (await storage.log.async_read(start, end)).episodes
    # A label's id starts with the time at which it was given.
    labels = for_training(sorted(storage.labels.between(start, end), key=attrgetter("id")), end)
    residents = layout.home.residents
    return await storage.worker.async_run(
        lambda: best_known(episodes, labels, residents, start, end, only_told=only_told)
    )
