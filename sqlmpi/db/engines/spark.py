"""Spark SQL, as the driver of a master or as a client of Spark Connect."""

from __future__ import annotations

import contextlib
import itertools
import logging
import os
import re
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sqlmpi.db.engines import MEMORY, Busy, EngineError, Rows
from sqlmpi.db.engines.spark_driver import LOCAL, start_driver
from sqlmpi.errors import Refusal

if TYPE_CHECKING:
    from pyspark.sql import SparkSession

OLDEST = (4, 3)
BATCH = 10_000  # rows that an export holds at a time


def is_spark(address: str) -> bool:
    """Whether --db is a Spark master or a Spark Connect address."""
    if address.startswith(("spark://", "sc://", "k8s://")):
        return True
    return bool(address == "yarn" or LOCAL.match(address)) and not os.path.isfile(address)


class SparkEngine:
    dialect, lasting = "spark", True

    def __init__(self, address: str, memory: str | None = None) -> None:
        self._remote = address.startswith("sc://")
        try:
            import pyspark  # noqa: F401
        except ImportError:
            raise Refusal(
                'Spark is an optional extra. Install it with `pip install ".[spark]"`.'
            ) from None
        # These log each failed statement, with the value that it failed on.
        for name in ("SQLQueryContextLogger", "DataFrameQueryContextLogger"):
            _silence(name)
        warnings.filterwarnings("ignore", "PySpark does not yet fully support pandas")
        try:
            with _translated():
                self.session = _client(address) if self._remote else start_driver(address, memory)
                version = self.session.version
                self.session.catalog.listDatabases("default")  # opens the metastore
        except EngineError as error:
            shown = address.partition(";")[0]  # a token may follow
            raise Refusal(f"Cannot use Spark at {shown}: {error} Check the address.") from None
        if tuple(map(int, version.split(".")[:2])) < OLDEST:
            raise Refusal(
                f"This is Spark {version}. sqlmpi needs {OLDEST[0]}.{OLDEST[1]} or later."
            )

    def execute(self, sql: str, /, **binds: object) -> None:
        with _translated():
            result = self.session.sql(sql, binds or None)
            if sql.startswith("SELECT"):  # a check; any other statement has run by now
                result.collect()

    def fetch(self, sql: str, /, **binds: object) -> Rows:
        with _translated():
            result = self.session.sql(sql, binds or None)
            return Rows([name.lower() for name in result.columns], [*map(tuple, result.collect())])

    def columns(self, table: str) -> list[str] | None:
        with _translated():
            found = self.session.catalog.tableExists(table)
            return self.session.table(table).columns if found else None

    def export(self, sql: str, path: Path) -> None:
        """Spark writes folders, on its workers' disks. So the rows come here, to make one file.

        They are streamed: neither this process nor the driver holds more than a partition or two.
        """
        import pyarrow as pa
        from pyspark.sql.pandas.types import to_arrow_schema

        from sqlmpi.db.engines.duckdb import DuckDBEngine

        with _translated():
            result = self.session.sql(sql)
            schema, rows = to_arrow_schema(result.schema), result.toLocalIterator()
        failures: list[Refusal] = []

        def batches() -> Iterator[Any]:
            try:
                with _translated():
                    while batch := list(itertools.islice(rows, BATCH)):
                        yield pa.record_batch(list(zip(*batch, strict=True)), schema=schema)
            except Refusal as failure:  # DuckDB would put its own error in its place
                failures.append(failure)

        with contextlib.closing(DuckDBEngine(MEMORY)) as writer:
            reader = pa.RecordBatchReader.from_batches(schema, batches())
            writer.connection.register("exported", reader)
            writer.export("FROM exported", path)
        for failure in failures:
            raise failure

    def economise(self, memory: int, per_thread: int = 0) -> None:
        """Spark's memory is fixed when it starts."""

    def rollback(self) -> None:
        """There are no transactions. The purge discards a failed run's copies."""

    def close(self) -> None:
        """A driver takes seconds to start, so it stays until the process ends."""
        if self._remote:
            self.session.stop()


def _silence(name: str) -> None:
    from pyspark.logger import PySparkLogger

    PySparkLogger.getLogger(name).setLevel(logging.CRITICAL)


def _client(address: str) -> SparkSession:
    from pyspark.sql import SparkSession
    from pyspark.sql.connect.client.retries import DefaultPolicy

    session: Any = SparkSession.builder.remote(address).create()
    # The default policy would try a wrong address for ten minutes.
    session.client.set_retry_policies([DefaultPolicy(max_retries=3)])
    _ = session.version
    session.client.set_retry_policies([DefaultPolicy()])
    return session  # type: ignore[no-any-return]


@contextlib.contextmanager
def _translated() -> Iterator[None]:
    from py4j.protocol import Py4JError
    from pyspark.errors import AnalysisException, PySparkException

    try:
        yield
    except (PySparkException, Py4JError) as error:
        whole = str(error)
        if check := re.search(r"\[USER_RAISED_EXCEPTION\] sqlmpi: (.*?) SQLSTATE", whole):
            raise Refusal(check[1]) from None
        if "OutOfMemoryError" in whole:
            raise EngineError("Spark ran out of memory. Raise --memory.") from None
        if "stopped SparkContext" in whole:
            raise EngineError("The master does not answer, or has ended this job.") from None
        if "Another instance of Derby" in whole + str(getattr(error, "_stackTrace", "")):
            raise Busy("Another process is using ./metastore_db. Wait for it.") from None
        said = re.sub(r"An error occurred while calling \S+\n: ", "", whole).strip()
        said = said.partition("\n")[0].partition(" SQLSTATE")[0]
        if not isinstance(error, AnalysisException):
            said = re.sub(r"""(['"]).*\1""", "(value withheld)", said)
        raise EngineError(said) from None
