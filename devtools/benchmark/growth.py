"""Training on ten times the history."""

from custom_components.home_activity.engine.training.train import train
from custom_components.home_activity.engine.types.home import History, Home, Label

from .figures import Figure, Job, cpu_seconds, in_new_process, watch_memory
from .large_home import LargeHome
from .prepared import archived


def measure(job: Job) -> list[Figure]:
    """Train on the usual days and on ten times as many, all of them labelled."""
    few, many = job.days, 10 * job.days
    (short, small), (long, large) = (in_new_process(_train, job, days) for days in (few, many))
    times = f"{short:.1f} s for {few} days, {long:.1f} s for {many}"
    sizes = f"{small:.0f} MB for {few} days, {large:.0f} MB for {many}"
    return [
        Figure("Ten times the history, time", long / short, 12, "×", times),
        Figure("Ten times the history, memory", large / small, 1.5, "×", sizes),
    ]


def _train(job: Job, days: int) -> tuple[float, float]:
    # Simulating takes memory that training could reuse unseen.
    home, labels, history = in_new_process(_prepare, job, days)
    extra = watch_memory()
    return cpu_seconds(lambda: train(home, history, labels)), extra()


def _prepare(job: Job, days: int) -> tuple[Home, list[Label], History]:
    large = LargeHome(days)
    return large.home, large.labels, archived(job, large)
