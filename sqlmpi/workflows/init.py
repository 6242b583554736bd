"""Starting a project from files, or from a database's tables."""

import contextlib
import math
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from sqlmpi.db.engines import Engine, connect
from sqlmpi.db.private import private_folder
from sqlmpi.db.render import TEMPLATES, Renderer
from sqlmpi.db.session import Session
from sqlmpi.errors import Refusal
from sqlmpi.files.output import replacing
from sqlmpi.infer.infer import Hints, Inference, TableSample, infer
from sqlmpi.infer.project_file import project_file

PROJECT, MAKEFILE = "sqlmpi.toml", "Makefile"
SAMPLED_ROWS = 200_000  # of a table; two such samples of 12 million people still share 3,000
_DRAWN_BY = 12  # columns


def start_project(inputs: Sequence[Path], hints: Hints, folder: Path, db: str | None) -> Inference:
    """With `db`, the inputs name its tables."""
    for path in (folder / PROJECT, folder / MAKEFILE):
        if path.exists():
            raise Refusal(f"{path} exists, and is left as it is. Move it, or give --folder.")
    hints = replace(hints, lasting=True)
    inference = _from_tables(db, list(map(str, inputs)), hints) if db else infer(inputs, hints)
    texts = {
        PROJECT: project_file(inference, folder.resolve()),
        MAKEFILE: (TEMPLATES / "make" / "pairs.mk").read_text(encoding="utf-8"),
    }
    for name, text in texts.items():
        with replacing(folder / name, private=False, make_folder=True) as draft:
            draft.write_text(text, encoding="utf-8")
    return inference


def _from_tables(db: str, tables: list[str], hints: Hints) -> Inference:
    with private_folder() as folder, contextlib.closing(connect(db, read_only=True)) as engine:
        samples = [_sample(engine, table, folder / str(n)) for n, table in enumerate(tables)]
        inference = infer(samples, hints)
    for source in inference.sources:
        if not source.id:
            raise Refusal(f"The rows of {source.table} have no order. Name its key with --id.")
    return inference


def _sample(engine: Engine, table: str, folder: Path) -> TableSample:
    from pyarrow import parquet

    with Session(engine, Renderer(engine.dialect)) as session:
        quoted = ".".join(map(session.renderer.quoted, table.split(".")))
        if not (columns := engine.columns(quoted)):
            raise Refusal(f"The database has no table {table}. Check its name, and --db.")
        [(rows,)] = session.ask("infer/table_rows.sql", table=quoted).rows
        one_in = max(math.ceil(rows / SAMPLED_ROWS), 1)
        values = {"table": quoted, "columns": columns, "drawn_by": columns[:_DRAWN_BY]}
        folder.mkdir()
        path = folder / f"{Path(table).name}.parquet"
        engine.export(session.sql("infer/table_sample.sql", one_in=one_in, **values), path)
    parquet.write_table(parquet.read_table(path).rename_columns(columns), path)
    return TableSample(table, path, 1 / one_in)
