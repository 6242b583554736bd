"""The latest year of the stored register, and how it is asked about a few people."""

import contextlib
import re
from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from sqlmpi.db.engines import Rows
from sqlmpi.db.one_query import one_query
from sqlmpi.db.script import Joins, Script
from sqlmpi.db.session import Session
from sqlmpi.errors import Refusal, suggestion
from sqlmpi.plan.model import Model
from sqlmpi.plan.pairs import PairPlan
from sqlmpi.plan.register import NAME, RegisterPlan
from sqlmpi.plan.scoring import scoring_pairs
from sqlmpi.plan.stored import stored_register
from sqlmpi.review.verdict import Ref
from sqlmpi.steps.register.tables import FORMAT, Tables
from sqlmpi.workflows.published import absent
from sqlmpi.workflows.setup import Setup

_VARIABLE = re.compile(r":(given_\d+)\b")
Row = dict[str, Any]
Steps = Callable[[Tables, list[str]], None]  # they get SQL for each given value, and ask "answer"


@contextlib.contextmanager
def passing_scratch(session: Session) -> Iterator[None]:
    """Steps take what exists for their own, so nothing made inside is left for the next ones."""
    script, before = session.script, dict(session.script.scratch)
    try:
        yield
        script.drop_all_but(before)
    except Refusal:
        script.take()  # what was made is replaced, or purged with the session
        script.scratch = before
        raise


@dataclass
class Stored:
    """It holds no connection, and stays true until the register is built again."""

    setup: Setup
    register: RegisterPlan
    _queries: dict[Hashable, list[str]] = field(default_factory=dict)

    @property
    def year(self) -> int:
        return self.register.year

    def tables(self, session: Session, arriving: Mapping[str, str] = {}) -> Tables:
        """For work that needs scratch tables."""
        project = self.setup.project
        register = stored_register(project, self.year, session.renderer, arriving)
        return Tables(session.script, register)

    def draft(self) -> Tables:
        """For steps that end in a query, and become one."""
        return Tables(Script(self.register.pair.renderer), self.register)

    def ask(self, session: Session, path: str, /, **more: Any) -> list[Row]:
        values = self.draft().values(**more)
        return session.ask(f"register/{path}.sql", **values).dicts()

    def ask_at_once(self, session: Session, key: Hashable, steps: Steps, *given: object) -> Rows:
        """Runs `steps` as one query, if the engine can plan that. A `key` keeps its text."""
        if not session.renderer.db.plans_long_queries:
            with passing_scratch(session):
                steps(self.tables(session), list(map(session.renderer.literal, given)))
                return session.run()["answer"]
        values = {f"given_{number}": value for number, value in enumerate(given, 1)}
        if not (parts := self._queries.get(key)):
            steps(draft := self.draft(), [f":{name}" for name in values])
            parts = _VARIABLE.split(one_query(draft.script.take()))
            self._queries |= {key: parts} if key else {}
        return session.ask("register/bound.sql", joins=Joins.LOOKUP, parts=parts, values=values)

    def model(self, *sources: str) -> Model:
        """The one that compares most, of those that know most of `sources`."""

        def known(pair: PairPlan) -> int:
            return len({pair.spec.left, pair.spec.right} & {*sources})

        if not (pair := max(scoring_pairs(self.register), key=known, default=None)):
            raise Refusal("No pair has a model of the default method, which this needs. Add one.")
        if not (model := self.setup.stored_model(pair)):
            raise Refusal(f"There is no model of {pair.name}. Name the --models of the build.")
        return model

    def record(self, named: str | Ref) -> Ref:
        """From SOURCE:ID."""
        source, *rest = named.split(":", 1) if isinstance(named, str) else named
        if not rest or not rest[0]:
            raise Refusal("Write a record as SOURCE:ID, such as tax:1234.")
        return self.source(source), str(rest[0])

    def source(self, name: str) -> str:
        names = [member.name for member in self.register.members]
        if name not in names:
            raise Refusal(f"The register has no such source. {suggestion(name, names)}")
        return name


def latest_load(session: Session) -> Row:
    table = session.renderer.kept("sqlmpi", NAME, "loads")
    found = session.has_table(table) and session.ask("register/latest.sql", table=table).dicts()
    if not found:
        raise absent(NAME)
    if found[0]["format"] > FORMAT:
        raise Refusal("The register in this database is from a newer sqlmpi. Upgrade sqlmpi.")
    return found[0]
