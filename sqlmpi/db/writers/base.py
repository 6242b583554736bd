"""What all writers share."""

import abc
from collections.abc import Iterable, Sequence

from sqlmpi.db.render import Renderer
from sqlmpi.db.script import Action, Kind, Statement
from sqlmpi.db.tidy import tidy, wrapped


class Writer(abc.ABC):
    """It remembers what one session has done. The SQL is in dialects/<engine>/statements.sql."""

    def __init__(self, renderer: Renderer, staged: bool) -> None:
        self.renderer, self.staged = renderer, staged
        self.say = renderer.macros(f"dialects/{renderer.dialect}/statements.sql")
        self.scratch: dict[str, Kind] = {}  # all that may exist, should the run stop now

    @abc.abstractmethod
    def open(self) -> list[Statement]:
        """What comes first in every session."""

    @abc.abstractmethod
    def write(self, actions: Sequence[Action]) -> list[Statement]: ...

    @abc.abstractmethod
    def purge(self) -> list[Statement]:
        """Drops all scratch, which holds personal data, however far the statements got."""


def statements(section: str, texts: Iterable[str]) -> list[Statement]:
    """Each text is a statement under its `-- sentence`."""
    return [Statement(section, sentence, wrapped(sql)) for sentence, sql in map(tidy, texts)]
