"""A script: what steps ask of the database, in order, in terms that name no engine."""

from __future__ import annotations

import contextlib
import enum
import re
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from sqlmpi.db.render import Renderer
from sqlmpi.db.tidy import tidy

BIND = re.compile(r":(private_\d+)")


class Kind(enum.Enum):
    TABLE = enum.auto()  # a scratch table, from a query
    VIEW = enum.auto()  # a scratch view
    INDEX = enum.auto()
    DROP = enum.auto()
    INSERT = enum.auto()
    DELETE = enum.auto()  # its `sql` is the condition
    CHECK = enum.auto()
    QUERY = enum.auto()
    LASTING_TABLE = enum.auto()
    LASTING_VIEW = enum.auto()
    BEGIN = enum.auto()
    COMMIT = enum.auto()
    VERBATIM = enum.auto()  # a whole statement, for scripts that serve one engine


class Joins(enum.Enum):
    """How far a statement's author, who knows the sizes, overrules an engine that guesses them."""

    FREE = enum.auto()
    SIDES = enum.auto()  # the smaller side of each join stands on the right
    WRITTEN = enum.auto()  # as SIDES, and the joins are best made in the order written
    LOOKUP = enum.auto()  # as WRITTEN, in a long query of few rows, which is not worth improving


@dataclass(frozen=True)
class Action:
    """One thing to do. A writer turns it into the statements of its engine."""

    kind: Kind
    section: str
    sentence: str = ""
    name: str = ""  # of the table, the view, or the query's result
    sql: str = ""
    columns: Sequence[str] = ()
    types: Mapping[str, str] = field(default_factory=dict)  # of a lasting table's columns
    joins: Joins = Joins.FREE
    holds_ids: bool = False  # the rows are mostly ids, which do not compress
    binds: Mapping[str, object] = field(default_factory=dict)  # the value of each :name in `sql`


@dataclass(frozen=True)
class Statement:
    """What an engine runs, and what `render` prints under its sentence."""

    section: str
    sentence: str
    sql: str
    result: str | None = None  # the name under which Python wants this query's rows
    binds: Mapping[str, object] = field(default_factory=dict)


class Script:
    """Each method renders one template, which is one query under its `-- sentence`.

    `scratch` holds the scratch tables and views that exist once all that was asked for has run.
    A template writes a personal value as `bind(value)`, to keep it out of a server's SQL history.
    """

    def __init__(self, renderer: Renderer) -> None:
        self.renderer, self.tmp, self.kept = renderer, renderer.tmp, renderer.kept
        self.scratch: dict[str, Kind] = {}
        self._pending: list[Action] = []
        self._section = ""

    def section(self, title: str) -> None:
        """What follows belongs to this numbered section, such as "Match: bdic_at"."""
        self._section = title

    def take(self) -> list[Action]:
        """The actions added since the last call."""
        taken, self._pending = self._pending, []
        return taken

    def create(self, name: str, template: str, /, joins: Joins = Joins.FREE, **values: Any) -> str:
        """A scratch table, in place of any of that name. It cannot read the one it replaces."""
        self.scratch[name] = Kind.TABLE
        self._render(Kind.TABLE, name, template, values, joins=joins)
        return name

    def view(self, name: str, template: str, /, **values: Any) -> str:
        """A scratch view. It may be defined anew, with the same columns, under other views."""
        self.scratch[name] = Kind.VIEW
        self._render(Kind.VIEW, name, template, values)
        return name

    def insert(
        self,
        name: str,
        template: str,
        /,
        into: Sequence[str] = (),
        joins: Joins = Joins.FREE,
        holds_ids: bool = False,
        **values: Any,
    ) -> None:
        """`into` names the columns, if the query does not give all of them in order."""
        options = {"columns": into, "joins": joins, "holds_ids": holds_ids}
        self._render(Kind.INSERT, name, template, values, **options)

    def delete(self, name: str, template: str, /, **values: Any) -> None:
        """The template is the condition. On Spark this copies the table."""
        self._render(Kind.DELETE, name, template, values)

    def check(self, template: str, /, **values: Any) -> None:
        """If the query has a row, the run stops with its least `message`."""
        self._render(Kind.CHECK, "", template, values)

    def query(
        self, result: str, template: str, /, joins: Joins = Joins.FREE, **values: Any
    ) -> None:
        """Python gets the rows under the name `result`."""
        self._render(Kind.QUERY, result, template, values, joins=joins)

    def verbatim(self, template: str, /, **values: Any) -> None:
        self._render(Kind.VERBATIM, "", template, values)

    def index(self, name: str, columns: Sequence[str]) -> None:
        """For look-ups of single rows, on an engine that needs one. At most one column is text."""
        self._add(Kind.INDEX, name=name, columns=columns)

    def drop(self, *names: str) -> None:
        """Frees large scratch tables early. Whatever is left goes at the end."""
        for name in names:
            if self.scratch.pop(name, None):
                self._add(Kind.DROP, name=name)

    def drop_all_but(self, kept: Container[str]) -> None:
        """The latest goes first, so that a view goes before what it reads."""
        self.drop(*(name for name in reversed(self.scratch) if name not in kept))

    def lasting_table(
        self, name: str, sentence: str, types: Mapping[str, str], grows: Sequence[str] = ()
    ) -> None:
        """A published or durable table: made if absent, and given any of `grows` that it lacks."""
        self._add(Kind.LASTING_TABLE, sentence=sentence, name=name, types=types, columns=grows)

    def lasting_view(self, name: str, template: str, /, **values: Any) -> None:
        self._render(Kind.LASTING_VIEW, name, template, values)

    @contextlib.contextmanager
    def together(self) -> Iterator[None]:
        """Readers see all that happens inside, or none of it: only insert, delete and check."""
        self._add(Kind.BEGIN)
        yield
        self._add(Kind.COMMIT)

    def _render(
        self, kind: Kind, name: str, template: str, values: dict[str, Any], **options: Any
    ) -> None:
        names: dict[object, str] = {}

        def bind(value: object) -> str:
            if value is None:
                return self.renderer.literal(value)
            return ":" + names.setdefault(value, f"private_{len(names) + 1}")

        sentence, sql = tidy(self.renderer.text(template, bind=bind, **values))
        used = set(BIND.findall(sql))
        binds = {name: value for value, name in names.items() if name in used}
        self._add(kind, sentence=sentence, name=name, sql=sql, binds=binds, **options)

    def _add(self, kind: Kind, **parts: Any) -> None:
        self._pending.append(Action(kind, self._section, **parts))
