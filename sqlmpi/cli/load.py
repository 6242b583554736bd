import contextlib
import sys
from pathlib import Path
from typing import Annotated

import typer

from sqlmpi.cli import options as o
from sqlmpi.errors import Refusal


def load(
    files: Annotated[list[Path], typer.Argument(help="CSV, Parquet or xlsx files.")],
    db: o.DbOption,
    table: Annotated[
        str, typer.Option(help="The new table. {file} stands for a file's name without its suffix.")
    ] = "{file}",
    encoding: Annotated[str | None, typer.Option(help="Of CSV files that are not UTF-8.")] = None,
    sheet: Annotated[str | None, typer.Option(help="Of a workbook that has several.")] = None,
) -> None:
    """Copy files into new Oracle tables."""
    from sqlmpi.db.engines.oracle import OracleEngine
    from sqlmpi.db.engines.oracle_login import is_oracle
    from sqlmpi.files.layout import sniff
    from sqlmpi.workflows.load import load_file

    if not is_oracle(db):
        raise Refusal("Only Oracle needs files loaded. Give --db user@database.")
    tables = [table.replace("{file}", path.name.partition(".")[0]) for path in files]
    if len({name.upper() for name in tables}) < len(files):
        raise Refusal("Two files would fill one table. Put {file} in --table, or load them apart.")
    layouts = [sniff(path, encoding, sheet) for path in files]
    with contextlib.closing(OracleEngine(db)) as engine:
        for name, layout in zip(tables, layouts, strict=True):
            for note in layout.notes:
                print(f"{layout.origin.name}: {note}.", file=sys.stderr)
            load_file(engine, layout, name)
            print(f"{name}: {layout.rows:,} rows", flush=True)
