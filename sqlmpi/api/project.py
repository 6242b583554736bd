"""A project and its database, from Python."""

import getpass
from collections.abc import Mapping
from typing import Literal, TypeAlias

import pyarrow as pa

from sqlmpi.api.frames import Records, as_file
from sqlmpi.api.results import FLAG, REAL, TEXT, WHOLE, Entity, Explanation, Outcome, Preview, arrow
from sqlmpi.api.runs import Runs
from sqlmpi.db.private import private_folder
from sqlmpi.workflows.entities import Change
from sqlmpi.workflows.reader import Work

Record: TypeAlias = str | tuple[str, str]  # "SOURCE:ID", or the two apart
_MATCH = {"entity": WHOLE, "probability": REAL}


class Project(Runs):
    """Each method does what the command of its name does. Bad input raises `sqlmpi.Refusal`."""

    def find(
        self, values: Mapping[str, object] | None = None, /, *, most: int = 10, **more: object
    ) -> pa.Table:
        """The likeliest entities, best first: `find(last_name="Silva", birth="1980-02-03")`."""
        asked = {name: str(v) for name, v in {**(values or {}), **more}.items() if v is not None}
        found = self._reader.ask(lambda index, session: index.find(session, asked, most))
        return arrow(found, **_MATCH, values=self._texts, agreement=self._texts)

    def find_all(self, queries: Records, *, most: int = 10) -> pa.Table:
        """As `find`, for each row of a file or table. `query` is that row's number, from 1."""
        with private_folder() as folder:
            path = as_file(queries, folder / "queries.parquet")
            found = self._reader.ask(lambda index, session: index.find_all(session, path, most))
        return arrow(found, query=WHOLE, **_MATCH, agreement=self._texts)

    def show(self, entity: int | Record) -> Entity:
        """An entity, by its id or one of its records. A retired id leads to its successor."""
        found = self._reader.ask(lambda index, session: index.show(session, entity))
        years = (record | year for record in found["records"] for year in record["years"])
        keys = {"source": TEXT, "id": TEXT, "year": WHOLE, "entity": WHOLE, "present": FLAG}
        events = dict.fromkeys(("when", "event", "text", "by", "reason"), TEXT)
        return Entity(
            found["entity"],
            bool(found["resident"]),
            found["decided_by"],
            found["golden"],
            found["golden_sources"],
            arrow(years, **keys, values=self._texts),
            arrow(found["links"], left=TEXT, right=TEXT, method=TEXT, probability=REAL, year=WHOLE),
            arrow(found["history"], **events, correction=WHOLE),
        )

    def explain(self, one: Record, other: Record) -> Explanation:
        """Why the register has two records in one entity, or in two."""
        found = self._reader.ask(lambda index, session: index.explain(session, one, other))
        columns = dict.fromkeys(("attribute", "left", "right", "level", "agreement"), TEXT)
        table = arrow(found["comparison"], **columns)
        entities = tuple(found["entities"])
        return Explanation(found["together"], entities, found["reasons"], found["weight"], table)

    def add(self, source: str, records: Records, *, by: str | None = None) -> pa.Table:
        """Places new or changed records, which have the columns of the source's own file."""
        with private_folder() as folder:
            path = as_file(records, folder / "added.parquet")
            name = by or getpass.getuser()
            placed = self._reader.change(
                lambda index, session: index.add(session, source, path, name)
            )
        return arrow(placed, source=TEXT, id=TEXT, entity=WHOLE, outcome=TEXT, probability=REAL)

    def move(self, *records: Record, to: int | Literal["new"]) -> Preview:
        return self._preview(lambda index, session: index.move(session, records, to))

    def split(self, *records: Record) -> Preview:
        """The records leave their entity, for a new one."""
        return self._preview(lambda index, session: index.split(session, records))

    def merge(self, keep: int, other: int) -> Preview:
        return self._preview(lambda index, session: index.merge(session, keep, other))

    def undo(self, correction: int) -> Preview:
        return self._preview(lambda index, session: index.undo(session, correction))

    def erase(self, entity: int) -> Preview:
        """Once applied, it cannot be undone."""
        return self._preview(lambda index, session: index.erase(session, entity))

    def corrections(self) -> pa.Table:
        found = self._reader.ask(lambda index, session: index.corrections(session))
        texts = dict.fromkeys(("action", "when", "by", "reason"), TEXT)
        return arrow(found, correction=WHOLE, **texts, undone=FLAG)

    @property
    def _texts(self) -> pa.DataType:
        """Attributes stand in a column of their own, since they may have any name."""
        return pa.struct(dict.fromkeys(self._setup.project.attributes, TEXT))

    def _preview(self, make: Work[Change]) -> Preview:
        shown = self._reader.ask(make)

        def apply(reason: str, by: str | None) -> Outcome:
            done = self._reader.apply(make, shown.token, reason, by or getpass.getuser())
            return Outcome(done["correction"], done["entity"], done["lines"])

        return Preview(shown.action, list(shown.lines), apply)
