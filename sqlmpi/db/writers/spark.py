"""Spark, which has no transactions and cannot delete rows.

A lasting table is a view of one version of its rows. A change writes a new version beside it, and
replacing the one view that lists the current versions switches all tables at once.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from sqlmpi.db.render import Renderer
from sqlmpi.db.script import Action, Kind, Statement
from sqlmpi.db.writers.base import Text
from sqlmpi.db.writers.server import ServerWriter


class SparkWriter(ServerWriter):
    def __init__(self, renderer: Renderer, staged: str) -> None:
        super().__init__(renderer, staged)
        self._versions = self._macros("versions")
        self._drafts: dict[str, int] | None = None  # inside `together`: each table's latest draft

    def write(self, actions: Sequence[Action]) -> list[Statement]:
        """Rows that are only added to one table need no draft, so writers need not take turns."""
        needed: list[Action] = []
        begun = None
        for action in actions:
            if action.kind is Kind.BEGIN:
                begun = len(needed)
            elif action.kind is Kind.COMMIT and begun is not None:
                inside = {(each.kind, each.name) for each in needed[begun + 1 :]}
                if len(inside) == 1 and inside.pop()[0] is Kind.INSERT:
                    del needed[begun]
                    continue
            needed.append(action)
        return super().write(needed)

    def purge(self) -> list[Statement]:
        self._drafts = None
        return super().purge()

    def _opening(self) -> Iterator[Text]:
        yield from map(self.say.setting, self.say.settings)
        if self.renderer.storage.schema_name:
            yield self.say.use_schema()

    def _keeping_claims(self) -> Iterator[Text]:
        if not self._has_claims:
            yield self._versions.keep_versions()
        yield from super()._keeping_claims()

    def _taking_lock(self, recovering: bool) -> Iterator[Text]:
        if recovering:
            yield from (self.own.sweep_other_areas(), self.own.unlock())
        yield from (self.own.declare_holder(), self.own.lock())

    def _unclaimed(self, actions: Sequence[Action], kinds: Sequence[Kind]) -> list[str]:
        spare = [Action(Kind.TABLE, "", name=self.say.rest)] * self._locked
        return super()._unclaimed([*spare, *actions], kinds)

    def _texts(self, action: Action) -> Iterator[Text]:
        say, kind, name = self.say, action.kind, action.name
        if kind is Kind.BEGIN:
            self._drafts = {}
            yield self._versions.begin()
        elif kind is Kind.COMMIT:
            drafts, self._drafts = self._drafts, None
            yield from [self._versions.commit(drafts)] if drafts else []
        elif kind in (Kind.INSERT, Kind.DELETE) and name not in self.present:
            yield from self._changing_lasting(action)
        elif kind is Kind.DELETE:
            yield say.create("TABLE", say.rest, self._on_drafts(say.remainder(name, action.sql)))
            yield from (say.drop("TABLE", name), say.rename(say.rest, name))
        else:
            yield from super()._texts(replace(action, sql=self._on_drafts(action.sql)))

    def _changing_lasting(self, action: Action) -> Iterator[Text]:
        say, name, drafts = self.say, action.name, self._drafts
        if drafts is None and action.kind is Kind.DELETE:
            for each in (Action(Kind.BEGIN, ""), action, Action(Kind.COMMIT, "")):
                yield from self._texts(each)
            return
        if drafts is not None and (action.kind is Kind.DELETE or name not in drafts):
            if name not in drafts:
                yield self._versions.drop_old_versions(name)
            condition = action.sql if action.kind is Kind.DELETE else "false"
            rows = self._on_drafts(say.remainder(name, condition))
            drafts[name] = drafts.get(name, 0) + 1
            yield self._versions.insert_version(name, (), rows, drafts[name])
        if action.kind is Kind.INSERT:
            draft = drafts[name] if drafts else None
            yield self._versions.insert_version(
                name, action.columns, self._on_drafts(action.sql), draft
            )

    def _on_drafts(self, sql: str) -> str:
        """A query that sees the changes made so far, as it would in a transaction."""
        read = {name: draft for name, draft in (self._drafts or {}).items() if name in sql}
        return str(self._versions.on_drafts(sql, read)) if read else sql


WRITER = SparkWriter
