"""DuckDB. Scratch is temporary, and never reaches the database file, unless stages run apart."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from sqlmpi.db.script import Action, Joins, Kind, Statement
from sqlmpi.db.writers.base import Writer, statements

_SCRATCH = (Kind.TABLE, Kind.VIEW)
_PLANNED = (Kind.TABLE, Kind.INSERT, Kind.DELETE, Kind.CHECK, Kind.QUERY)


class DuckDBWriter(Writer):
    def open(self) -> list[Statement]:
        return statements("Session", [self.say.open_session()])

    def write(self, actions: Sequence[Action]) -> list[Statement]:
        lasting = (Kind.LASTING_TABLE, Kind.LASTING_VIEW, *(_SCRATCH if self.staged else ()))
        names = list(dict.fromkeys(each.name for each in actions if each.kind in lasting))
        written = []
        if names:
            claim = (self.say.keep_claims(), self.say.check_claims(names), self.say.claim(names))
            written += statements(actions[0].section, claim)
        joins = Joins.FREE
        for action in actions:
            if action.kind in _PLANNED and action.joins != joins:
                joins = action.joins
                written += statements(action.section, [self.say.plan_joins(joins.name)])
            if own := statements(action.section, self._texts(action)):
                result = action.name if action.kind is Kind.QUERY else None
                written += [replace(own[0], sentence=action.sentence, result=result), *own[1:]]
        if joins != Joins.FREE:
            written += statements(actions[-1].section, [self.say.plan_joins(Joins.FREE.name)])
        return written

    def purge(self) -> list[Statement]:
        drops = [self._drop(name) for name in reversed(self.scratch)]
        self.scratch = {}
        return statements("Clean up", drops + [self.say.release_claims()] * self.staged)

    def _drop(self, name: str) -> str:
        return str(self.say.drop(self.scratch[name].name, name, self.staged))

    def _texts(self, action: Action) -> Iterator[str]:
        say, name, sql = self.say, action.name, action.sql
        match action.kind:
            case Kind.TABLE | Kind.VIEW:
                self.scratch[name] = action.kind
                yield say.create(action.kind.name, name, sql, self.staged)
            case Kind.LASTING_VIEW:
                yield say.create("VIEW", name, sql, True)
            case Kind.LASTING_TABLE:
                yield say.lasting_table(name, action.types)
                yield from (
                    say.add_column(name, each, action.types[each]) for each in action.columns
                )
            case Kind.INSERT:
                yield from [say.compress_text(False)] * action.holds_ids
                yield say.insert(name, action.columns, sql)
                yield from [say.compress_text(True)] * action.holds_ids
            case Kind.DELETE:
                yield say.delete(name, sql)
            case Kind.DROP:
                yield self._drop(name)
            case Kind.CHECK:
                yield say.check(sql)
            case Kind.QUERY | Kind.VERBATIM:
                yield sql
            case Kind.BEGIN:
                yield say.begin()
            case Kind.COMMIT:
                yield say.commit()


WRITER = DuckDBWriter
