"""Oracle. Every DDL statement commits, and CREATE TABLE AS gathers its own statistics."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from sqlmpi.db.render import Renderer
from sqlmpi.db.script import BIND, Action, Kind, Statement
from sqlmpi.db.writers.base import Text, statement
from sqlmpi.db.writers.server import ServerWriter

_CHANGES = (Kind.INSERT, Kind.DELETE)
# How the trace names each kind of statement that does work.
_STEPS = {Kind.TABLE: "{}", Kind.INSERT: "+{}", Kind.DELETE: "-{}"}
_STEPS |= {Kind.INDEX: "index {}", Kind.CHECK: "check", Kind.QUERY: "query {}"}


class OracleWriter(ServerWriter):
    def __init__(self, renderer: Renderer, staged: str) -> None:
        super().__init__(renderer, staged)
        self._tracing_sql = self._macros("trace")
        self._views: dict[str, str] = {}
        self._stale: dict[str, None] = {}  # tables changed since their statistics were gathered
        self._unindexed: dict[tuple[str, tuple[str, ...]], None] = {}  # lasting tables, by columns
        self._undefined: list[Action] = []  # the lasting tables of the actions at hand
        self._together = self._uncommitted = False
        self._section = ""  # the one that MODULE names

    @property
    def _is_run(self) -> bool:
        """Unlike a session that only looks something up, or stores a verdict."""
        return self._locked and self.renderer.tmp() == self.renderer.kept("tmp")

    @property
    def _is_traced(self) -> bool:
        return self._is_run and self.renderer.storage.trace

    def purge(self) -> list[Statement]:
        self._unindexed = {}
        return super().purge()

    def _opening(self) -> Iterator[Text]:
        yield from (self.say.open_session(), self.say.serial_changes())
        if self.renderer.storage.schema_name:
            yield self.say.use_schema()

    def _unlocking(self) -> Iterator[Text]:
        yield from (self.own.let_go(), self.own.unlock())

    def _preparing(self, actions: Sequence[Action]) -> Iterator[Text]:
        """All lasting tables are made at once, so that a lack of privilege or quota shows early."""
        yield from super()._preparing(actions)
        if tables := {a.name: (a.sentence, _first_columns(a)) for a in self._undefined}:
            self._undefined = []
            yield self.say.lasting_tables(tables)

    def _unclaimed(self, actions: Sequence[Action], kinds: Sequence[Kind]) -> list[str]:
        sql = self._tracing_sql
        if self._is_traced and sql.statements not in self.claimed:
            trace = Action(Kind.LASTING_TABLE, "", sql.sentence, sql.statements, types=sql.columns)
            actions = [trace, *actions]
        self._undefined = [action for action in actions if action.kind is Kind.LASTING_TABLE]
        return super()._unclaimed(actions, kinds)

    def _finishing(self) -> Iterator[Text]:
        if self._unindexed and not self._together:
            yield self.say.lasting_indexes(self._unindexed)
            self._unindexed = {}
        if self._section and self.renderer.storage.trace:
            yield self._noting(self._tracing_sql.trace(""), {})
        self._section = ""
        yield from self._committing()

    def _bound(self, action: Action) -> Action:
        return action

    def _texts(self, action: Action) -> Iterator[Text]:
        kind, name = action.kind, action.name
        if kind in (Kind.BEGIN, Kind.COMMIT):
            self._together = False
            yield from self._committing()
            self._together = kind is Kind.BEGIN
            if kind is Kind.COMMIT and self._is_run:
                yield from self._gathering([t for t in self._stale if t not in self.scratch])
            return
        if kind is Kind.INDEX and name not in self.present:
            self._unindexed[name, tuple(action.columns)] = None
            return
        if kind is Kind.VIEW:
            self._views[name] = action.sql
        elif kind in _STEPS and not self._together:  # gathering commits
            read = self._mentioned(action.sql)
            yield from self._gathering([t for t in self._stale if t in read and t in self.present])
        if kind in _STEPS and self._is_run and name != self.owned:
            yield from self._tracing(action)
        if kind in (Kind.TABLE, Kind.DROP):
            self._stale.pop(name, None)
            self._views.pop(name, None)
        if kind is Kind.VIEW and name not in self.present:
            self.scratch[name] = self.present[name] = kind
            yield self.say.new_view(name, action.sql)
        elif kind is Kind.INDEX:
            yield self.say.index(name, action.columns)
        elif kind is Kind.TABLE and action.binds:  # DDL takes no binds
            sql = BIND.sub(lambda found: self.say.blank(action.binds[found[1]]), action.sql)
            yield from super()._texts(replace(action, sql=self.say.no_rows(sql)))
            yield from self._changing(replace(action, kind=Kind.INSERT))
        elif kind is Kind.CHECK and self._is_traced:  # its own block notes it
            check = self.say.check(action.sql, self._tracing_sql.noted(_STEPS[kind]))
            yield self._noting(check, action.binds)
        elif kind is Kind.LASTING_TABLE:
            if action.columns:
                yield from self._growing(name, {c: action.types[c] for c in action.columns})
        elif kind in _CHANGES:
            yield from self._changing(action)
        else:
            yield from self._with_binds(action, super()._texts(action))

    def _changing(self, action: Action) -> Iterator[Text]:
        name, tmp = action.name, self.renderer.tmp
        small = name in (tmp("metrics"), self.owned)
        direct = action.kind is Kind.INSERT and self.renderer.storage.nologging
        direct = direct and name in self.present and not small and not self._together
        if direct:
            texts: Iterator[Text] = iter([self.say.insert(name, action.columns, action.sql, True)])
        else:
            texts = super()._texts(action)
        yield from self._with_binds(action, texts)
        if not small:
            self._stale[name] = None
        self._uncommitted = True
        if direct or name not in self.present:  # a failure must not undo what lasts
            yield from self._committing()

    def _with_binds(self, action: Action, texts: Iterator[Text]) -> Iterator[Text]:
        return (replace(statement(text), binds=action.binds) for text in texts)

    def _committing(self) -> Iterator[Text]:
        if self._uncommitted and not self._together:
            self._uncommitted = False
            yield self.say.commit()

    def _gathering(self, tables: Sequence[str]) -> Iterator[Text]:
        for table in tables:
            del self._stale[table]
            yield self.say.gather(table)

    def _mentioned(self, sql: str) -> set[str]:
        """The words of a query, and of the views under it."""
        words, texts = set[str](), [sql]
        while texts:
            new = set(re.findall(r"\w+", texts.pop())) - words
            words |= new
            texts += (self._views[view] for view in new & self._views.keys())
        return words

    def _tracing(self, action: Action) -> Iterator[Text]:
        if action.section != self._section:
            self._section = action.section
            yield self._tracing_sql.name_stage(action.section)
        if self._is_traced and action.kind is not Kind.CHECK:
            step = _STEPS[action.kind].format(action.name)
            yield self._noting(self._tracing_sql.trace(step), {})

    def _noting(self, block: str, binds: Mapping[str, object]) -> Text:
        self._uncommitted = True
        tracer = self._tracing_sql.tracer().strip()
        return replace(statement(block), binds={"trace": tracer, **binds})


def _first_columns(table: Action) -> Mapping[str, str]:
    """Growing columns that come last are only added, so that each is named once."""
    first = {name: kind for name, kind in table.types.items() if name not in table.columns}
    return first if first and [*first, *table.columns] == [*table.types] else table.types


WRITER = OracleWriter
