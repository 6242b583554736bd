"""Text for a terminal."""

from collections.abc import Sequence


def table(rows: Sequence[Sequence[str]], texts: int = 1) -> list[str]:
    """The first `texts` columns stand to the left, and the others to the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join(
            cell.ljust(width) if place < texts else cell.rjust(width)
            for place, (cell, width) in enumerate(zip(row, widths, strict=True))
        ).rstrip()
        for row in rows
    ]


def printable(line: str) -> str:
    """A name or value from a file must not move the cursor, or start a line of its own."""
    return "".join(each if each.isprintable() else "?" for each in line)
