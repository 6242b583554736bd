"""Text for a terminal."""

import io
from collections.abc import Sequence

from rich.console import Console
from rich.table import Table
from rich.text import Text

_UNBROKEN = 10_000  # columns: a table is never folded, so that its lines can be searched


def table(rows: Sequence[Sequence[str]], texts: int = 1) -> list[str]:
    """The first `texts` columns stand to the left, and the others to the right."""
    grid = Table.grid(padding=(0, 2))
    for place in range(len(rows[0]) if rows else 0):
        grid.add_column(justify="left" if place < texts else "right")
    for row in rows:
        grid.add_row(*map(Text, row))
    drawn = io.StringIO()
    Console(file=drawn, width=_UNBROKEN, color_system=None, force_jupyter=False).print(grid)
    return [line.rstrip() for line in drawn.getvalue().splitlines()]


def printable(line: str) -> str:
    """A name or value from a file must not move the cursor, or start a line of its own."""
    return "".join(each if each.isprintable() else "?" for each in line)
