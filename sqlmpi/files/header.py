"""Telling a table's records from its column names, titles, units and footnotes."""

import functools
import re
from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from itertools import dropwhile

from sqlmpi.db.folding import fold
from sqlmpi.files.vocabulary import is_header, spaced
from sqlmpi.plan.placeholders import MARKERS, UNSTATED, WORDS

SAMPLE_ROWS = 500
MAX_NOTE_ROWS = 30  # above the table, or below it
_UNLIKELY = 0.1  # a row is no record if fewer of the records are as strange
_FLOAT = re.compile(r"-?\d+\.0+|-?\d(\.\d+)?[eE]\+\d+|-?\d\.\d+[eE]\d+", re.ASCII)
_UNIT = re.compile(
    r"[(\[].*[)\]]|[-=_:]+|([dmyjta])\1+(\W?([dmyjta])\3+)*|\w(/\w)+|[%$€£]|[ck]?[gm]|lbs?|"
    r"years|yrs|anos|años|ans|jahre|eur|usd|gbp|string|int(eger)?|numeric|digits|(var)?char.*",
    re.IGNORECASE,
)
_NOTE_MARK = re.compile(r"[*#†‡©¹²³]|[-=_]{3}|[(\[]?\d[)\]] |[^\W\d][\w ]{1,24}:( |$)")


@dataclass(frozen=True)
class Header:
    names: tuple[str, ...]
    cells: tuple[str, ...]  # as written; without a header, the columns are named by position
    title_rows: int
    units: list[list[str]]  # the rows of units or formats
    body: list[list[str]]  # the first records

    @property
    def skip(self) -> int:
        return self.title_rows + bool(self.cells) + len(self.units)

    @property
    def whole(self) -> tuple[int, ...]:
        """The columns of whole numbers written as 12.0 or 1.2e1, as data frames write them."""
        columns = (_column(self.body, position) for position in range(len(self.names)))
        return tuple(
            position
            for position, cells in enumerate(columns)
            if sum(map(_is_whole, cells)) > 0.8 * len(cells)
        )

    def is_repeated_by(self, row: Sequence[str]) -> bool:
        pairs = zip(self.cells, row, strict=False)
        same = all(name.lower() == cell.lstrip("\ufeff").lower() for name, cell in pairs)
        return same and len(row) >= len(self.cells) > 0

    def footnotes(self, last_rows: Sequence[list[str]]) -> int:
        """How many of a file's last rows are notes under the table, or the gaps between them."""
        count = 0
        for place, row in enumerate(reversed(last_rows), 1):
            if not any(row):
                continue
            position, cell = next(each for each in enumerate(row) if each[1])
            if not self._could_be_note(row):
                break
            below = _column(self._records, position)
            if self._stands_alone(row):
                usual = cell in below or (
                    "9" in _shape(cell) and _shape(cell) in map(_shape, below)
                )
            else:
                usual = _form(cell) in map(_form, below) or _is_record(row, self._records)
            if usual:
                break
            count = place
        return count

    @functools.cached_property
    def _records(self) -> list[list[str]]:
        rows = [row for row in self.body if not self._stands_alone(row)]
        return list(dropwhile(self._could_be_note, reversed(rows))) or self.body

    @functools.cached_property
    def _numbered(self) -> bool:
        return _mostly_digits(_column(self.body, 0))

    def _stands_alone(self, row: list[str]) -> bool:
        """A line without a separator, in a table of several columns."""
        return len(row) == 1 and len(self.names) > 2

    def _could_be_note(self, row: list[str]) -> bool:
        """It is marked as one, or is a mostly empty row with a few words, or one for a number."""
        cells = [cell for cell in row if cell]
        worded = " " in cells[0] and not _is_name(cells[0])
        worded |= self._numbered and row[0].isalpha()
        sparse = len(cells) * 2 <= len(self.names)
        return bool(_NOTE_MARK.match(cells[0])) or self._stands_alone(row) or (sparse and worded)


def slug(header: str) -> str:
    """Lower-case ASCII words joined by underscores; empty for a name in another script."""
    return "_".join(re.findall(r"[a-z0-9]+", spaced(header)))


def find_header(rows: list[list[str]], named: Sequence[str] = ()) -> Header:
    """Skip titles, export details and group headings. At least one row must hold a value."""
    filled = [i for i, row in enumerate(rows) if any(row)]
    # The upper quartile: titles and sparse records are narrower, and a broken row may be wider.
    usual = sorted(_breadth(rows[i]) for i in filled)[len(filled) * 3 // 4]
    # Where most records are sparse, the header itself shows how broad the table is.
    cells = sorted(len(rows[i]) for i in filled)[len(filled) // 2]
    usual = max(usual, *(_breadth(rows[i][:cells]) for i in filled[:MAX_NOTE_ROWS]))
    start = next((i for i in filled[:MAX_NOTE_ROWS] if _spans(rows, i, usual)), filled[0])
    body = [rows[i] for i in filled if i > start]
    expected = {name.casefold() for name in named if name}
    if expected.isdisjoint(map(str.casefold, rows[start])) and _is_record(rows[start], body):
        # The rows just above are then sparse records, or a header with many gaps.
        while start > 0 and _breadth(rows[start - 1]) > 1 and _is_record(rows[start], body):
            start -= 1
        if _is_record(rows[start], body):
            names = _distinct([""] * max(map(len, rows[start:])))
            return Header(names, (), start, [], body)
    units: list[list[str]] = []
    while body[1:] and body[0] is rows[start + len(units) + 1] and _is_units(body[0], body[1:]):
        units.append(body.pop(0))
    return Header(_distinct(rows[start]), tuple(rows[start]), start, units, body)


def _column(rows: list[list[str]], position: int) -> list[str]:
    return [row[position] for row in rows if position < len(row) and row[position]]


def _is_whole(cell: str) -> bool:
    return bool(_FLOAT.fullmatch(cell)) and float(cell).is_integer() and float(cell) < 2**53


def _breadth(row: list[str]) -> int:
    return len(set(row) - {""})


def _spans(rows: list[list[str]], index: int, usual: int) -> bool:
    """Whether a row is as broad as the table, and not a title or a row of group headings."""
    row = rows[index]
    if row[0].startswith("# ") and len(row) < len(rows[-1]):
        return False
    unnamed_index = not row[0] and all(row[1:])
    later = rows[index + 1 : index + MAX_NOTE_ROWS]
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


def _mostly_digits(cells: list[str]) -> bool:
    return sum("9" in _shape(cell) for cell in cells) * 2 > len(cells)


def _says_nothing(cell: str) -> bool:
    return cell in WORDS or cell.upper() in MARKERS or bool(re.match(UNSTATED, fold(cell)))


def _is_name(cell: str) -> bool:
    return bool(re.fullmatch(r"\D+", cell)) and cell.istitle()


def _form(cell: str) -> Hashable:
    """Coarse enough for a column's values to have only a few."""
    length = (" " in cell) + (cell.count(" ") > 3)
    marks = "_" in cell, bool(_NOTE_MARK.match(cell)), any(map(str.isdigit, cell))
    return cell.isupper(), cell[0].isupper(), length, marks


def _is_record(row: list[str], body: list[list[str]]) -> bool:
    """Whether a row resembles those below it. Where no column can tell, it must not be strange."""
    others = [other for other in body if other != row]
    votes, usual, strange = [], 1.0, 0
    for position, cell in enumerate(row):
        if not cell or not (below := _column(others, position)):
            continue
        if _says_nothing(cell):
            votes.append(1)
        elif _mostly_digits(below):
            votes.append(1 if "9" in _shape(cell) and _shape(cell) in map(_shape, below) else -1)
        elif cell in below:
            votes.append(1)
        elif is_header(cell):
            votes.append(-1)
        else:
            strange += _form(cell) not in map(_form, below)
            usual *= _share_unseen(Counter(below))
    if votes:
        return sum(votes) > 0
    # Records have gaps, and a header seldom has one but over an index.
    gaps = any(not cell and _column(others, at) for at, cell in enumerate(row) if at)
    ordinary = usual > _UNLIKELY or (gaps and not strange and _breadth(row) > 1)
    return bool(others) and ordinary and strange * 2 <= _breadth(row) and not (strange and gaps)


def _share_unseen(counts: Counter[str]) -> float:
    """Good and Turing's estimate of how often a record has a value that no other has."""
    return sum(count == 1 for count in counts.values()) / counts.total()


def _is_units(row: list[str], body: list[list[str]]) -> bool:
    """Whether a row under the header gives units or formats, or names the columns again."""
    body = [other for other in body if other != row]
    cells = [(position, cell) for position, cell in enumerate(row) if cell]
    new = [(at, cell) for at, cell in cells if cell not in _column(body, at)]
    for_numbers = {
        at
        for at, cell in new
        if _mostly_digits(_column(body, at)) and not (_has_digits([[cell]]) or _says_nothing(cell))
    }
    marked = [
        at for at, cell in new if _UNIT.fullmatch(cell) or is_header(cell) or at in for_numbers
    ]
    if len(for_numbers) > 1 and new == cells and not _has_digits([row]):
        return True
    return len(marked) * 2 > len(cells) and not (_has_digits([row]) and _is_record(row, body))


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
