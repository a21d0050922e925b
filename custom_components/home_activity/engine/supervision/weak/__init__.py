"""Labels that nobody gave: rules that are generally true of homes, and imagined days."""

from .imagined import IMAGINED_DAYS, imagined_days
from .rules import weak_labels

__all__ = ["IMAGINED_DAYS", "imagined_days", "weak_labels"]
