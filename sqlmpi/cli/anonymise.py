from pathlib import Path
from typing import Annotated

import typer

from sqlmpi.cli import options as o


def anonymise(
    pair: o.PairArgument,
    key: Annotated[Path, typer.Option(help="A file that holds the secret key.")],
    out: Annotated[Path, typer.Option(help="A new folder, for the hashes and their project.")],
    ids: Annotated[
        Path | None, typer.Option(help="Also write each id beside its hash: .csv or .parquet.")
    ] = None,
    data: o.DataOption = None,
    year: o.YearOption = None,
    memory: o.MemoryOption = None,
    project: o.ProjectOption = o.PROJECT,
) -> None:
    """Turn a pair's files into keyed hashes, which can be linked with no clear value."""
    from sqlmpi.cli.progress import Lines
    from sqlmpi.workflows import anonymise as workflow

    setup = o.make_setup(project, data, None, year)
    workflow.anonymise(setup, pair, key, out, ids, memory, Lines())
    print(f"Link them with: sqlmpi run {pair} --project {out / 'sqlmpi.toml'}")
