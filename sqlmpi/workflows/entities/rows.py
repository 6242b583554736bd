"""A small file of queries or records, as text to send to any engine."""

from collections.abc import Sequence
from pathlib import Path

from sqlmpi.errors import Refusal
from sqlmpi.files.header import slug
from sqlmpi.files.layout import sniff
from sqlmpi.files.statements import connect, statement


def read_rows(
    path: Path, wanted: Sequence[str], most: int, encoding: str | None = None
) -> list[dict[str, object]]:
    """Those of the `wanted` columns that it has, in any letter case."""
    layout = sniff(path, encoding)
    if layout.rows > most:
        raise Refusal(f"{path} has {layout.rows:,} rows, and the limit is {most:,}. Split it.")
    places = {slug(name) or name: place for place, name in enumerate(layout.names)}
    found = {name: places[key] for name in wanted if (key := slug(name) or name) in places}
    if not found:
        raise Refusal(f"{path} has none of the columns {', '.join(wanted)}. Check its header.")
    with connect() as connection:
        rows = connection.execute(statement("load/cells.sql", layout=layout)).fetchall()
    return [{name: row[place] for name, place in found.items()} for row in rows]
