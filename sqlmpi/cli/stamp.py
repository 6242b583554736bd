from pathlib import Path
from typing import Annotated

import typer

from sqlmpi.cli import options as o


def stamp(
    pair: o.PairArgument,
    file: Annotated[Path, typer.Argument(help="The stamp file.")],
    data: o.DataOption = None,
    year: o.YearOption = None,
    db: o.DbOption = o.DATABASE,
    models: o.ModelsOption = None,
    project: o.ProjectOption = o.PROJECT,
) -> None:
    """For make: rewrite FILE if the pair's files, model or settings changed, and print its name."""
    from sqlmpi.workflows.freshness import fingerprint

    now = fingerprint(o.make_setup(project, data, models, year), pair, db)
    if not file.exists() or file.read_text() != now:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(now)
    print(file)
