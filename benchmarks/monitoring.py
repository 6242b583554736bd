"""Estimated errors beside the true ones, and what monitoring adds to a run.

python benchmarks/monitoring.py SHARED [--work DIR] [--people N ...] [--only PART ...]

`small` and `pairs` are at the first size, and `national` is at the last.
"""

import contextlib
import json
import subprocess
import tempfile
import time
from pathlib import Path

from census import MILLION, NATION, VARIANTS
from measure import PROJECT, SQLMPI, census, header, parser, row, score_links
from public_sets import score_set

from sqlmpi.db.engines import MEMORY, connect
from sqlmpi.project import load_project
from sqlmpi.report.history import History
from sqlmpi.report.remarks import span
from sqlmpi.report.report import build_report
from sqlmpi.workflows.link import Linkage
from sqlmpi.workflows.setup import Setup

HEADINGS = ("False: estimate (range)", "Truth", "Missed: estimate (range)", "Truth")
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
    title = " ".join([f"{people / MILLION:g}M", *map(str, variant)])
    row(title, pair, *beside(report, truth), f"{monitoring:.2f} ({monitoring / rest:.1%})")


def beside(report: dict, truth: dict) -> list[str]:
    cells = []
    for kind in ("false_links", "missed_links"):
        estimate, ends = report[f"estimated_{kind}"], report[f"estimated_{kind}_range"]
        cells += [f"{estimate:,.0f} ({span(ends)})", f"{truth[kind]:,}"]
    return cells


def public_sets(shared: Path, work: Path) -> None:
    header("Set", *HEADINGS)
    for truth in sorted(shared.glob("datasets/*/truth.csv")):
        folder, result = truth.parent, work / "result.csv"
        files = sorted(set(folder.glob("*.csv")) - {truth})
        printed = subprocess.check_output([*SQLMPI, "link", *files, "--out", result, "--json"])
        row(folder.name, *beside(json.loads(printed), score_set(shared, folder, result)))


def main() -> None:
    asked = parser(__doc__, (MILLION, NATION), ("small", "national", "pairs", "sets")).parse_args()
    where, small, large = (asked.shared, asked.work), asked.people[0], asked.people[-1]
    header("People", "Pair", *HEADINGS, "Seconds added")
    for variant in VARIANTS if "small" in asked.only else ():
        compare(*where, small, variant)
    if "national" in asked.only:
        compare(*where, large, ())
    for variant in ((), NOISY) if "pairs" in asked.only else ():
        for pair in list(load_project(PROJECT).pairs)[1:]:
            compare(*where, small, variant, pair)
    if "sets" in asked.only:
        public_sets(*where)


if __name__ == "__main__":
    main()
