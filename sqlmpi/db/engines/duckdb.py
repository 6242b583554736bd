"""DuckDB, in this process."""

import contextlib
import re
import shutil
import time
from collections.abc import Iterator
from pathlib import Path

import duckdb

from sqlmpi.db.engines import MEMORY, Busy, EngineError, Rows
from sqlmpi.db.private import SharedFolder, shared_folder
from sqlmpi.errors import DISK_FULL, Refusal

PATIENCE = 10  # seconds to wait for another process to let go of the file
# Ids never repeat, and are often digests, so a large dictionary or compressing them gains nothing.
# Small row groups are written while they are still in the processor's cache.
_PARQUET = "parquet, DICTIONARY_SIZE_LIMIT 100, COMPRESSION uncompressed, ROW_GROUP_SIZE 20480"
# What DuckDB says of a file that another process holds. Windows gives its reason in the user's
# language, and DuckDB then adds the holder in English.
_BUSY = re.compile("Could not set lock|File is already open in|being used by another process")
# These messages quote the value that caused them.
_QUOTING = (duckdb.DataError, duckdb.IntegrityError, duckdb.InvalidInputException)


class DuckDBEngine:
    dialect = "duckdb"

    def __init__(self, address: str, memory: str | None = None, read_only: bool = False) -> None:
        self.address, self.lasting = address, address != MEMORY
        self._asked, self._economising = memory, False
        if read_only and self.lasting and not Path(address).is_file():
            raise Refusal(f"There is no database {address}. Name the --db that a run wrote.")
        if memory and not re.fullmatch(r"[0-9]+(\.[0-9]+)? ?[KMGT]i?B", memory, re.IGNORECASE):
            raise Refusal(f"--memory {memory} is not an amount. Write it like 4GB or 500MB.")
        if Path(address).suffix.lower() in (".csv", ".parquet", ".json", ".tsv"):
            raise Refusal(
                f"--db {address} names a data file. Name a database, such as work.duckdb."
            )
        new = self.lasting and not Path(address).exists()
        self.connection = self._open(address, read_only and self.lasting)
        if new and Path(address).is_file():
            Path(address).chmod(0o600)  # it will hold ids, and a register's holds names
        settings = {
            "enable_progress_bar": "false",
            "enable_external_file_cache": "false",
            "memory_limit": memory,
        }
        # A database's own disk has the room for what spills. The system's temporary one may not.
        self._spill: SharedFolder | None = shared_folder(
            Path(address).resolve() if self.lasting else None, sole_user=not read_only
        )
        with _translated():
            [(spill,)] = self.connection.sql("SELECT current_setting('temp_directory')").fetchall()
            if spill != str(self._spill.path):  # another connection may be using it by now
                settings["temp_directory"] = str(self._spill.path)
            for name, value in settings.items():
                if value:
                    self.connection.execute(f"SET {name} = ?", [value])

    @staticmethod
    def _open(address: str, read_only: bool) -> duckdb.DuckDBPyConnection:
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                return duckdb.connect(address, read_only, {"autoinstall_known_extensions": False})
            except duckdb.Error as error:
                if not _BUSY.search(str(error)):
                    raise Refusal(f"Cannot open {address}: {_first_line(error)}") from None
                if time.monotonic() > deadline:
                    raise Busy(
                        f"Another process is using {address}. Wait for it, or name another --db."
                    ) from None
                time.sleep(0.05)

    def economise(self, memory: int, per_thread: int = 0) -> None:
        if self._asked:
            return
        [(threads, own)] = self.fetch(
            "SELECT current_setting('threads'), parse_formatted_bytes(current_setting($of))",
            of="memory_limit",
        ).rows
        if (wanted := max(memory, threads * per_thread)) < own:
            self.execute(f"SET memory_limit = '{wanted}B'")
            self._economising = True

    def _lift(self) -> bool:
        """Back to DuckDB's own limit. That fails in a transaction that a statement has aborted."""
        with contextlib.suppress(duckdb.Error):
            if self._economising:
                self.connection.execute("RESET memory_limit")
                self._economising = False
                return True
        return False

    def _answer(self, sql: str, binds: object) -> Rows:
        """A statement that needs more memory than `economise` left it runs again, with all."""
        with _translated():
            try:
                cursor = self.connection.execute(sql, binds)
                return Rows([column[0].lower() for column in cursor.description], cursor.fetchall())
            except duckdb.OutOfMemoryException as error:
                # If only the checkpoint after it failed, the statement has had its effect.
                if "COMMIT succeeded" in str(error) or not self._lift():
                    raise
        return self._answer(sql, binds)

    def execute(self, sql: str, /, **binds: object) -> None:
        self._answer(sql, binds)
        if self.lasting:  # DuckDB makes its log anew after each checkpoint, for all to read
            with contextlib.suppress(OSError):
                shutil.copymode(self.address, f"{self.address}.wal")

    def fetch(self, sql: str, /, **binds: object) -> Rows:
        return self._answer(sql, binds)

    def columns(self, table: str) -> list[str] | None:
        try:
            return self.connection.sql(f"FROM {table}").columns
        except (duckdb.CatalogException, duckdb.BinderException):
            return None

    def export(self, sql: str, path: Path) -> None:
        parquet = path.suffix.lower() == ".parquet"
        self._answer(f"COPY ({sql}) TO ? (FORMAT {_PARQUET if parquet else 'csv'})", [str(path)])

    def rollback(self) -> None:
        with contextlib.suppress(duckdb.Error):
            self.connection.rollback()

    def close(self) -> None:
        self.connection.close()
        self._spill = None


@contextlib.contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except duckdb.OutOfMemoryException:
        raise EngineError("DuckDB ran out of memory. Raise --memory, or free disk space.") from None
    except duckdb.InterruptException:
        raise KeyboardInterrupt from None
    except duckdb.Error as error:
        if check := re.match(r"Invalid Input Error: sqlmpi: (.*)", str(error)):
            raise Refusal(check[1]) from None
        said = _first_line(error)
        if "No space left on device" in said:
            raise EngineError(DISK_FULL) from None
        if isinstance(error, _QUOTING):
            said = re.sub(r"""(['"]).*\1""", "(value withheld)", said)
        raise EngineError(said) from None


def _first_line(error: Exception) -> str:
    return str(error).partition("\n")[0]
