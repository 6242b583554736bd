"""Copying a file into a new Oracle table. Every column is text, so leading zeros survive."""

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass

from sqlmpi.db.engines.oracle import BATCH, OracleEngine
from sqlmpi.db.layout import Layout
from sqlmpi.db.render import Renderer
from sqlmpi.errors import Refusal
from sqlmpi.files.statements import connect, statement

WIDEST = 4000  # bytes in a VARCHAR2 or NVARCHAR2


@dataclass(frozen=True)
class Column:
    name: str
    width: int  # in bytes, or in UTF-16 units if it is national
    national: bool  # NVARCHAR2, since the database's character set may lack some of its letters


def load_file(engine: OracleEngine, layout: Layout, table: str) -> None:
    """All the rows arrive or none do. A table that exists is never touched."""
    renderer = Renderer("oracle")
    say, parts = renderer.macros("load/write.sql"), [*map(renderer.quoted, table.split("."))]
    name = ".".join(parts)
    if engine.columns(name) is not None:
        raise Refusal(f"Oracle already has a table {table}. Drop it, or name another --table.")
    is_unicode = engine.fetch(say.character_set()).rows == [("AL32UTF8",)]
    with connect() as files:
        [widths] = files.execute(statement("load/widths.sql", layout=layout)).fetchall()
        columns = list(_columns(layout, widths, is_unicode))
        national = [column.national for column in columns]
        cells = files.execute(statement("load/cells.sql", layout=layout))
        engine.execute(say.create(name, columns))
        try:
            while rows := cells.fetchmany(BATCH):
                engine.execute_many(say.insert(name, columns), rows, national)
            engine.execute(say.finish(parts))
        except BaseException:
            engine.rollback()
            with contextlib.suppress(Refusal):
                engine.execute(say.undo(name))
            raise


def _columns(layout: Layout, widths: tuple[list[int], ...], is_unicode: bool) -> Iterator[Column]:
    for name, (size, length, beyond_ascii) in zip(layout.names, widths, strict=True):
        national = bool(beyond_ascii) and not is_unicode
        if (2 * length if national else size or 0) > WIDEST:
            raise Refusal(
                f"{layout.origin}, column {name}: a value is longer than the {WIDEST:,} bytes "
                "that Oracle takes. Remove the column, or shorten it."
            )
        yield Column(name, min(size, WIDEST // 2) if national else size or 1, national)
