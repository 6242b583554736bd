"""Precision, recall and F1, counted in pairs of records."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

# The least is well above the least probability that is published, 0.001.
THRESHOLDS = (0.01, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.99, 0.999, 0.9999)


@dataclass(frozen=True)
class Point:
    """What a threshold gives; without one, the result as it was published.

    An audit's counts are estimates, and its precision has an interval.
    """

    threshold: float | None
    links: int
    false_links: float
    missed_links: float
    precision: float | None
    recall: float | None
    f1: float | None
    precision_low: float | None = None
    precision_high: float | None = None


def point(threshold: float | None, found: int, correct: float, true: float) -> Point:
    def share(part: float, whole: float) -> float | None:
        return part / whole if whole else None

    shares = share(correct, found), share(correct, true), share(2 * correct, found + true)
    return Point(threshold, found, found - correct, true - correct, *shares)


@dataclass(frozen=True)
class Accuracy:
    name: str
    against: str
    notes: Sequence[str]  # how the labels were read, and what was left out
    published: Point
    thresholds: Sequence[Point]

    @property
    def best(self) -> Point | None:
        """The threshold of the highest F1. Among equals, the nearest to a half."""
        ranked = (each for each in self.thresholds if each.f1)
        return max(ranked, key=lambda p: (p.f1, -abs((p.threshold or 0) - 0.5)), default=None)

    def as_dict(self) -> dict[str, Any]:
        whole, published = asdict(self), asdict(self.published)
        del whole["published"], published["threshold"]
        return published | whole
