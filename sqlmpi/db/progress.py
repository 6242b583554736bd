"""How a run tells whoever watches it what it is doing."""

from typing import Protocol

from sqlmpi.db.script import Statement


class Progress(Protocol):
    def starting(self, statement: Statement) -> None: ...

    def note(self, message: str) -> None: ...

    def finish(self) -> None: ...


class Silent:
    def starting(self, statement: Statement) -> None:
        """Nothing is shown."""

    def note(self, message: str) -> None:
        """Nothing is shown."""

    def finish(self) -> None:
        """Nothing is shown."""
