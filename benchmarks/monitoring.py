"""Estimated errors beside the true ones on the census, and what monitoring adds to a run.

python benchmarks/monitoring.py SHARED [--work DIR] [--people N ...] [--only PART ...]

`small` and `pairs` are at the first size, and `national` is at the last.
"""

import contextlib
import tempfile
import time
from pathlib import Path

from census import MILLION, NATION, VARIANTS
from measure import PROJECT, census, header, parser, row, score_links

from sqlmpi.db.engines import MEMORY, connect
from sqlmpi.project import load_project
from sqlmpi.report.history import History
from sqlmpi.report.report import build_report
from sqlmpi.workflows.link import Linkage
from sqlmpi.workflows.setup import Setup

NOISY = next(variant for variant in VARIANTS if "--noise" in variant)


def compare(shared: Path, work: Path, people: int, variant: tuple, pair: str = "bdic_at") -> None:
    """A run from raw files to links, training included. A failed gate ends the benchmark."""
    data = census(shared, work, people, *variant)
    with tempfile.TemporaryDirectory(dir=work) as name, contextlib.closing(connect(MEMORY)) as db:
        links, began = Path(name, "links.parquet"), time.perf_counter()
        with Linkage(Setup(load_project(PROJECT), data), db, [pair]) as job:
            job.run_to("resolve")
            resolved = time.perf_counter()
            job.run_to("monitor")
            monitoring = time.perf_counter() - resolved
            job.export_links(job.plan.pairs[pair], links)
            rest = time.perf_counter() - began - monitoring
            report = build_report(History(job.session), pair)
        db.close()
        truth = score_links(shared, links, data, pair)
    cells = []
    for kind in ("false_links", "missed_links"):
        estimate = report[f"estimated_{kind}"]
        cells.append(f"{estimate:,.0f} / {truth[kind]:,} ({estimate / max(truth[kind], 1):.2f})")
    title = " ".join([f"{people / MILLION:g}M", *map(str, variant)])
    row(title, pair, *cells, f"{monitoring:.2f} ({monitoring / rest:.1%})")


def main() -> None:
    asked = parser(__doc__, (MILLION, NATION), ("small", "national", "pairs")).parse_args()
    where, small, large = (asked.shared, asked.work), asked.people[0], asked.people[-1]
    header("People", "Pair", "False: estimate / truth", "Missed: estimate / truth", "Seconds added")
    for variant in VARIANTS if "small" in asked.only else ():
        compare(*where, small, variant)
    if "national" in asked.only:
        compare(*where, large, ())
    for variant in ((), NOISY) if "pairs" in asked.only else ():
        for pair in list(load_project(PROJECT).pairs)[1:]:
            compare(*where, small, variant, pair)


if __name__ == "__main__":
    main()
