from pathlib import Path
from typing import Annotated

import typer

from sqlmpi.cli import options as o


def compare(
    name: Annotated[str, typer.Argument(metavar="PAIR", help="A pair, or `register`.")],
    before: Annotated[
        str,
        typer.Argument(
            metavar="BEFORE",
            help="A year, a file of --out, a table, another database, or a folder of models.",
        ),
    ],
    after: Annotated[
        str | None,
        typer.Argument(metavar="[AFTER]", help="The same; by default, the published result."),
    ] = None,
    out: Annotated[Path | None, typer.Option(help="Write what changed: .csv or .parquet.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the counts as JSON.")] = False,
    data: o.DataOption = None,
    year: o.YearOption = None,
    db: o.DbOption = o.DATABASE,
    memory: o.MemoryOption = None,
    project: o.ProjectOption = o.PROJECT,
) -> None:
    """Show which links and entities differ between two runs, models or years."""
    import json

    from sqlmpi.files.output import check_targets
    from sqlmpi.report.evaluation import changes_text
    from sqlmpi.workflows import compare as comparison
    from sqlmpi.workflows.published import visit

    check_targets([out], [Path(each) for each in (before, after) if each])
    setup = o.make_setup(project, data, None, year)
    with visit(setup, db, comparison.links_afresh(before, after), memory) as session:
        found = comparison.compare(session, setup, name, before, after)
        if out:
            found.export(session, out)
    titles = {"name": name, "before": found.before, "after": found.after}
    text = changes_text(name, found.before, found.after, found.counts)
    print(json.dumps(titles | found.counts, indent=2) if as_json else text)
