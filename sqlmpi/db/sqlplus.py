"""Lines that SQL*Plus reads as they were meant. It drops a long one, and acts on some others."""

import re
from collections.abc import Iterator

from sqlmpi.db.printing import Printer
from sqlmpi.db.render import Renderer
from sqlmpi.db.script import Statement

WIDTH = 1000  # the limit is 2499, and a line grows if its statement has to be quoted
_PIECE = re.compile(r"""\s+|--.*|'(?:[^']|'')*'|"[^"]*"|[^\s'"]+|.""")


class Commands(Statement):
    """Lines for SQL*Plus itself, which are printed as they stand."""


class SqlPlusPrinter(Printer):
    """With `spool`, the rows of each query go to that file, between lines that name them."""

    def __init__(self, renderer: Renderer, spool: str = "", closing: str = "") -> None:
        self._client = renderer.macros("dialects/oracle/client.sql")
        self._spool, self._closing = spool, closing or "sqlmpi finished"
        self._variables: dict[str, object] = {}

    def _beginning(self) -> list[str]:
        return ["", self._client.beginning(self._spool).strip()]

    def _heading(self, heading: str) -> list[str]:
        return [self._client.announce(heading)]

    def _lines(self, statement: Statement) -> Iterator[str]:
        if isinstance(statement, Commands):
            yield statement.sql
            return
        for name, value in statement.binds.items():
            if self._variables.get(name) != value:
                self._variables[name] = value
                yield self._client.variable(name, value).strip()
        named = self._spool and statement.result
        yield from [self._client.announce(f"sqlmpi result {statement.result}")] if named else []
        sql = "\n".join(part for line in statement.sql.splitlines() for part in _wrapped(line))
        # A hyphen that ends a line would be taken for a continuation.
        sql = re.sub(r" -\n(\s*)", r"\n\1- ", sql)
        sql = sql if sql.isascii() else self._client.spelled_out(sql)
        if call := re.fullmatch(r"BEGIN ([^;\n]*); END;", sql):
            yield f"EXEC {call[1]}"
        else:
            yield sql + ("\n/" if sql.endswith("END;") else ";")
        yield from [self._client.announce("sqlmpi end")] if named else []

    def _ending(self) -> list[str]:
        return ["", self._client.ending(self._spool, self._closing).strip()]


def _wrapped(line: str) -> Iterator[str]:
    if len(line) <= WIDTH:
        yield line
        return
    current = ""
    for piece in _pieces(line):
        if piece.isspace() and len(current) > WIDTH // 2:
            yield current
            current = "   "
        current += piece
    yield current


def _pieces(line: str) -> Iterator[str]:
    """Words, spaces and literals. A long literal becomes several, joined by ||."""
    for piece in _PIECE.findall(line):
        if piece.startswith("'") and len(piece) > WIDTH:
            first, *others = re.findall(rf"(?:[^']|''){{1,{WIDTH // 2}}}", piece[1:-1])
            yield f"'{first}'"
            for other in others:
                yield from (" ", f"|| '{other}'")
        else:
            yield piece
