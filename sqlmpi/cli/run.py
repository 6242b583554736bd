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
    pairs: o.PairsArgument,
    data: o.DataOption = None,
    year: o.YearOption = None,
    db: o.DbOption = o.DATABASE,
    models: o.ModelsOption = None,
    memory: o.MemoryOption = None,
    out: Annotated[
        Path | None,
        typer.Option(help="Also write the links: .csv or .parquet. {pair} stands for the pair."),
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
    """Link pairs of sources in one run, training first those that have no model."""
    from sqlmpi.files.output import PAGE_SUFFIXES, RESULT_SUFFIXES, check_target
    from sqlmpi.plan.approval import make_approval
    from sqlmpi.report import summary
    from sqlmpi.report.page import write_report

    if precision is not None and not 0 < precision < 1:
        raise typer.BadParameter("write a share under 1, such as 0.9999", param_hint="--precision")
    if not approve and (reason or by):
        raise typer.BadParameter("--reason and --by go with it", param_hint="--approve")
    approval = make_approval(by, reason, approve) if approve else None
    files = o.file_of_each(pairs, out, "--out") if out else {}
    reported = None if pairs[1:] else pairs[0]
    setup = _asking(o.make_setup(project, data, models, year), pairs, precision)
    with o.open_job(setup, pairs, db, memory) as job:
        inputs = [each.layout.origin for each in job.plan.sources.values() if each.layout]
        for file in files.values():
            check_target(file, RESULT_SUFFIXES, [*inputs, Path(db)])
        if report:
            check_target(report, PAGE_SUFFIXES, [*inputs, Path(db)])
        job.run_to("resolve")
        try:
            job.run_to("monitor", approval)
        except Refusal as refusal:
            if report and type(refusal) is Refusal:  # a gate: the report says what to look at
                write_report(job.session, reported, report)
            raise
        job.run_to()
        for name, file in files.items():
            job.export_links(job.plan.pairs[name], file)
        if report:
            write_report(job.session, reported, report)
        print("\n".join(summary.run_lines(job.plan, job.metrics())))


def _asking(setup: Setup, names: list[str], precision: float | None) -> Setup:
    if precision is None:
        return setup
    pairs = {
        name: pair.model_copy(update={"precision": precision}) if name in names else pair
        for name, pair in setup.project.pairs.items()
    }
    return replace(setup, project=setup.project.model_copy(update={"pairs": pairs}))
