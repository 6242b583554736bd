from pathlib import Path
from typing import Annotated

import typer

from sqlmpi.cli import options as o


def report(
    pair: Annotated[
        str | None, typer.Argument(metavar="[PAIR]", help="A pair that has run; by default, all.")
    ] = None,
    db: o.DbOption = o.DATABASE,
    out: Annotated[Path | None, typer.Option(help="Write the report as one .html file.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print every figure as JSON.")] = False,
    run: o.RunOption = None,
    project: o.ProjectOption = o.PROJECT,
) -> None:
    """Show a run's quality: gates, estimated errors, completeness, passes, weights and bias."""
    import json

    from sqlmpi.files.output import PAGE_SUFFIXES, check_target
    from sqlmpi.report.page import write_page
    from sqlmpi.report.terminal import report_lines
    from sqlmpi.workflows.monitoring import read_report

    if out:
        check_target(out, PAGE_SUFFIXES, [Path(db)])
    figures = read_report(db, o.storage_of(project), pair, run)
    if out:
        write_page(figures, out)
    print(json.dumps(figures, indent=2) if as_json else "\n".join(report_lines(figures)))
    if out:
        typer.echo(f"Wrote {out}.", err=True)
