from pathlib import Path
from typing import Annotated

import typer

from sqlmpi.cli import options as o


def evaluate(
    name: Annotated[str, typer.Argument(metavar="PAIR", help="A pair, or `register`.")],
    labels: Annotated[
        list[str] | None,
        typer.Option(
            metavar="FILE_OR_TABLE",
            help="True entities, or labelled pairs. May be repeated. By default, the audit sample.",
        ),
    ] = None,
    partial: Annotated[
        bool, typer.Option("--partial", help="The labels list the matches of some records only.")
    ] = False,
    chart: Annotated[Path | None, typer.Option(help="Also write the chart: .html.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
    year: o.YearOption = None,
    db: o.DbOption = o.DATABASE,
    memory: o.MemoryOption = None,
    project: o.ProjectOption = o.PROJECT,
) -> None:
    """Measure precision, recall and F1 by threshold, against labels or the audit sample."""
    import json

    from sqlmpi.files.output import PAGE_SUFFIXES, check_target
    from sqlmpi.report import evaluation as shown
    from sqlmpi.workflows import evaluate as evaluation
    from sqlmpi.workflows.published import visit

    if chart:
        check_target(chart, PAGE_SUFFIXES)
    setup = o.make_setup(project, None, None, year)
    with visit(setup, db, memory=memory) as session:
        found = evaluation.evaluate(session, setup, name, labels or (), partial)
    if chart:
        shown.write_chart(found, chart)
    print(json.dumps(found.as_dict(), indent=2) if as_json else shown.accuracy_text(found))
