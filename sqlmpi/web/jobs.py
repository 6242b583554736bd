"""Commands started from the dashboard, one at a time, with their output as it comes."""

import contextlib
import json
import os
import subprocess
import sys
import time
from collections import deque
from collections.abc import Callable, Mapping
from pathlib import Path
from threading import Lock, Thread
from typing import Any

from sqlmpi.errors import Refusal
from sqlmpi.files.output import RESULT_SUFFIXES
from sqlmpi.plan import EVERY_SOURCE, Years
from sqlmpi.review.verdict import timestamp
from sqlmpi.web.mirror import Mirror
from sqlmpi.workflows.standby import standby

# The commands that a page may start, and which of the dashboard's own options each takes.
COMMANDS = {
    "check": ("project", "data", "year"),
    "train": ("project", "data", "year", "models", "memory"),
    "run": ("project", "data", "year", "models", "memory"),
    "register": ("project", "data", "year", "models", "memory"),
    "sample": ("project", "year"),
    "approve": ("project",),
}
# The files that make writes, by the option that writes each. A run keeps them true.
FILES = {
    "run": {"out": "{name}"},
    "register": {"out": "register", "residents": "residents", "matrix": "matrix"},
}


class _Child:
    """A process of its own, so that it is the same command as in a terminal and can be stopped."""

    def __init__(
        self, title: str, arguments: list[str], db: str, then: Callable[[str], None]
    ) -> None:
        """`then` gets the last line of a command that failed, and otherwise nothing."""
        self.title, self.state = title, "running"
        self._lines: deque[str] = deque(maxlen=500)
        self._started = time.monotonic()
        self._ended: float | None = None
        self._stopping = False
        # An address may hold a password, and other users can see a process's arguments.
        settings = {"SQLMPI_DB": db, "PYTHONUNBUFFERED": "1", "PYTHONIOENCODING": "utf-8"}
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "sqlmpi", *arguments],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            env=os.environ | settings | {"PYTHONPATH": os.pathsep.join(sys.path)},
        )
        self._reader = Thread(target=self._follow, args=(then,), daemon=True)
        self._reader.start()

    def _follow(self, then: Callable[[str], None]) -> None:
        with self._process as process:
            for line in process.stdout or ():
                self._lines.append(line.rstrip())
        self._ended = time.monotonic()
        state = "stopped" if self._stopping else "failed"
        last = self._lines[-1] if self._lines and state == "failed" else "It was cut short."
        then(last if process.returncode else "")
        self.state = state if process.returncode else "finished"

    def stop(self) -> None:
        self._stopping = True
        self._process.terminate()
        self._reader.join()

    def status(self) -> dict[str, Any]:
        seconds = (self._ended or time.monotonic()) - self._started
        return {
            "title": self.title,
            "state": self.state,
            "seconds": seconds,
            "lines": [*self._lines],
        }


class Jobs:
    """`options` are those of `serve`, and `out` is the folder of make's files."""

    def __init__(self, mirror: Mirror, options: Mapping[str, str], out: Path) -> None:
        self._mirror, self._options, self._out = mirror, options, out
        self._latest: _Child | None = None
        self._lock = Lock()
        # A run that fails leaves the database as it was, so its mark is kept beside it.
        self._notes = mirror.outbox.folder / "failed.note" if mirror.outbox else None
        self.failures: dict[str, dict[str, str]] = {}
        with contextlib.suppress(OSError, ValueError):
            self.failures = json.loads(self._notes.read_bytes()) if self._notes else {}

    def start(self, command: str, name: str, years: Years, **settings: object) -> None:
        words = [command] if command == name else [command, name]
        given = {each: self._options.get(each) for each in COMMANDS[command]} | settings
        files = self._files(command, name)
        arguments = [f"--{key}={value}" for key, value in (given | files).items() if value]
        for source, year in years.items() if "year" in given else ():
            whose = "" if source == EVERY_SOURCE else f"{source}="
            arguments.append(f"--year={whose}{year}")

        def then(failure: str) -> None:
            copy.close()
            if command in FILES:
                self._note(name, failure)
            self._mirror.refresh(again=True)

        with self._lock:
            if self._latest and self._latest.state == "running":
                raise Refusal(f"`{self._latest.title}` is still running. Wait for it, or stop it.")
            if files:  # it may now be of another year than make's
                (self._out / f"{name}.stamp").unlink(missing_ok=True)
            copy, mirror = contextlib.ExitStack(), self._mirror
            if command in ("check", "train", "run"):  # a build leaves readers a copy by itself
                with mirror.people.aside():
                    copy.enter_context(standby(mirror.setup, mirror.db))
            title = " ".join(["sqlmpi", *words])
            self._latest = _Child(title, words + arguments, self._mirror.db, then)

    def _files(self, command: str, name: str) -> dict[str, Path]:
        paths = (
            (option, self._out / f"{stem.format(name=name)}{suffix}")
            for option, stem in FILES.get(command, {}).items()
            for suffix in RESULT_SUFFIXES
        )
        return {option: path for option, path in paths if path.is_file()}

    def _note(self, name: str, failure: str) -> None:
        if not failure and name not in self.failures:
            return
        self.failures[name] = {"at": timestamp(), "message": failure} if failure else {}
        with contextlib.suppress(OSError):
            if self._notes:
                self._notes.parent.mkdir(0o700, exist_ok=True)
                self._notes.write_text(json.dumps(self.failures))

    def status(self) -> dict[str, Any] | None:
        return self._latest.status() if self._latest else None

    def close(self) -> None:
        if self._latest:
            self._latest.stop()
