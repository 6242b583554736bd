"""A DuckDB file admits no reader while it is written, so a build leaves a copy of it for them."""

import contextlib
import glob
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

from sqlmpi.db.engines import MEMORY, Engine, connect, is_server
from sqlmpi.db.private import sweep_at_exit
from sqlmpi.errors import Refusal
from sqlmpi.workflows.setup import Setup

_COPY = "published.duckdb"


@contextlib.contextmanager
def standby(setup: Setup, db: str) -> Iterator[None]:
    """To stand around the opening of `db` for a build. The copy goes when the process does.

    Without a register there is nothing to read, and without room for a copy readers wait.
    """
    with contextlib.ExitStack() as stack:
        if _is_file(db):
            with contextlib.closing(connect(db, read_only=True)) as engine:  # keeps writers out
                _remove_copies(db)
                if engine.columns(setup.renderer(engine.dialect).kept("register_records")):
                    _copy(Path(db).resolve(), stack)
        yield


def open_database(db: str, write: bool, memory: str | None = None) -> Engine:
    """A reader gets the copy of a build that is under way. A writer removes any that was left."""
    if not write and (copy := copy_in_use(db)):
        with contextlib.suppress(Refusal):  # the build has just ended
            return connect(str(copy), memory, read_only=True)
    engine = connect(db, memory, read_only=not write)
    if write:
        _remove_copies(db)
    return engine


def copy_in_use(db: str) -> Path | None:
    """The copy that stands for `db`, if a writer has that."""
    for folder in _folders(db):
        import duckdb

        try:
            duckdb.connect(db, True, {"autoinstall_known_extensions": False}).close()
        except duckdb.Error:
            return folder / _COPY if (folder / _COPY).exists() else None
    return None


def _is_file(db: str) -> bool:
    return db != MEMORY and not is_server(db) and Path(db).is_file()


def _folders(db: str) -> list[Path]:
    if not _is_file(db):
        return []
    file = Path(db).resolve()
    return list(file.parent.glob(f"{glob.escape(file.name)}.standby-????????"))


def _remove_copies(db: str) -> None:
    for folder in _folders(db):
        shutil.rmtree(folder, ignore_errors=True)


def _copy(file: Path, stack: contextlib.ExitStack) -> None:
    with contextlib.suppress(OSError), contextlib.ExitStack() as attempt:
        made = tempfile.TemporaryDirectory(prefix=f"{file.name}.standby-", dir=file.parent)
        folder = Path(attempt.enter_context(made))
        sweep_at_exit(folder)
        # The log first: closing the database's own file gives up this process's lock on it.
        if (log := Path(f"{file}.wal")).exists():
            shutil.copyfile(log, folder / f"{_COPY}.wal")
        shutil.copyfile(file, folder / "draft").rename(folder / _COPY)
        stack.push(attempt.pop_all())
