"""A second DuckDB, in memory, that takes over a part of a session's work.

Two connections to one database would not do: they share the settings of the planner, and they do
not share temporary tables.
"""

import contextlib
import re
import threading
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import CancelledError
from dataclasses import dataclass

from sqlmpi.db.engines import MEMORY, Engine, Results
from sqlmpi.db.engines.duckdb import DuckDBEngine
from sqlmpi.db.script import Action, Kind, Statement
from sqlmpi.db.session import Session

LEAST_MEMORY = 2 * 2**30  # bytes for each branch
_PASSING = "sqlmpi_passing"  # rows on their way from one database to the other
_TURNS = threading.Lock()  # at a trunk's one connection


@dataclass(frozen=True)
class Room:
    branches: int  # at work at once
    memory: str  # of each


def room_beside(engine: Engine) -> Room | None:
    """None if there is no room for two. The trunk keeps a share of its memory."""
    if not isinstance(engine, DuckDBEngine):
        return None
    [(threads, memory)] = engine.fetch(
        "SELECT current_setting('threads'), parse_formatted_bytes(current_setting('memory_limit'))"
    ).rows
    count = min(threads, memory // LEAST_MEMORY - 1)
    return Room(count, f"{memory // (count + 1) // 2**20}MiB") if count > 1 else None


class Branch(Session):
    """It copies a table of its trunk when it first names it, and drops none of them."""

    def __init__(self, trunk: Session, memory: str, given_up: threading.Event) -> None:
        assert isinstance(trunk.engine, DuckDBEngine)
        self._trunk, self._theirs, self._given_up = trunk, trunk.engine, given_up
        self._ours = DuckDBEngine(MEMORY, memory)
        super().__init__(self._ours, trunk.renderer, trunk.progress)
        with _TURNS:
            self.script.scratch = dict(trunk.script.scratch)
            self._uncopied = {*trunk.script.scratch, *trunk.writer.claimed}
        self._inherited = set(self._uncopied)
        self._grown: set[str] = set()

    def __exit__(self, failure: object, *_: object) -> None:
        self._ours.close()

    def run(self) -> Results:
        actions = [
            action
            for action in self.script.take()
            if action.kind is not Kind.DROP or action.name not in self._inherited
        ]
        self._grown |= {a.name for a in actions if a.kind is Kind.INSERT} & self._inherited
        for name in self._uncopied & _words(actions):
            self._uncopied.remove(name)
            with _TURNS, _passing(self._theirs, name, self._ours):
                self._ours.execute(f"CREATE TEMP TABLE {name} AS FROM {_PASSING}")
        return self.execute(self.writer.write(actions))

    def execute(self, statements: Iterable[Statement]) -> Results:
        results: Results = {}
        for statement in statements:
            if self._given_up.is_set():
                raise CancelledError
            results |= super().execute([statement])
        return results

    def hand_back(self, later: Sequence[Action]) -> None:
        """The trunk gets the rows added to its tables, and the new tables that `later` reads."""
        self.run()
        script = self._trunk.script
        made = (self.script.scratch.keys() - self._inherited) & _words(later)
        for name in made | self._grown:
            with _TURNS, _passing(self._ours, name, self._theirs):
                script.section(self.script.current_section)
                if name in made:
                    script.create(name, "run/copy.sql", of=_PASSING, sentence="From a branch.")
                else:
                    script.insert(name, "run/new_rows.sql", of=_PASSING, table=name)
                self._trunk.run()


def _words(actions: Sequence[Action]) -> set[str]:
    return {word for each in actions for word in (each.name, *re.findall(r"\w+", each.sql))}


@contextlib.contextmanager
def _passing(source: DuckDBEngine, table: str, target: DuckDBEngine) -> Iterator[None]:
    """`target` can read the table once, as Arrow."""
    source.execute("SET arrow_lossless_conversion = true")
    rows = source.connection.sql(f"FROM {table}")
    target.connection.register(_PASSING, rows.__arrow_c_stream__())
    try:
        yield
    finally:
        target.connection.unregister(_PASSING)
        source.execute("RESET arrow_lossless_conversion")
