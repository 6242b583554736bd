"""What all writers share."""

import abc
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from sqlmpi.db.render import Renderer
from sqlmpi.db.script import BIND, Action, Kind, Statement
from sqlmpi.db.tidy import tidy, wrapped

SCRATCH = (Kind.TABLE, Kind.VIEW)
LASTING = (Kind.LASTING_TABLE, Kind.LASTING_VIEW)
OPENING, CLOSING = "Session", "Clean up"
_LITERAL = 105  # characters that fit on an indented line
_QUOTED = re.compile(r"""--.*|"[^"]*"|`[^`]*`|'(?:[^']|'')*'""")

Text = str | Statement  # a text is one statement under its `-- sentence`


class Writer(abc.ABC):
    """It remembers what one session has done. The SQL is in templates/dialects/<engine>/."""

    def __init__(self, renderer: Renderer, staged: str) -> None:
        self.renderer, self.staged = renderer, staged
        self.say, self.own = self._macros("statements"), self._macros("ownership")
        self.scratch: dict[str, Kind] = {}  # all that may exist, should the run stop now
        self.claimed: set[str] = set()
        self._first = True

    def open(self) -> list[Statement]:
        """What comes first in every session."""
        return statements(OPENING, self._opening())

    def write(self, actions: Sequence[Action]) -> list[Statement]:
        if not actions:
            return []
        section = OPENING if self._first else actions[0].section
        self._first = False
        written = statements(section, self._preparing(actions))
        for action in actions:
            if own := statements(action.section, self._texts(self._bound(_narrowed(action)))):
                own[0] = replace(own[0], sentence=action.sentence or own[0].sentence)
                own[-1] = replace(
                    own[-1], result=action.name if action.kind is Kind.QUERY else None
                )
                written += own
        return written + statements(actions[-1].section, self._finishing())

    def assume(self, actions: Sequence[Action]) -> None:
        """Takes it that an earlier script has done these."""
        self.write(actions)
        self._first = True

    @abc.abstractmethod
    def purge(self) -> list[Statement]:
        """Drops all scratch, which holds personal data, however far the statements got."""

    def leave(self) -> list[Statement]:
        """Ends a script whose scratch stays for the next stage."""
        return []

    @abc.abstractmethod
    def _opening(self) -> Iterator[Text]: ...

    @abc.abstractmethod
    def _preparing(self, actions: Sequence[Action]) -> Iterator[Text]:
        """What makes sure that no table of another owner is dropped or filled."""

    def _macros(self, name: str) -> Any:
        return self.renderer.macros(f"dialects/{self.renderer.dialect}/{name}.sql")

    def _finishing(self) -> Iterator[Text]:
        yield from ()

    def _unclaimed(self, actions: Sequence[Action], kinds: Sequence[Kind]) -> list[str]:
        """The names of these kinds that the session has not claimed yet, as it now must."""
        made = dict.fromkeys(action.name for action in actions if action.kind in kinds)
        names = [name for name in made if name not in self.claimed]
        self.claimed.update(names)
        return names

    def _bound(self, action: Action) -> Action:
        """Values become literals, unless the engine keeps a history of SQL that others read."""
        if not action.binds:
            return action
        sql = BIND.sub(lambda name: self.renderer.literal(action.binds[name[1]]), action.sql)
        return replace(action, sql=sql, binds={})

    def _texts(self, action: Action) -> Iterator[Text]:
        """An action as every engine has it. A query's own statement comes last."""
        say, name, sql = self.say, action.name, action.sql
        match action.kind:
            case Kind.TABLE | Kind.VIEW:
                self.scratch[name] = action.kind
                yield say.create(action.kind.name, name, sql, bool(self.staged))
            case Kind.DROP:
                yield say.drop(self.scratch[name].name, name, bool(self.staged))
            case Kind.LASTING_TABLE:
                yield say.lasting_table(name, action.types)
                if action.columns:
                    yield from self._growing(name, {c: action.types[c] for c in action.columns})
            case Kind.LASTING_VIEW:
                yield say.lasting_view(name, sql)
            case Kind.INSERT:
                yield say.insert(name, action.columns, sql)
            case Kind.DELETE:
                yield say.delete(name, sql)
            case Kind.CHECK:
                yield say.check(sql)
            case Kind.QUERY | Kind.VERBATIM:
                yield sql

    def _growing(self, name: str, columns: dict[str, str]) -> Iterator[Text]:
        yield self.say.add_columns(name, columns)


def _narrowed(action: Action) -> Action:
    """A check's long message becomes several literals, between which its line can be broken."""

    def split(literal: re.Match[str]) -> str:
        if not literal[0].startswith("'"):
            return literal[0]
        parts = re.findall(rf"(?s).{{1,{_LITERAL}}}(?: |$)|.+", literal[0][1:-1])
        return " || ".join(f"'{part}'" for part in parts) if parts[1:] else literal[0]

    if action.kind is not Kind.CHECK:
        return action
    return replace(action, sql=_QUOTED.sub(split, action.sql))


def statement(text: Text, section: str = "") -> Statement:
    if isinstance(text, Statement):
        return replace(text, section=section)
    sentence, sql = tidy(text)
    return Statement(section, sentence, wrapped(sql))


def statements(section: str, texts: Iterable[Text]) -> list[Statement]:
    return [statement(text, section) for text in texts]
