"""Learned blocking on the census: the time to learn, and the open true links that are compared.

    python benchmarks/blocking_census.py SHARED [--work DIR] [--people N ...]

A true link is open if neither of its records has an identifier link. It counts as a candidate if it
shares the keys of the strict pass, or those of a later pass while its records are still in the
pools. That overlooks oversized blocks, so the records skipped in them are shown too.
"""

import contextlib
import tempfile
import time
from pathlib import Path

from measure import PROJECT, census, header, parser, row

from sqlmpi.db.engines import MEMORY, connect
from sqlmpi.learn.blocking.scheme import learn_passes
from sqlmpi.plan.pairs import PairPlan
from sqlmpi.project import load_project
from sqlmpi.workflows.link import Linkage
from sqlmpi.workflows.setup import Setup


def open_links_found(job: Linkage, pair: PairPlan, truth: Path) -> tuple[int, int]:
    render = job.renderer
    pools, blocks = render.plugin("compare", "pools"), render.plugin("match", "blocks")
    known, settled = render.tmp(pair.name, "known"), render.tmp(pair.name, "settled")
    left, right = (
        f"(SELECT {render.db.record_key('id')} AS rn, entity FROM "
        f"{render.literal(truth / f'{side.source.name}.parquet')})"
        for side in pair.sides
    )
    job.engine.execute(
        f"""CREATE TEMP TABLE truth AS SELECT a.rn AS l, b.rn AS r
        FROM {left} a JOIN {right} b USING (entity)
        WHERE a.rn NOT IN (SELECT l FROM {known}) AND b.rn NOT IN (SELECT r FROM {known})"""
    )
    passes = pair.passes(job.models[pair.name].passes)
    if any(each.many for each in passes):
        raise SystemExit("This benchmark measures only passes with one key to a record.")
    keys = ", ".join(f"{blocks.key(each)} AS b{each.number}" for each in passes)
    extra = pair.extra_keys(passes)
    left, right = (
        f"(SELECT rn, {keys} FROM ({pools.decorated(pair, pools.named(side, 'truth'), extra)}) p)"
        for side in pair.sides
    )
    loose = " OR ".join(f"a.b{each.number} = b.b{each.number}" for each in passes)
    remain = " AND ".join(
        f"t.{side.column} NOT IN (SELECT {side.column} FROM {settled})" for side in pair.exclusive
    )
    [(found, links)] = job.engine.fetch(
        f"""SELECT count(*) FILTER (a.b1 = b.b1 OR ({loose}) AND {remain or "true"}), count(*)
        FROM truth t JOIN {left} a ON a.rn = t.l JOIN {right} b ON b.rn = t.r"""
    ).rows
    return found, links


def measure(data: Path, name: str, out: Path) -> list[object]:
    start = time.perf_counter()
    with (
        contextlib.closing(connect(MEMORY)) as engine,
        Linkage(Setup(load_project(PROJECT), data), engine, [name]) as job,
    ):
        pair = job.plan.pairs[name]
        job.run_to("match")
        run = time.perf_counter() - start
        found, links = open_links_found(job, pair, data / "truth_2015")
        start = time.perf_counter()
        job.run_to()
        job.export_links(pair, out)
        run += time.perf_counter() - start
        metrics = job.metrics()
        # The run has learned its passes already. This does so again, for the time alone.
        start = time.perf_counter()
        learn_passes(job, pair)
        learning = time.perf_counter() - start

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
