"""Progress and messages, on stderr."""

import sys
import time
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.live import Live

    from sqlmpi.db.script import Statement


class Lines:
    """A line for each stage as it starts. A terminal also shows the statement being run."""

    def __init__(self) -> None:
        self._began = time.monotonic()
        self._stage = self._sentence = ""
        self._live = self._display() if sys.stderr.isatty() else None

    def starting(self, statement: "Statement") -> None:
        self._sentence = statement.sentence or self._sentence
        if statement.section != self._stage:
            self._stage = statement.section
            self.note(f"{self._clock()}  {statement.section}")
        if self._live:
            self._live.start()

    def note(self, message: str) -> None:
        self.finish()
        print(message, file=sys.stderr, flush=True)

    def finish(self) -> None:
        if self._live:
            self._live.stop()

    def _clock(self) -> str:
        return f"{time.monotonic() - self._began:6.1f} s"

    def _display(self) -> "Live":
        """Its clock goes on while one long statement runs."""
        from rich.console import Console
        from rich.live import Live
        from rich.text import Text

        def line() -> Text:
            return Text(f"{self._clock()}    {self._sentence}", no_wrap=True, overflow="ellipsis")

        console = Console(stderr=True)
        return Live(get_renderable=line, console=console, transient=True, redirect_stdout=False)
