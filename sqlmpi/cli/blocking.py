from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from sqlmpi.cli import bare_files as b
from sqlmpi.cli import options as o


class Method(StrEnum):
    DEFAULT = "default"
    BGP_SR = "bgp-sr"
    BGP_PR = "bgp-pr"
    DNF = "dnf"
    BSL = "bsl"


def blocking(
    first: b.FirstFile,
    labels: Annotated[
        Path, typer.Option(help="Examples: source, id, entity or left_id, right_id, match.")
    ],
    second: b.SecondFile = None,
    out: Annotated[Path | None, typer.Option(help="The candidate pairs: .csv or .parquet.")] = None,
    method: Annotated[Method, typer.Option(help="The learner.")] = Method.DEFAULT,
    max_pairs: Annotated[
        int | None, typer.Option(min=1, help="The budget of candidate pairs.")
    ] = None,
    seed: Annotated[int, typer.Option(min=0, help="The same seed gives the same scheme.")] = 0,
    missed: Annotated[
        Path | None, typer.Option(help="Also write the labelled links that no pass covers.")
    ] = None,
    ids: b.IdOption = None,
    ignore: b.IgnoreOption = None,
    date_format: b.DateFormatOption = None,
    encoding: b.EncodingOption = None,
    sheet: b.SheetOption = None,
    memory: o.MemoryOption = None,
) -> None:
    """Learn blocking passes for one file or two from labelled links, and print what they do."""
    from sqlmpi.db.engines import MEMORY
    from sqlmpi.files.labels import add_labels, label_columns
    from sqlmpi.files.layout import sniff
    from sqlmpi.files.output import check_targets
    from sqlmpi.learn.blocking import audit
    from sqlmpi.workflows.bare_files import setup_for

    paths = [path for path in (first, second) if path]
    check_targets((out, missed), [*paths, labels])
    label_columns(sniff(labels))
    inference = b.infer_aloud(paths, ids, ignore, date_format, encoding, sheet)
    settings = {"method": method.value, "budget": max_pairs, "seed": seed}
    inference.content["pairs"][inference.pair]["blocking"] = settings
    with o.open_job(setup_for(inference), None, MEMORY, memory) as job:
        pair = job.plan.pairs[inference.pair]
        job.run_to("identify")
        add_labels(job, inference, labels)
        result = audit.learn_and_run(job, pair)
        if out:
            audit.export(job, pair, out)
        if missed:
            audit.export(job, pair, missed, missed=True)
        lines = audit.lines(job, pair, result)
    print("\n".join(lines))
