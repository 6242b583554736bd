"""Temporary files that hold records. Only this user can read them, and they outlive no process."""

import atexit
import contextlib
import functools
import glob
import os
import shutil
import subprocess
import sys
import tempfile
import threading
import weakref
from collections.abc import Iterator
from pathlib import Path

# Its input ends when the process that started it does, however that happens. A name without its
# closing zero was cut short, and could be that of another file.
_SWEEPER = """
import os, sys
for path in filter(os.path.lexists, sys.stdin.buffer.read().split(bytes(1))[:-1]):
    import contextlib, shutil
    with contextlib.suppress(OSError):
        (shutil.rmtree if os.path.isdir(path) else os.unlink)(path)
"""


@functools.cache
def _sweeper_of(process: int) -> subprocess.Popen[bytes]:
    """One for each process, so a fork starts its own."""
    return subprocess.Popen(
        [sys.executable, "-I", "-S", "-c", _SWEEPER],
        bufsize=0,
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,  # out of reach of a signal to the whole group
    )


def sweep_at_exit(path: Path) -> None:
    """A killed process cannot tidy up, so a second one waits to remove `path` if it is still there.

    The name must be a random one, which nothing else will take. Work goes on without a sweeper.
    """
    with contextlib.suppress(OSError):
        if pipe := _sweeper_of(os.getpid()).stdin:
            pipe.write(bytes(path.absolute()) + bytes(1))


@contextlib.contextmanager
def private_folder() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="sqlmpi-") as name:
        sweep_at_exit(Path(name))
        yield Path(name)


class SharedFolder:
    """A private folder that goes when the last reference to it does."""

    def __init__(self, prefix: str, parent: Path | None) -> None:
        self.path = Path(tempfile.mkdtemp(prefix=prefix, dir=parent))
        sweep_at_exit(self.path)
        weakref.finalize(self, shutil.rmtree, self.path, ignore_errors=True)


_SHARED = weakref.WeakValueDictionary[Path, SharedFolder]()
_SHARING = threading.Lock()


def shared_folder(file: Path | None, sole_user: bool) -> SharedFolder:
    """Where all of this process's users of a database file spill.

    The only process that has the file spills beside it, and removes what a crash has left there.
    """
    if not file:
        return SharedFolder("sqlmpi-", None)
    with _SHARING:
        if folder := _SHARED.get(file):
            return folder
        beside, prefix = sole_user and os.access(file.parent, os.W_OK), f"{file.name}.spill-"
        if beside:
            for left in file.parent.glob(f"{glob.escape(prefix)}????????"):
                shutil.rmtree(left, ignore_errors=True)
            for left in Path(f"{file}.tmp").glob("duckdb_temp_*"):  # DuckDB's own choice of folder
                left.unlink()
        folder = _SHARED[file] = SharedFolder(prefix, file.parent if beside else None)
        return folder


@functools.cache
def _folder_of_process() -> Path:
    stack = contextlib.ExitStack()
    atexit.register(stack.close)
    return stack.enter_context(private_folder())


def new_private_file(suffix: str) -> Path:
    """An empty file that goes when the process ends."""
    with tempfile.NamedTemporaryFile(dir=_folder_of_process(), suffix=suffix, delete=False) as new:
        return Path(new.name)
