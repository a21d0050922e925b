"""Keep a change in Home Assistant's internals from costing more than the feature that uses them."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from ..const import LOGGER

_reported: set[str] = set()


@contextmanager
def using_internals(feature: str, *passed_on: type[Exception]) -> Iterator[None]:
    """Log a failure of the block and go on after it, unless the error is one to be `passed_on`."""
    try:
        yield
    except passed_on:
        raise
    except Exception:  # noqa: BLE001 (a new release of Home Assistant can fail in any way)
        level = logging.DEBUG if feature in _reported else logging.WARNING
        LOGGER.log(level, "%s does not work in this Home Assistant", feature, exc_info=True)
        _reported.add(feature)
