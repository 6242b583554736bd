"""Lines that SQL*Plus reads as they were meant. It drops a long one, and acts on some others."""

import re
from collections.abc import Iterator
from dataclasses import replace

from sqlmpi.db.script import Statement

WIDTH = 1000  # the limit is 2499, and a line grows if its statement has to be quoted
_PIECE = re.compile(r"""\s+|--.*|'(?:[^']|'')*'|"[^"]*"|[^\s'"]+|.""")


def safe_comment(text: str) -> str:
    """Text for a comment or a PROMPT: one line of ASCII that ends in no sign of SQL*Plus's."""
    line = re.sub(r"[^ -~]", lambda odd: ascii(odd[0])[1:-1], text)
    return line[:WIDTH].rstrip("-; ")


def safe_statement(statement: Statement) -> Statement:
    lines = (part for line in statement.sql.splitlines() for part in _wrapped(line))
    # A hyphen that ends a line would be taken for a continuation.
    sql = re.sub(r" -\n(\s*)", r"\n\1- ", "\n".join(lines))
    return replace(statement, sql=sql, label=safe_comment(statement.label))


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
