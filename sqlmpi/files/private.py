"""Temporary files that hold records. Only this user can read them, and they outlive no process."""

import atexit
import contextlib
import functools
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

# Its input ends when the process that started it does, however that happens.
_SWEEPER = "import sys; sys.stdin.read(); import shutil; shutil.rmtree(sys.argv[1])"


@contextlib.contextmanager
def private_folder() -> Iterator[Path]:
    """A killed process cannot tidy up, so a second one waits to remove the folder."""
    with (
        tempfile.TemporaryDirectory(prefix="sqlmpi-") as name,
        subprocess.Popen(
            [sys.executable, "-I", "-S", "-c", _SWEEPER, name],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,  # out of reach of a signal to the whole group
        ) as sweeper,
    ):
        try:
            yield Path(name)
        finally:
            sweeper.kill()


@functools.cache
def _folder_of_process() -> Path:
    stack = contextlib.ExitStack()
    atexit.register(stack.close)
    return stack.enter_context(private_folder())


def new_private_file(suffix: str) -> Path:
    """An empty file that goes when the process ends."""
    with tempfile.NamedTemporaryFile(dir=_folder_of_process(), suffix=suffix, delete=False) as new:
        return Path(new.name)
