"""Rendered SQL as a person would lay it out, so that templates need not count commas or columns."""

import re
import textwrap
from collections.abc import Iterator
from itertools import pairwise

WIDTH = 120
_TOKEN = re.compile(
    r"""--.*|/\*.*?\*/|'(?:[^']|'')*'|"[^"]*"|`[^`]*`|[()\[\]]| +|[^ ()\[\]'"`]+|."""
)
# The line break before a line that only opens a table expression.
_OPENING = re.compile(r"(?:(?<=[ \n]\),)|(?<= AS))\n *(?=(WITH )?\w+ (\([\w, ]+\) )?AS \(\n)")
_CLAUSES = ("FROM", "WHERE", "GROUP", "HAVING", "ORDER", "JOIN", "ON", "WHEN", "ELSE", "OR", "AND")
_OPERATORS = ("THEN", "AS", "OVER", "+", "-", "||")


def tidy(text: str) -> tuple[str, str]:
    """The sentence that a template opens with, as `--` lines, and the SQL after it.

    Blank lines go, and so does a comma that ends a line before FROM or a closing bracket.
    """
    lines = [line.rstrip() for line in textwrap.dedent(text).splitlines() if line.strip()]
    start = next((n for n, line in enumerate(lines) if not line.startswith("--")), len(lines))
    sentence = " ".join(line[2:].strip() for line in lines[:start])
    return sentence, re.sub(r",\n(?=\s*(FROM\b|\)))", "\n", "\n".join(lines[start:]))


def wrapped(sql: str) -> str:
    """Indented by two spaces where a template has four.

    No line is longer than WIDTH, with its closing semicolon, unless one literal is. A statement of
    two short lines becomes one.
    """
    sql = _OPENING.sub(" ", sql)
    if len(sql) < WIDTH - 1 and sql.count("\n") == 1 and "--" not in sql:
        sql = sql.replace("\n", " ")
    lines = re.sub(r"^( +)\1", r"\1", sql, flags=re.MULTILINE).splitlines()
    return "\n".join(part for line in lines for part in _broken(line))


def _broken(line: str) -> Iterator[str]:
    indent = " " * (len(line) - len(line.lstrip()) + 2)
    while len(line) >= WIDTH and (place := _best_break(line, len(indent))):
        yield line[:place].rstrip()
        line = indent + line[place:].lstrip()
    yield line


def _best_break(line: str, least: int) -> int | None:
    """Of the spaces that fit, the last one between the largest parts; or else the first beyond."""
    choices: list[tuple[bool, int, int]] = []
    depth = 0
    for (before, token), (_, after) in pairwise(pairwise(_TOKEN.finditer(line))):
        depth += (before[0] in ("(", "[", "CASE")) - (before[0].rstrip(",") in (")", "]", "END"))
        place = token.start()
        if (
            not token[0].isspace()
            or place <= least
            or after[0].startswith("--")
            or before[0] in ("LEFT", "CROSS")
        ):
            continue
        if place >= WIDTH:
            return max(choices)[-1] if choices else place
        if before[0].endswith(",") or after[0] in _CLAUSES:
            cost = 0
        else:
            cost = 1 if after[0] in _OPERATORS else 20
        choices.append((place >= 2 * WIDTH // 3, -(2 * depth + cost), place))
    return max(choices)[-1] if choices else None
