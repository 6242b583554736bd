from pathlib import Path
from typing import Annotated

import typer

from sqlmpi.cli import options as o


def stamp(
    pairs: o.PairsArgument,
    file: Annotated[Path, typer.Argument(help="The stamp file. {pair} stands for the pair.")],
    data: o.DataOption = None,
    year: o.YearOption = None,
    db: o.DbOption = o.DATABASE,
    models: o.ModelsOption = None,
    project: o.ProjectOption = o.PROJECT,
) -> None:
    """For make: rewrite FILE if the pair's files, model or settings changed, and print its name."""
    from sqlmpi.workflows.freshness import fingerprint

    setup = o.make_setup(project, data, models, year)
    for pair, own in o.file_of_each(pairs, file, "FILE").items():
        now = fingerprint(setup, pair, db)
        if not own.exists() or own.read_text() != now:
            own.parent.mkdir(parents=True, exist_ok=True)
            own.write_text(now)
        print(own)
