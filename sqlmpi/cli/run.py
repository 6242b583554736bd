from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sqlmpi.cli import options as o
from sqlmpi.errors import Refusal

if TYPE_CHECKING:
    from sqlmpi.workflows.setup import Setup


def run(
    pair: o.PairArgument,
    data: o.DataOption = None,
    year: o.YearOption = None,
    db: o.DbOption = o.DATABASE,
    models: o.ModelsOption = None,
    memory: o.MemoryOption = None,
    out: Annotated[
        Path | None, typer.Option(help="Also write the links: .csv or .parquet.")
    ] = None,
    report: Annotated[Path | None, typer.Option(help="Also write the report: .html.")] = None,
    precision: Annotated[
        float | None, typer.Option(help="Raise the threshold to reach this, such as 0.9999.")
    ] = None,
    approve: Annotated[
        list[str] | None,
        typer.Option(metavar="GATE", help="Go on if this gate fails. May be repeated."),
    ] = None,
    reason: Annotated[str | None, typer.Option(help="Why, for --approve. It is recorded.")] = None,
    by: o.ByOption = None,
    project: o.ProjectOption = o.PROJECT,
) -> None:
    """Link a pair of sources, training a model first if it has none."""
    from sqlmpi.files.output import PAGE_SUFFIXES, RESULT_SUFFIXES, check_target
    from sqlmpi.plan.approval import make_approval
    from sqlmpi.report import summary
    from sqlmpi.report.page import write_report

    if precision is not None and not 0 < precision < 1:
        raise typer.BadParameter("write a share under 1, such as 0.9999", param_hint="--precision")
    if not approve and (reason or by):
        raise typer.BadParameter("--reason and --by go with it", param_hint="--approve")
    approval = make_approval(by, reason, approve) if approve else None
    setup = _asking(o.make_setup(project, data, models, year), pair, precision)
    with o.open_job(setup, [pair], db, memory) as job:
        inputs = [each.layout.origin for each in job.plan.sources.values() if each.layout]
        for target, suffixes in ((out, RESULT_SUFFIXES), (report, PAGE_SUFFIXES)):
            if target:
                check_target(target, suffixes, [*inputs, Path(db)])
        job.run_to("resolve")
        try:
            job.run_to("monitor", approval)
        except Refusal as refusal:
            if report and type(refusal) is Refusal:  # a gate: the report says what to look at
                write_report(job.session, pair, report)
            raise
        job.run_to()
        if out:
            job.export_links(job.plan.pairs[pair], out)
        if report:
            write_report(job.session, pair, report)
        print("\n".join(summary.run_lines(job.plan, job.metrics())))


def _asking(setup: Setup, pair: str, precision: float | None) -> Setup:
    pairs = setup.project.pairs
    if precision is None or pair not in pairs:
        return setup
    pairs = {**pairs, pair: pairs[pair].model_copy(update={"precision": precision})}
    return replace(setup, project=setup.project.model_copy(update={"pairs": pairs}))
