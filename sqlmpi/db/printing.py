"""Statements as a script that a person can review, and the engine's own client can run."""

import itertools
import re
import textwrap
from collections.abc import Iterator, Sequence

from sqlmpi.db.script import Statement
from sqlmpi.db.tidy import WIDTH


class Printer:
    """A header with a table of contents, numbered sections, and a sentence above each statement."""

    def text(self, title: str, notes: Sequence[str], statements: Sequence[Statement]) -> str:
        grouped = itertools.groupby(statements, lambda statement: statement.section)
        sections = {f"{n} {name}": list(own) for n, (name, own) in enumerate(grouped, 1)}
        header = [title, "", *_contents(list(sections)), *([""] if notes else []), *notes]
        lines = [*(line for note in header for line in comment(note)), *self._beginning()]
        for heading, own in sections.items():
            lines += ["", *self._heading(f"======== {heading} ".ljust(60, "="))]
            for statement in own:
                lines += ["", *comment(statement.sentence)] if statement.sentence else []
                lines += self._lines(statement)
        return "\n".join([*lines, *self._ending(), ""])

    def _beginning(self) -> list[str]:
        return []

    def _heading(self, heading: str) -> list[str]:
        return comment(heading)

    def _lines(self, statement: Statement) -> Iterator[str]:
        yield statement.sql + ";"

    def _ending(self) -> list[str]:
        return []


def comment(text: str) -> list[str]:
    """Lines of ASCII. None ends in a sign that a client would act on."""
    plain = re.sub(r"[^ -~]", lambda odd: ascii(odd[0])[1:-1], text)
    indent = " " * (len(plain) - len(plain.lstrip()))
    lines = textwrap.wrap(plain, WIDTH - 3, subsequent_indent=indent, break_on_hyphens=False)
    return [f"-- {line.rstrip('-; ')}" for line in lines] or [""]


def _contents(headings: Sequence[str]) -> list[str]:
    width = max(map(len, headings), default=0) + 3
    across = max((WIDTH - 5) // width, 1)
    rows = (headings[start : start + across] for start in range(0, len(headings), across))
    return ["  " + "".join(heading.ljust(width) for heading in row).rstrip() for row in rows]
