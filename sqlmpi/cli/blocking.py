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
    from sqlmpi.files.labels import label_file
    from sqlmpi.files.output import check_targets
    from sqlmpi.report.blocking import audit_lines
    from sqlmpi.workflows.bare_files import add_labels, setup_for
    from sqlmpi.workflows.blocking import export_pairs, learn_and_run

    paths = [path for path in (first, second) if path]
    check_targets((out, missed), [*paths, labels])
    label_file(labels)
    inference = b.infer_aloud(paths, ids, ignore, date_format, encoding, sheet)
    settings = {"method": method.value, "budget": max_pairs, "seed": seed}
    inference.content["pairs"][inference.pair]["blocking"] = settings
    with o.open_job(setup_for(inference), None, MEMORY, memory) as linkage:
        session, pair = linkage.session, linkage.plan.pairs[inference.pair]
        linkage.run_to("identify")
        add_labels(linkage, inference, labels)
        audit = learn_and_run(session, pair)
        if out:
            export_pairs(session, pair, out)
        if missed:
            export_pairs(session, pair, missed, missed=True)
    print("\n".join(audit_lines(audit)))
