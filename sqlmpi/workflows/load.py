"""Copying a file into a new Oracle table. Every column is text, so leading zeros survive."""

import contextlib

from sqlmpi.db.engines.oracle import BATCH, OracleEngine
from sqlmpi.db.layout import Layout
from sqlmpi.db.render import Renderer
from sqlmpi.errors import Refusal
from sqlmpi.files.statements import connect, statement

WIDEST = 4000  # bytes in a VARCHAR2


def load_file(engine: OracleEngine, layout: Layout, table: str) -> None:
    """All the rows arrive or none do. A table that exists is never touched."""
    writer = Renderer("oracle")
    if engine.columns(".".join(map(writer.quoted, table.split(".")))) is not None:
        raise Refusal(f"Oracle already has a table {table}. Drop it, or name another --table.")
    with connect() as files:
        [widths] = files.execute(statement("load/read.sql", layout=layout, widths=True)).fetchall()
        columns = {name: width or 1 for name, width in zip(layout.names, widths, strict=True)}
        for name in (name for name, width in columns.items() if width > WIDEST):
            raise Refusal(
                f"{layout.origin}, column {name}: a value is longer than the {WIDEST:,} bytes "
                "that Oracle takes. Remove the column, or shorten it."
            )
        statements = writer.render("load/write.sql", "load", table=table, columns=columns)
        steps = {statement.label: statement.sql for statement in statements}
        cells = files.execute(statement("load/read.sql", layout=layout, widths=False))
        engine.execute(steps["create"])
        try:
            while rows := cells.fetchmany(BATCH):
                engine.execute_many(steps["insert"], rows)
            engine.execute(steps["finish"])
        except BaseException:
            engine.rollback()
            with contextlib.suppress(Refusal):
                engine.execute(steps["undo"])
            raise
