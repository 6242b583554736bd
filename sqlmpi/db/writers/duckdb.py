"""DuckDB. Scratch is temporary, and never reaches the database file, unless stages run apart."""

from collections.abc import Iterator, Sequence

from sqlmpi.db.script import Action, Joins, Kind, Statement
from sqlmpi.db.writers.base import CLOSING, LASTING, SCRATCH, Text, Writer, statements

_PLANNED = (Kind.TABLE, Kind.INSERT, Kind.DELETE, Kind.CHECK, Kind.QUERY)


class DuckDBWriter(Writer):
    _joins = Joins.FREE

    def purge(self) -> list[Statement]:
        staged, scratch = bool(self.staged), reversed(self.scratch.items())
        drops = [self.say.drop(kind.name, name, staged) for name, kind in scratch]
        self.scratch = {}
        return statements(CLOSING, drops + [self.own.release_claims()] * staged)

    def _opening(self) -> Iterator[Text]:
        yield from (self.say.open_session(), self.say.universal_time())
        if self.staged:
            yield self.own.keep_claims()

    def _preparing(self, actions: Sequence[Action]) -> Iterator[Text]:
        if names := self._unclaimed(actions, LASTING + SCRATCH if self.staged else LASTING):
            yield from (self.own.keep_claims(), self.own.check_claims(names), self.own.claim(names))

    def _finishing(self) -> Iterator[Text]:
        return self._planning(Joins.FREE)

    def _planning(self, joins: Joins) -> Iterator[Text]:
        if joins != self._joins:
            self._joins = joins
            yield self.say.plan_joins(joins.name)

    def _texts(self, action: Action) -> Iterator[Text]:
        if action.kind in _PLANNED:
            yield from self._planning(action.joins)
        if action.kind is Kind.BEGIN:
            yield self.say.begin()
        elif action.kind is Kind.COMMIT:
            yield self.say.commit()
        elif action.holds_ids:
            yield self.say.compress_text(False)
            yield from super()._texts(action)
            yield self.say.compress_text(True)
        else:
            yield from super()._texts(action)

    def _growing(self, name: str, columns: dict[str, str]) -> Iterator[Text]:
        return (self.say.add_column(name, *column) for column in columns.items())


WRITER = DuckDBWriter
