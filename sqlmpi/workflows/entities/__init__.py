"""The register as a master person index. Every result is plain data, as JSON would hold it."""

import contextlib
import functools
from collections.abc import Iterator, Sequence
from pathlib import Path

from sqlmpi.db.session import Session
from sqlmpi.errors import Refusal
from sqlmpi.plan.register import NAME, RegisterPlan
from sqlmpi.plan.stored import searchable, stored_register, without_rules
from sqlmpi.review.verdict import Ref
from sqlmpi.steps.register import people
from sqlmpi.workflows.entities import add, correct, erase, explain, find, show
from sqlmpi.workflows.entities.add import Records
from sqlmpi.workflows.entities.correct import Change
from sqlmpi.workflows.entities.find import Values
from sqlmpi.workflows.entities.rows import read_rows
from sqlmpi.workflows.entities.show import Named
from sqlmpi.workflows.entities.stored import Row, Stored, latest_load, passing_scratch
from sqlmpi.workflows.published import visit
from sqlmpi.workflows.setup import Setup
from sqlmpi.workflows.verdicts import columns_of

__all__ = ["Change", "Index", "Outdated"]
MOST_FOUND = 10
_ANY_YEAR = 2000
_EDITING = "tmp_edit"  # an area that shares the lock of runs, so that no build overlaps it


class Outdated(Refusal):
    """The register lacks tables that an earlier sqlmpi did not make."""


class Index:
    """It works on the latest year, and keeps what it has planned and rendered between sessions."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self._stored: dict[object, Stored] = {}

    @contextlib.contextmanager
    def visit(self, db: str, write: bool = False, memory: str | None = None) -> Iterator[Session]:
        """A session on `db`. A register from an earlier sqlmpi first gets the tables it lacks."""
        with visit(self.setup, db, write, memory, _EDITING * write) as session:
            if self._is_current(session):
                yield session
                return
        with visit(self.setup, db, True, memory, _EDITING) as session:
            year = int(latest_load(session)["load_year"])
            tables = self._planned(session.renderer.dialect, year).tables(session)
            people.upgrade(tables)
            session.run()
            yield session

    @property
    def attributes(self) -> list[str]:
        """What a person can be found by."""
        return searchable(self._outline)

    @property
    def sources(self) -> list[str]:
        return [member.name for member in self._outline.members]

    def find(self, session: Session, values: Values, most: int = MOST_FOUND) -> list[Row]:
        return find.find(self._open(session), session, values, most)

    def find_all(
        self, session: Session, queries: Sequence[Values] | Path, most: int = MOST_FOUND
    ) -> list[Row]:
        """Each match has its `query`, which counts the rows from 1."""
        stored = self._open(session)
        if isinstance(queries, Path):
            queries = read_rows(queries, searchable(stored.register), find.MOST_QUERIES)
        return find.find_all(stored, session, queries, most)

    def query(self, dialect: str, year: int | None, names: Sequence[str], most: int) -> str:
        """`find` as SQL, for the register of `year`, or else of the project's."""
        return find.query(self._planned(dialect, year or self.setup.project.year or 0), names, most)

    def show(self, session: Session, named: Named) -> Row:
        return show.show(self._open(session), session, named)

    def explain(self, session: Session, one: str | Ref, other: str | Ref) -> Row:
        return explain.explain(self._open(session), session, one, other)

    def add(self, session: Session, source: str, records: Records, by: str) -> list[Row]:
        with passing_scratch(session):
            return add.add(self._open(session), session, source, records, by)

    def move(self, session: Session, records: Sequence[str | Ref], to: Named) -> Change:
        """Like `split`, `merge`, `undo` and `erase`, it only says what `apply` will do."""
        return correct.move(self._open(session), session, records, to)

    def split(self, session: Session, records: Sequence[str | Ref]) -> Change:
        return self.move(session, records, "new")

    def merge(self, session: Session, keep: Named, other: Named) -> Change:
        return correct.merge(self._open(session), session, keep, other)

    def undo(self, session: Session, correction: int) -> Change:
        return correct.undo(self._open(session), session, correction)

    def erase(self, session: Session, named: Named) -> Change:
        return erase.preview(self._open(session), session, named)

    def apply(self, session: Session, change: Change, reason: str, by: str) -> Row:
        """After an erasure the session must end."""
        apply = erase.apply if change.action == "erase" else correct.apply
        with passing_scratch(session):
            return apply(self._open(session), session, change, reason, by)

    def corrections(self, session: Session) -> list[Row]:
        return correct.corrections(self._open(session), session)

    def compact(self, session: Session) -> None:
        erase.compact(session)

    @functools.cached_property
    def _outline(self) -> RegisterPlan:
        """For what is the same on every engine and in every year."""
        return self._planned("duckdb", _ANY_YEAR).register

    def _is_current(self, session: Session) -> bool:
        try:
            self._open(session)
        except Outdated:
            return False
        return True

    def _planned(self, dialect: str, year: int) -> Stored:
        renderer = self.setup.renderer(dialect, "q")
        return Stored(
            self.setup, stored_register(without_rules(self.setup.project), year, renderer)
        )

    def _open(self, session: Session) -> Stored:
        load, dialect = latest_load(session), session.renderer.dialect
        key = (dialect, load["load_year"], load.get("settings"))
        if key not in self._stored:
            stored = self._planned(dialect, int(load["load_year"]))
            _check_fits(stored, session)
            self._stored = {key: stored}
        return self._stored[key]


def _check_fits(stored: Stored, session: Session) -> None:
    held = columns_of(session, "sqlmpi", NAME, "versions")
    if new := [name for name in stored.register.attributes if f"c_{name}" not in held]:
        raise Refusal(f"The register was built without {new[0]}. Run `sqlmpi register` again.")
    spelt = columns_of(session, "sqlmpi", NAME, "spellings")
    fits = spelt and {*stored.register.spellings.columns} <= {*spelt}
    if not fits or not stored.ask(session, "counted")[0]["kinds"]:
        raise Outdated("This needs tables that the register lacks. Run `sqlmpi register` again.")
