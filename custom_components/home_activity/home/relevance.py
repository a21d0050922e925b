"""Which activities a home has a use for, so that a new install starts with few entities."""

from collections.abc import Iterable

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_send

from ..common.jobs import Jobs
from ..const import SIGNAL_RELEVANCE
from ..engine.meaning.coverage import coverage_of
from ..engine.types.home import SLEEPING
from ..storage import Edit, Storage
from .layout import GetLayout

# The bathroom has its area's sensors.
_MOSTLY_AUTOMATED = frozenset({SLEEPING, "cooking", "showering", "working", "watching_tv"})


class Relevance:
    """Only ever grows, as an entity that was enabled may be in an automation."""

    def __init__(
        self, hass: HomeAssistant, jobs: Jobs, storage: Storage, layout: GetLayout
    ) -> None:
        self._hass, self._jobs, self._storage, self._layout = hass, jobs, storage, layout
        self.activities: set[str] = set()
        """Those that the sensors can show, and those that the user named, linked or labelled."""
        self.labelled: set[str] = set()
        """The household and the residents, as far as they have labels."""

    @callback
    def read_home(self) -> None:
        """Go through the sensors and labels, which can take too long for the event loop."""
        layout, labels = self._layout(), self._storage.labels.snapshot()

        def read() -> set[tuple[str, str]]:
            return {(label.activity, label.resident) for label in labels}

        async def work() -> None:
            coverage = await self._storage.worker.async_run(coverage_of, layout.home)
            shown = _MOSTLY_AUTOMATED.intersection(coverage.shown)
            linked = (link.activity for link in layout.links)
            labelled = await self._storage.worker.async_run(read)
            self._add({*shown, *linked, *layout.renamed}, labelled)

        self._jobs.spawn(work(), "choice of entities")

    @callback
    def labels_changed(self, edit: Edit | None) -> None:
        """Take in an edit, or with `None` read all labels again."""
        if edit is None:
            self.read_home()
        else:
            self._add((), {(label.activity, label.resident) for label in edit.added})

    def _add(self, activities: Iterable[str], labelled: set[tuple[str, str]]) -> None:
        before = len(self.activities), len(self.labelled)
        self.activities.update(activities, (activity for activity, _ in labelled))
        self.labelled.update(resident for _, resident in labelled)
        if (len(self.activities), len(self.labelled)) != before:
            async_dispatcher_send(self._hass, SIGNAL_RELEVANCE)
