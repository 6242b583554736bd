"""The entity commands as part of a script.

They ask, and then act on the answer. So they first run on DuckDB, whose answers are noted. They
then run for Oracle on those answers, and the script checks that Oracle's own are the same.
"""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, cast

from sqlmpi.db.engines import Engine, Results, Rows
from sqlmpi.db.script import Statement
from sqlmpi.db.session import Session
from sqlmpi.db.writers.base import statement
from sqlmpi.workflows.entities import Index
from sqlmpi.workflows.selftest.people import Row
from sqlmpi.workflows.setup import Setup

AREA, SECTION = "tmp_edit", "Entity commands"
WHY = ("A self-test.", "sqlmpi")  # the reason, and who gives it
OF_THE_MOMENT = {"made_at", "decided_at", "mark", "verdict_id"}  # columns that no two runs share


class Noting:
    """An engine that keeps its answers."""

    def __init__(self, engine: Engine) -> None:
        self.engine, self.answers = engine, deque[Any]()
        self.dialect, self.execute, self.rollback = engine.dialect, engine.execute, engine.rollback

    def fetch(self, sql: str, /, **binds: object) -> Any:
        self.answers.append(self.engine.fetch(sql, **binds))
        return self.answers[-1]

    def columns(self, table: str) -> Any:
        self.answers.append(self.engine.columns(table))
        return self.answers[-1]


class Rehearsal(Session):
    """It runs nothing, and is its own engine. A query becomes a check of its noted answer."""

    dialect = "oracle"

    def __init__(self, setup: Setup, answers: deque[Any], place: int) -> None:
        self.answers, self.statements = answers, list[Statement]()
        self.command, self.place = "", place
        super().__init__(cast(Engine, self), setup.renderer(self.dialect, AREA))

    def columns(self, _: str) -> Any:
        return self.answers.popleft()

    def rollback(self) -> None:
        """Nothing has run."""

    def execute(self, statements: Iterable[Statement]) -> Results:
        results = {}
        for each in statements:
            if each.result:
                results[each.result] = self.answers.popleft()
                each = self._check(each, results[each.result])
            self.statements.append(replace(each, section=SECTION))
        return results

    def _check(self, query: Statement, answer: Rows) -> Statement:
        rows = [{k: v for k, v in row.items() if k not in OF_THE_MOMENT} for row in answer.dicts()]
        given = {"query": query.sql, "rows": rows, "command": self.command, "place": self.place}
        text = self.renderer.text("selftest/answer.sql", **given)
        return replace(statement(text), binds=query.binds)


def note_answers(setup: Setup, engine: Engine, people: Sequence[Row]) -> deque[Any]:
    """Runs the commands on DuckDB. `people` are the records of the source `one`."""
    noting = Noting(engine)
    with setup.session(cast(Engine, noting), area=AREA) as session:
        deque(_commands(Index(setup), session, people))
    return noting.answers


def rehearse(
    setup: Setup, answers: deque[Any], people: Sequence[Row], place: int
) -> list[Statement]:
    """The same commands for Oracle. Their checks take the places after `place`."""
    with Rehearsal(setup, answers, place) as session:
        for command in _commands(Index(setup), session, people):
            session.command, session.place = command, session.place + 1
    return session.statements


def _commands(index: Index, session: Session, people: Sequence[Row]) -> Iterator[str]:
    """Names each command, and then runs it."""
    plain = (each for each in people if each["badge"] and str(each["name"]).isascii())
    one, other = next(plain), next(plain)
    given, family = str(one["name"]).split()
    record, another = f"one:{one['id']}", f"one:{other['id']}"
    yield "entity find"
    index.find(session, {"given": given, "family": family + "e", "born": one["born"]})
    yield "entity show"
    index.show(session, record)
    yield "explain register"
    index.explain(session, record, another)
    yield "entity add"
    newcomer = other | {"id": "new", "name": "Quirin Xu", "born": "2001-02-03", "badge": None}
    index.add(session, "one", [newcomer, one | {"address": "9 Far Lane"}], WHY[1])
    yield "entity move"
    index.apply(session, index.move(session, [record], "new"), *WHY)
    yield "entity erase"
    index.apply(session, index.erase(session, another), *WHY)
