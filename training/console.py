"""What the command shows: results on standard output, everything else on standard error."""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import Progress

_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


def _inert(text: str) -> str:
    """Keep a name read from a file from steering the terminal."""
    return _CONTROL.sub(" ", text)


def say(text: str) -> None:
    """Print a result."""
    print(_inert(text))


def warn(text: str) -> None:
    """Print a remark or an error."""
    print(_inert(text), file=sys.stderr)


def count(number: int, noun: str, plural: str = "") -> str:
    """Return "1 area" or "2 areas"."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


@contextmanager
def progress_bar(title: str) -> Iterator[Callable[[float], None]]:
    """Show a bar, in a terminal only, and yield a function that takes the share done."""
    console = Console(stderr=True)
    bar = Progress(
        console=console, transient=True, disable=not console.is_terminal, redirect_stdout=False
    )
    task = bar.add_task(title, total=1)

    def advance(done: float) -> None:
        # Not before: the bar would paint over a prompt for a backup's key.
        bar.start()
        bar.update(task, completed=done)

    try:
        yield advance
    finally:
        bar.stop()
