"""Engines that many share. Scratch is ordinary tables there, so it is locked, claimed and swept."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from sqlmpi.db.render import Renderer
from sqlmpi.db.script import Action, Kind, Statement
from sqlmpi.db.tidy import tidy
from sqlmpi.db.writers.base import (
    CLOSING,
    LASTING,
    OPENING,
    SCRATCH,
    Text,
    Writer,
    statement,
    statements,
)

_LISTED = 900  # names in one list; Oracle takes 999


class ServerWriter(Writer):
    def __init__(self, renderer: Renderer, staged: str) -> None:
        super().__init__(renderer, staged)
        self.owned = renderer.kept("sqlmpi_tables")
        self.present: dict[str, Kind] = {}  # the scratch that exists if nothing has failed
        self._has_claims = self._locked = self._swept = False

    def open(self) -> list[Statement]:
        return super().open() + statements(OPENING, self._locking() if self.staged else ())

    def assume(self, actions: Sequence[Action]) -> None:
        super().assume(actions)
        self._has_claims = self._locked = self._swept = False
        self.claimed = set()

    def purge(self) -> list[Statement]:
        if not self._locked:
            return []
        release = Action(Kind.DELETE, CLOSING, name=self.owned, sql=self.own.is_scratch)
        texts = [self.own.check_lock(), self.own.sweep(), *self._texts(release)]
        self.scratch, self.present, self.claimed, self._swept = {}, {}, set(), False
        return statements(CLOSING, texts) + self.leave()

    def leave(self) -> list[Statement]:
        self._locked = False
        return statements(CLOSING, [*self._finishing(), *self._unlocking()])

    def recover(self) -> list[Statement]:
        """Takes over from a run that has stopped, so that `purge` drops what it left."""
        return statements(OPENING, self._locking(recovering=True))

    def _keeping_claims(self) -> Iterator[Text]:
        if not self._has_claims:
            self._has_claims = True
            yield self.own.keep_claims()

    def _locking(self, recovering: bool = False) -> Iterator[Text]:
        if not self._locked:
            self._locked = True
            yield from self._keeping_claims()
            if not recovering:
                sentence, sql = tidy(self.renderer.text("run/unfinished.sql", run=self.staged))
                yield replace(statement(self.say.check(sql)), sentence=sentence)
            yield from self._taking_lock(recovering)

    def _taking_lock(self, recovering: bool) -> Iterator[Text]:
        yield self.own.lock()

    def _unlocking(self) -> Iterator[Text]:
        yield self.own.unlock()

    def _preparing(self, actions: Sequence[Action]) -> Iterator[Text]:
        if not self._swept and any(action.kind in SCRATCH for action in actions):
            self._swept = True
            yield from self._locking()
            yield self.own.sweep(list(self.present))
        names = self._unclaimed(actions, LASTING + SCRATCH)
        for start in range(0, len(names), _LISTED):
            yield from self._keeping_claims()
            yield self.own.claim(names[start : start + _LISTED])

    def _texts(self, action: Action) -> Iterator[Text]:
        if action.kind in (*SCRATCH, Kind.DROP):
            before = self.present.pop(action.name, None)
            if before and not before is action.kind is Kind.VIEW:
                yield self.say.drop(before.name, action.name)
            if action.kind is Kind.DROP:
                return
            self.present[action.name] = action.kind
        yield from super()._texts(action)
