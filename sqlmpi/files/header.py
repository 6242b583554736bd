"""Finding the column names among a table's first rows."""

import functools
import re
from collections import Counter
from dataclasses import dataclass

from sqlmpi.db.folding import fold

SAMPLE_ROWS = 200
_MAX_TITLE_ROWS = 30
_FLOAT = re.compile(r"-?\d+\.0+|-?\d(\.\d+)?[eE]\+\d+|-?\d\.\d+[eE]\d+", re.ASCII)


@dataclass(frozen=True)
class Header:
    names: tuple[str, ...]
    title_rows: int
    present: bool  # without a header, the columns are named by position
    whole: tuple[int, ...]  # positions of whole numbers written as 12.0 or 1.2e1

    @property
    def skip(self) -> int:
        return self.title_rows + self.present


@functools.cache
def slug(header: str) -> str:
    """Lower-case ASCII words joined by underscores; empty for a name in another script."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z]{2})(?=[A-Z][a-z]{2})", " ", header)
    return "_".join(re.findall(r"[a-z0-9]+", fold(spaced).lower()))


def find_header(rows: list[list[str]]) -> Header:
    """Skip titles, export details and group headings. At least one row must hold a value."""
    filled = [i for i, row in enumerate(rows) if any(row)]
    # The upper quartile: titles and sparse records are narrower, and a broken row may be wider.
    usual = sorted(_breadth(rows[i]) for i in filled)[len(filled) * 3 // 4]
    # Where most records are sparse, the header itself shows how broad the table is.
    cells = sorted(len(rows[i]) for i in filled)[len(filled) // 2]
    usual = max(usual, *(_breadth(rows[i][:cells]) for i in filled[:_MAX_TITLE_ROWS]))
    start = next((i for i in filled[:_MAX_TITLE_ROWS] if _spans(rows, i, usual)), filled[0])
    body = [rows[i] for i in filled if i > start]
    if _is_record(rows[start], body):
        # The rows just above are then sparse records, or a header with many gaps.
        while start > 0 and _breadth(rows[start - 1]) > 1 and _is_record(rows[start], body):
            start -= 1
        if _is_record(rows[start], body):
            names = _distinct([""] * max(map(len, rows[start:])))
            return Header(names, start, present=False, whole=_whole_numbers(body, len(names)))
    names = _distinct(rows[start])
    return Header(names, start, present=True, whole=_whole_numbers(body, len(names)))


def _whole_numbers(body: list[list[str]], width: int) -> tuple[int, ...]:
    """Data frames write a column of integers like this as soon as one is missing."""

    def is_whole(cell: str) -> bool:
        return bool(_FLOAT.fullmatch(cell)) and float(cell).is_integer() and float(cell) < 2**53

    columns = [[row[i] for row in body if i < len(row) and row[i]] for i in range(width)]
    return tuple(
        i for i, cells in enumerate(columns) if sum(map(is_whole, cells)) > 0.8 * len(cells)
    )


def _breadth(row: list[str]) -> int:
    return len(set(row) - {""})


def _spans(rows: list[list[str]], index: int, usual: int) -> bool:
    """Whether a row is as broad as the table, and not a title or a row of group headings."""
    row = rows[index]
    if row[0].startswith("# ") and len(row) < len(rows[-1]):
        return False
    unnamed_index = not row[0] and all(row[1:])
    later = rows[index + 1 : index + _MAX_TITLE_ROWS]
    if _breadth(row) + unnamed_index >= usual:
        return True
    if _breadth(row) * 2 <= usual:
        return False
    # A row with a few gaps is the header unless a fuller one follows that is no record.
    fuller = next((i for i, other in enumerate(later) if _breadth(other) >= usual), None)
    if fuller is None:
        return True
    body = [other for other in rows[index + fuller + 2 :] if any(other)]
    return not _has_digits(body) or _is_record(later[fuller], body)


def _shape(cell: str) -> str:
    return re.sub(r"\d+", "9", re.sub(r"[^\W\d]+", "a", cell))


def _has_digits(body: list[list[str]]) -> bool:
    return any("9" in _shape(cell) for row in body for cell in row)


def _is_record(row: list[str], body: list[list[str]]) -> bool:
    """Whether a row resembles those below it, in the columns that can tell."""
    votes = 0
    for position, cell in enumerate(row):
        below = [other[position] for other in body if other != row and position < len(other)]
        below = [value for value in below if value]
        if not cell or not below:
            continue
        shapes = [_shape(value) for value in below]
        if sum("9" in shape for shape in shapes) * 2 > len(shapes):
            votes += 1 if "9" in _shape(cell) and _shape(cell) in shapes else -1
        elif cell in below:
            votes += 1
    return votes > 0


def _distinct(cells: list[str]) -> tuple[str, ...]:
    """Names that differ in more than case, as SQL needs."""
    seen: Counter[str] = Counter()
    names = []
    for position, cell in enumerate(cells, 1):
        name = base = " ".join(cell.replace("\0", " ").split()) or f"column_{position}"
        while seen[name.lower()]:
            seen[base.lower()] += 1
            name = f"{base}_{seen[base.lower()]}"
        seen[name.lower()] += 1
        names.append(name)
    return tuple(names)
