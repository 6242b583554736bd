from pathlib import Path
from typing import Annotated

import typer

from sqlmpi.cli import options as o

File = Path | None


def validate(
    pair: o.PairArgument,
    against: Annotated[str, typer.Option(metavar="FILE_OR_TABLE", help="Links made elsewhere.")],
    left_column: Annotated[str | None, typer.Option(help="Its column of left ids.")] = None,
    right_column: Annotated[str | None, typer.Option(help="Its column of right ids.")] = None,
    out: Annotated[File, typer.Option(help="Write all four outcomes: .csv or .parquet.")] = None,
    confirmed: Annotated[File, typer.Option(help="Write the links that both have.")] = None,
    new: Annotated[File, typer.Option(help="Write the links that only we have.")] = None,
    contradicted: Annotated[File, typer.Option(help="Write theirs that ours rule out.")] = None,
    not_found: Annotated[File, typer.Option(help="Write theirs that we lack.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the counts as JSON.")] = False,
    year: o.YearOption = None,
    db: o.DbOption = o.DATABASE,
    memory: o.MemoryOption = None,
    project: o.ProjectOption = o.PROJECT,
) -> None:
    """Compare a pair's links with links made elsewhere."""
    import json

    from sqlmpi.files.output import check_targets
    from sqlmpi.report.terminal import validation_lines
    from sqlmpi.workflows import validate as validation
    from sqlmpi.workflows.published import published_pair, visit

    asked = {"confirmed": confirmed, "new": new, "contradicted": contradicted}
    files = [(None, out), *asked.items(), ("not_found", not_found)]
    outs = {outcome: path for outcome, path in files if path}
    check_targets(outs.values(), [Path(against)])
    setup = o.make_setup(project, None, None, year)
    with visit(setup, db, write=True, memory=memory) as session:
        plan = published_pair(session, setup, pair).plan(session)
        counts = validation.validate(session, plan, against, (left_column, right_column), outs)
    lines = validation_lines(pair, against, counts)
    print(json.dumps(counts, indent=2) if as_json else "\n".join(lines))
