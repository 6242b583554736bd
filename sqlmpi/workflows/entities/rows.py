"""Small files of queries, records and answers, which pass through Python to and from any engine."""

import contextlib
from collections.abc import Mapping, Sequence
from pathlib import Path

from sqlmpi.db.engines import MEMORY
from sqlmpi.db.engines import connect as open_engine
from sqlmpi.db.render import Renderer
from sqlmpi.db.session import Session
from sqlmpi.errors import Refusal
from sqlmpi.files.header import slug
from sqlmpi.files.layout import sniff
from sqlmpi.files.statements import connect, statement
from sqlmpi.steps.review import give
from sqlmpi.workflows.export import export


def read_rows(
    path: Path, wanted: Sequence[str], most: int, encoding: str | None = None
) -> list[dict[str, object]]:
    """Those of the `wanted` columns that it has, in any letter case."""
    layout = sniff(path, encoding, named=tuple(wanted))
    if layout.rows > most:
        raise Refusal(f"{path} has {layout.rows:,} rows, and the limit is {most:,}. Split it.")
    places = {slug(name) or name: place for place, name in enumerate(layout.names)}
    found = {name: places[key] for name in wanted if (key := slug(name) or name) in places}
    if not found:
        raise Refusal(f"{path} has none of the columns {', '.join(wanted)}. Check its header.")
    with connect() as connection:
        rows = connection.execute(statement("load/cells.sql", layout=layout)).fetchall()
    return [{name: row[place] for name, place in found.items()} for row in rows]


def write_rows(path: Path, columns: Mapping[str, str], rows: Sequence[Sequence[object]]) -> None:
    """As .csv or .parquet. `columns` gives each one's type."""
    with contextlib.closing(open_engine(MEMORY)) as engine:
        session = Session(engine, Renderer(engine.dialect))
        table = give(session.script, "rows", columns, rows)
        export(session, path, "register/find/in_order.sql", table=table, columns=columns)
