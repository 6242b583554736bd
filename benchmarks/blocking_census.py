"""Learned blocking on the census: the CPU time to learn, and the open true links that are compared.

    python benchmarks/blocking_census.py SHARED [--work DIR] [--people N ...]

A true link is open if neither of its records has an identifier link. It counts as a candidate if it
shares the keys of a pass. That overlooks oversized blocks, so skipped records are shown too.
"""

import contextlib
import tempfile
import time
from pathlib import Path

from measure import PROJECT, census, header, parser, row

from sqlmpi.db.engines import MEMORY, connect
from sqlmpi.plan.pairs import PairPlan
from sqlmpi.project import load_project
from sqlmpi.workflows.link import Linkage
from sqlmpi.workflows.passes import learn_passes
from sqlmpi.workflows.setup import Setup


def open_links_found(job: Linkage, pair: PairPlan, truth: Path) -> tuple[int, int]:
    render, known = job.session.renderer, job.session.renderer.tmp(pair.name, "known")
    left, right = (
        f"(SELECT records.*, entity FROM {side.records} records "
        f"JOIN {render.tmp(side.source.name, 'ids')} USING (record_key) "
        f"JOIN {render.literal(truth / f'{side.source.name}.parquet')} USING (id) "
        f"WHERE record_key NOT IN (SELECT {side.column} FROM {known}))"
        for side in pair.sides
    )
    passes, codes = pair.passes(job.models[pair.name].passes), ("l.", "r.")
    meeting = render.macros("match/blocks/_meeting.sql")
    met = " + ".join(meeting.holds(pair, each, codes) for each in passes)
    [(found, links)] = job.engine.fetch(
        f"SELECT count(*) FILTER ({met} > 0), count(*) FROM {left} l JOIN {right} r USING (entity) "
        + meeting.look_ups(pair, passes, codes)
    ).rows
    return found, links


def measure(data: Path, name: str, out: Path) -> list[object]:
    start = time.process_time()
    with (
        contextlib.closing(connect(MEMORY)) as engine,
        Linkage(Setup(load_project(PROJECT), data), engine, [name]) as job,
    ):
        pair = job.plan.pairs[name]
        job.run_to("match")
        run = time.process_time() - start
        found, links = open_links_found(job, pair, data / "truth_2015")
        # The run has learned its passes already. This does so again, for the time alone.
        start = time.process_time()
        learn_passes(job.session, pair)
        learning, start = time.process_time() - start, time.process_time()
        job.run_to()
        job.export_links(pair, out)
        run += time.process_time() - start
        metrics = job.metrics()

    def total(measure: str) -> float:
        return sum(n for key, n in metrics.items() if (key[1], key[3]) == ("match", measure))

    model = job.models[name]
    held_out = model.blocking.get("pairs_completeness")  # only with examples to spare
    return [
        len(model.passes),
        f"{total('pairs'):,.0f}",
        f"{total('skipped_records'):,.0f}",
        f"{found:,} of {links:,} ({found / links:.3%})",
        "" if held_out is None else f"{held_out:.3%}",
        f"{learning:.2f} s of {run:.1f} s ({learning / run:.0%})",
    ]


def main() -> None:
    options = parser(__doc__, people=[1_000_000, 12_500_000])
    options.add_argument("--pair", default="bdic_at")
    args = options.parse_args()
    header("People", "Passes", "Pairs", "Skipped", "Open links reached", "Held out", "Learning")
    with tempfile.TemporaryDirectory() as work:
        for people in args.people:
            data = census(args.shared, args.work, people)
            row(f"{people:,}", *measure(data, args.pair, Path(work) / "links.parquet"))


if __name__ == "__main__":
    main()
