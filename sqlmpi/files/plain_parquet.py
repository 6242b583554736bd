"""Parquet for an engine that reads only its commonest types, no hidden file and no title."""

import functools
from dataclasses import replace
from pathlib import Path

from sqlmpi.db.layout import Layout
from sqlmpi.db.private import new_private_file
from sqlmpi.files.layout import sniff
from sqlmpi.files.statements import connect, statement


def sniff_plainly(
    path: Path, encoding: str | None = None, sheet: str | None = None, named: tuple[str, ...] = ()
) -> Layout:
    """As `sniff`. If need be, the layout is of a private copy, with odd columns as text."""
    layout = sniff(path, encoding, sheet, named)
    odd = layout.unusual or layout.skip > 1 or layout.path.name.startswith(("_", "."))
    return _copy(layout, path.stat().st_mtime_ns) if odd else layout


@functools.lru_cache(maxsize=64)
def _copy(layout: Layout, _version: int) -> Layout:
    copy = new_private_file(".parquet")
    with connect() as connection:
        connection.execute("SET preserve_insertion_order = true")
        connection.sql(statement("normalise/plain_parquet.sql", layout=layout)).to_parquet(
            str(copy)
        )
    return replace(layout, path=copy, kind="parquet", types=())
