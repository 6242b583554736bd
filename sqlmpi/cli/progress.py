"""Progress and messages, on stderr."""

import sys
import time

from sqlmpi.db.script import Statement


class Lines:
    """A line for each stage as it starts. A terminal also shows the statement being run."""

    def __init__(self) -> None:
        self._began = time.monotonic()
        self._stage = ""
        self._live = sys.stderr.isatty()

    def starting(self, statement: Statement) -> None:
        clock = f"{time.monotonic() - self._began:6.1f} s"
        if statement.section != self._stage:
            self._stage = statement.section
            self.note(f"{clock}  {statement.section}")
        if self._live and statement.sentence:
            print(
                f"\r\x1b[K{clock}    {statement.sentence[:66]}", end="", file=sys.stderr, flush=True
            )

    def note(self, message: str) -> None:
        self.finish()
        print(message, file=sys.stderr, flush=True)

    def finish(self) -> None:
        if self._live:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)
