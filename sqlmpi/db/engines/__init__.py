"""Thin runners: each executes rendered statements on one kind of database."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

from sqlmpi.errors import Refusal

MEMORY = ":memory:"


@dataclass(frozen=True)
class Rows:
    columns: list[str]  # in lower case
    rows: list[tuple[Any, ...]]

    def dicts(self) -> list[dict[str, Any]]:
        return [dict(zip(self.columns, row, strict=True)) for row in self.rows]


Results = dict[str, Rows]


class EngineError(Refusal):
    """The database rejected a statement. A failed check is a plain Refusal instead."""


class Busy(Refusal):
    """Another process holds the database."""


class Engine(Protocol):
    dialect: str
    lasting: bool  # whether anyone can read its tables after this process ends

    def economise(self, memory: int, per_thread: int = 0) -> None:
        """Hold no more bytes than the larger of these, unless the user has named a limit."""

    def execute(self, sql: str, /, **binds: object) -> None: ...

    def fetch(self, sql: str, /, **binds: object) -> Rows: ...

    def columns(self, table: str) -> list[str] | None:
        """The column names of a table, given as SQL, or None if there is no such table."""

    def export(self, sql: str, path: Path) -> None:
        """Write a query's rows as CSV or Parquet, by the path's suffix."""

    def rollback(self) -> None:
        """Abandon the open transaction, if there is one."""

    def close(self) -> None: ...


def is_server(address: str) -> bool:
    from sqlmpi.db.engines.oracle_login import is_oracle
    from sqlmpi.db.engines.spark import is_spark

    return is_oracle(address) or is_spark(address)


def connect(address: str, memory: str | None = None, read_only: bool = False) -> Engine:
    from sqlmpi.db.engines.oracle_login import is_oracle
    from sqlmpi.db.engines.spark import SparkEngine, is_spark

    if is_spark(address):
        return SparkEngine(address, memory)
    if is_oracle(address):
        from sqlmpi.db.engines.oracle import OracleEngine

        return OracleEngine(address)
    from sqlmpi.db.engines.duckdb import DuckDBEngine

    return DuckDBEngine(address, memory, read_only)
