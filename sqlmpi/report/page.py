"""A report as one HTML file, with no script and nothing to fetch."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

import jinja2

from sqlmpi.db.session import Session
from sqlmpi.files.output import replacing
from sqlmpi.project.gates import GATES
from sqlmpi.report.history import History, Json
from sqlmpi.report.remarks import span
from sqlmpi.report.report import build_report, probability

NOTHING = "–"


@dataclass(frozen=True)
class Frame:
    """A chart's geometry: log odds across, and counts up on a logarithmic scale."""

    decades: int
    width: int = 540
    height: int = 250
    left: int = 68
    bottom: int = 40
    lowest: float = -6
    highest: float = 12.5

    def x(self, logit: float) -> float:
        along = min(max((logit - self.lowest) / (self.highest - self.lowest), 0), 1)
        return round(self.left + along * (self.width - self.left - 8), 1)

    def y(self, count: float) -> float:
        return round((self.height - self.bottom - 10) * (1 - self.share(count)) + 10, 1)

    def share(self, count: float) -> float:
        """The scale starts half a decade under 1, so that a single pair shows."""
        return max(math.log10(count) + 0.5, 0) / (self.decades + 0.5) if count > 0 else 0


def pages() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent / "html"),
        bytecode_cache=jinja2.FileSystemBytecodeCache(pattern="sqlmpi-page-%s.cache"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(whole=_whole, percent=_percent, moment=_moment)
    environment.filters.update(logit=_logit, probability=probability, span=span)
    environment.globals.update(frame_for=_frame_for, ranked_weights=_ranked_weights, GATES=GATES)
    return environment


def render_page(report: Json) -> str:
    pairs = {report["pair"]: report} if "pair" in report else report["pairs"]
    return pages().get_template("report.html").render(report=report, pairs=pairs)


def write_page(report: Json, path: Path) -> None:
    with replacing(path, private=False) as draft:
        draft.write_text(render_page(report), encoding="utf-8")


def write_report(session: Session, pair: str | None, path: Path) -> None:
    """The page of what a session has just done."""
    write_page(build_report(History(session), pair), path)


def _frame_for(counts: Iterable[float]) -> Frame:
    return Frame(decades=math.ceil(math.log10(max([10, *counts]))))


def _ranked_weights(weights: Mapping[str, list[Json]]) -> list[tuple[str, list[tuple[str, float]]]]:
    """Each level against a missing value; first the attributes that tell pairs furthest apart."""
    against_missing = {
        name: [(each["level"], each["typical"] - missing["typical"]) for each in levels]
        for name, (missing, *levels) in weights.items()
    }

    def spread(name: str) -> float:
        values: list[float] = [weight for _, weight in against_missing[name]]
        return max(values) - min(values)

    order = sorted(against_missing, key=spread, reverse=True)
    return [(name, against_missing[name]) for name in order]


def _whole(count: float | None) -> str:
    return NOTHING if count is None else f"{count:,.0f}"


def _percent(share: float | None, digits: int = 1) -> str:
    """More digits are shown where rounding would give a 100% that is not true."""
    if share is None:
        return NOTHING
    while share < 1 and round(100 * share, digits) == 100 and digits < 7:
        digits += 1
    return "100%" if share == 1 else f"{100 * share:.{digits}f}%"


def _logit(probability: float) -> float:
    return math.log(probability / (1 - probability))


def _moment(time: str) -> str:
    return f"{time[:10]} {time[11:16]} UTC"
