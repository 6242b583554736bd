"""Oracle, through python-oracledb."""

import contextlib
import csv
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import oracledb

from sqlmpi.db.engines import EngineError, Rows
from sqlmpi.db.engines.oracle_login import first_line, log_in
from sqlmpi.db.render import Renderer
from sqlmpi.errors import Refusal

BATCH = 10_000  # rows in one round trip
_CURES = {
    "ORA-00054": "Another session is using the table. Wait for it.",
    "ORA-00904": "Check the source's column names with `sqlmpi check`.",
    "ORA-00942": "Check the name, and that this account may read it.",
    "ORA-00959": "Check `tablespace` under [storage].",
    "ORA-00972": "Names of over 30 bytes need COMPATIBLE 12.2 or later.",
    "ORA-01031": "The account needs CREATE TABLE and CREATE VIEW.",
    "ORA-01435": "Check `schema` under [storage].",
    "ORA-01467": "Compare fewer attributes, or use a database with larger blocks.",
    "ORA-01536": "Ask for a larger quota on the tablespace.",
    "ORA-01652": "Ask for more temporary space, or a larger tablespace.",
    "ORA-01792": "Compare fewer attributes, or give them fewer levels.",
    "ORA-01950": "Ask for a quota on the tablespace.",
    "ORA-01720": "Readers of a view need the owner's right to grant on its tables.",
}


class OracleEngine:
    dialect = "oracle"
    lasting = True

    def __init__(self, address: str) -> None:
        self.connection = log_in(address)
        self._renderer = Renderer(self.dialect)

    def execute(self, sql: str, /, **binds: object) -> None:
        with self._cursor() as cursor:
            cursor.execute(sql, binds)

    def execute_many(
        self, sql: str, rows: Sequence[Sequence[object]], national: Sequence[bool]
    ) -> None:
        """Text that is not bound as `national` passes through the database's character set."""
        with self._cursor() as cursor:
            cursor.setinputsizes(
                *(oracledb.DB_TYPE_NVARCHAR if each else None for each in national)
            )
            cursor.executemany(sql, list(rows))

    def fetch(self, sql: str, /, **binds: object) -> Rows:
        with self._cursor() as cursor:
            cursor.execute(sql, binds)
            return Rows([name.lower() for name in _names(cursor)], cursor.fetchall())

    def columns(self, table: str) -> list[str] | None:
        """A name that Oracle would not find without its quotes is given with them."""
        with self._cursor() as cursor:
            try:
                cursor.execute(self._renderer.text("oracle/columns.sql", table=table))
            except oracledb.DatabaseError as error:
                if error.args[0].full_code == "ORA-00942":
                    return None
                raise
            return [
                f'"{name}"'
                if name != name.upper() and re.fullmatch(r"[A-Za-z][\w$#]*", name, re.ASCII)
                else name
                for name in _names(cursor)
            ]

    def export(self, sql: str, path: Path) -> None:
        with self._cursor() as cursor:
            cursor.execute(sql)
            (_write_parquet if path.suffix.lower() == ".parquet" else _write_csv)(cursor, path)

    def economise(self, memory: int, per_thread: int = 0) -> None:
        """The server manages its own memory."""

    def rollback(self) -> None:
        with contextlib.suppress(oracledb.Error):
            self.connection.rollback()

    def close(self) -> None:
        with contextlib.suppress(oracledb.Error):
            self.connection.close()

    @contextlib.contextmanager
    def _cursor(self) -> Iterator[oracledb.Cursor]:
        try:
            with self.connection.cursor() as cursor:
                cursor.arraysize = BATCH
                yield cursor
        except oracledb.Error as error:
            said = first_line(error)
            if check := re.match(r"ORA-20001: sqlmpi: (.*)", said):
                raise Refusal(check[1]) from None
            # Releases after 19c quote the value that caused an error.
            said = re.sub(r"ORA-03301.*|ORA-03302.*|(?<=containing )'.*'", "(withheld)", said)
            raise EngineError(f"{said.rstrip('.')}. {_CURES.get(said[:9], '')}".strip()) from None


def _names(cursor: oracledb.Cursor) -> list[str]:
    return [column.name for column in cursor.description or ()]


def _batches(cursor: oracledb.Cursor) -> Iterator[list[Any]]:
    while rows := cursor.fetchmany():
        yield rows


def _write_csv(cursor: oracledb.Cursor, path: Path) -> None:
    with path.open("w", encoding="utf-8", newline="") as stream:
        writer = csv.writer(stream, lineterminator="\n")
        writer.writerow(name.lower() for name in _names(cursor))
        for rows in _batches(cursor):
            writer.writerows(rows)


def _write_parquet(cursor: oracledb.Cursor, path: Path) -> None:
    import pyarrow as pa
    import pyarrow.parquet as pq

    def kind(column: oracledb.FetchInfo) -> Any:
        if column.type_code is oracledb.DB_TYPE_NUMBER and column.scale == 0 and column.precision:
            return pa.int64()
        if column.type_code in (oracledb.DB_TYPE_NUMBER, oracledb.DB_TYPE_BINARY_DOUBLE):
            return pa.float64()
        timed = column.type_code in (oracledb.DB_TYPE_DATE, oracledb.DB_TYPE_TIMESTAMP)
        return pa.timestamp("us") if timed else pa.string()

    schema = pa.schema([(column.name.lower(), kind(column)) for column in cursor.description or ()])
    with pq.ParquetWriter(path, schema) as writer:
        for rows in _batches(cursor):
            writer.write_batch(pa.record_batch(list(zip(*rows, strict=True)), schema=schema))
