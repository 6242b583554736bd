import getpass
from pathlib import Path
from typing import Annotated

import typer

from sqlmpi.cli import options as o


def verdicts(
    pair: Annotated[
        str, typer.Argument(metavar="PAIR", help="A pair of the project file, or `register`.")
    ],
    out: Annotated[Path | None, typer.Option(help="Write the verdicts: .csv or .xlsx.")] = None,
    queue: Annotated[
        Path | None, typer.Option(help="Write the doubtful pairs, to be filled in: .csv or .xlsx.")
    ] = None,
    load: Annotated[Path | None, typer.Option(help="Store the verdicts of this file.")] = None,
    reviewer: o.ReviewerOption = None,
    data: o.DataOption = None,
    year: o.YearOption = None,
    db: o.DbOption = o.DATABASE,
    project: o.ProjectOption = o.PROJECT,
) -> None:
    """Count the verdicts of a pair or the register, write them to a file, or load them from one."""
    from sqlmpi.workflows.review import exchange

    setup = o.make_setup(project, data, None, year)
    for line in exchange(setup, db, pair, reviewer or getpass.getuser(), load, queue, out):
        print(line)
