"""An evaluation as text and as a chart, and a comparison's counts in words."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from sqlmpi.files.output import replacing
from sqlmpi.report.accuracy import THRESHOLDS, Accuracy, Point
from sqlmpi.report.page import pages
from sqlmpi.report.tables import printable, table

CURVES = {"precision": "accent", "recall": "warn", "f1": "good"}
_OF_LINKS = {
    "links_before": "Links before",
    "links_after": "Links after",
    "added": "Links added",
    "removed": "Links removed",
    "arrived": "Links of records that arrived",
    "departed": "Links of records that departed",
}
_OF_ENTITIES = {
    "entities_before": "Entities before",
    "entities_after": "Entities after",
    "merged": "Entities made by a merge",
    "split": "Entities that were split",
    "new_entities": "Entities of new records only",
    "gone_entities": "Entities with no record left",
    "added": "Pairs of records brought together",
    "removed": "Pairs of records parted",
    "arrived": "Records that arrived",
    "departed": "Records that departed",
}


@dataclass(frozen=True)
class Frame:
    """The thresholds are evenly spaced. Shares go up from `least`, a round figure."""

    least: float
    width: int = 540
    height: int = 280
    left: int = 68
    bottom: int = 40

    def x(self, threshold: float) -> float:
        along = THRESHOLDS.index(threshold) / (len(THRESHOLDS) - 1)
        return round(self.left + 8 + along * (self.width - self.left - 32), 1)

    def y(self, share: float) -> float:
        return round(10 + (1 - share) / (1 - self.least) * (self.height - self.bottom - 10), 1)

    @property
    def ticks(self) -> list[float]:
        return [self.least + (1 - self.least) * step / 5 for step in range(6)]


def accuracy_text(found: Accuracy) -> str:
    def share(value: float | None) -> str:
        return "-" if value is None else f"{value:.5f}"

    def row(each: Point) -> list[str]:
        counts = (each.links, each.false_links, each.missed_links)
        cells = [str(each.threshold or "as published"), *(f"{count:,.0f}" for count in counts)]
        cells += map(share, (each.precision, each.recall, each.f1))
        return [*cells, f"{share(each.precision_low)} to {share(each.precision_high)}"]

    heading = ["threshold", "pairs", "false", "missed", "precision", "recall", "F1"]
    heading += ["precision, 95% interval"] * (found.published.precision_low is not None)
    rows = [row(each)[: len(heading)] for each in (found.published, *found.thresholds)]
    lines = [printable(f"{found.name} against {found.against}"), *found.notes]
    return "\n".join([*lines, "", *table([heading, *rows])])


def render_chart(found: Accuracy) -> str:
    shares = (getattr(each, curve) for each in found.thresholds for curve in CURVES)
    span = max(1 - min((each for each in shares if each is not None), default=0), 1e-4)
    unit = 10 ** math.floor(math.log10(span))
    frame = Frame(1 - min(next(n * unit for n in (1, 2, 2.5, 5, 10) if n * unit >= span), 1))
    values = {"found": found, "frame": frame, "curves": CURVES, "thresholds": THRESHOLDS}
    return pages().get_template("evaluation.html").render(values)


def write_chart(found: Accuracy, path: Path) -> None:
    with replacing(path, private=False) as draft:
        draft.write_text(render_chart(found), encoding="utf-8")


def change_counts(counts: Mapping[str, int]) -> list[tuple[str, int]]:
    words = _OF_ENTITIES if "merged" in counts else _OF_LINKS
    return [(label, counts[key]) for key, label in words.items()]


def changes_text(name: str, before: str, after: str, counts: Mapping[str, int]) -> str:
    rows = table([[label, f"{count:,}"] for label, count in change_counts(counts)])
    return "\n".join([printable(f"{name}: from {before} to {after}"), *(f"  {r}" for r in rows)])
