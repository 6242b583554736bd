import sys
from pathlib import Path
from typing import Annotated

import typer

from sqlmpi.cli import bare_files as b


def init(
    files: b.Files,
    folder: Annotated[
        Path, typer.Option(help="Where to write the two files.", file_okay=False)
    ] = Path(),
    db: Annotated[
        str | None,
        typer.Option(help="A DuckDB file or a server's address: A and B are its tables."),
    ] = None,
    ids: b.IdOption = None,
    ignore: b.IgnoreOption = None,
    date_format: b.DateFormatOption = None,
    encoding: b.EncodingOption = None,
    sheet: b.SheetOption = None,
) -> None:
    """Write what `link` would infer as a sqlmpi.toml and a Makefile, to edit."""
    from sqlmpi.infer.infer import Hints
    from sqlmpi.report.inference import describe
    from sqlmpi.workflows.init import MAKEFILE, PROJECT, start_project

    hints = Hints(ids or (), ignore or (), date_format or (), encoding, sheet)
    inference = start_project(files, hints, folder, db)
    print(describe(inference), file=sys.stderr)
    command = f"sqlmpi run {inference.pair} --db ..." if db else f"make {inference.pair}"
    print(f"Wrote {folder / PROJECT} and {folder / MAKEFILE}. In that folder, run `{command}`.")
