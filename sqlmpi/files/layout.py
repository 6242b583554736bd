"""How to read a file: the one place where input is opened.

DuckDB reads a well-formed UTF-8 file in place, in strict mode. Anything else is first copied to
one that is, in a private folder that is removed when the process ends.
"""

import csv
import functools
import re
import shutil
import zlib
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path

import duckdb

from sqlmpi.db.layout import Layout
from sqlmpi.db.private import new_private_file
from sqlmpi.errors import Refusal
from sqlmpi.files import text
from sqlmpi.files.header import MAX_NOTE_ROWS, SAMPLE_ROWS, Header, find_header
from sqlmpi.files.statements import connect, statement

MAX_COLUMNS = 1000
_TOTALS = re.compile(
    r"^ *((grand |sub)?tota(ls?|le|al|ux)|gesamt|(gesamt)?summe|summa|razem|celkem|összesen|"
    r"yhteensä|итого|всего|合计|合計|합계):? *$",
    re.IGNORECASE,
)
_WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def sniff(
    path: Path | str,
    encoding: str | None = None,
    sheet: str | None = None,
    named: tuple[str, ...] = (),
) -> Layout:
    """Check the whole of a CSV, TSV, Parquet or spreadsheet file, and say how to read it.

    A row that has one of the `named` columns is the header, however like a record it looks.
    """
    path = Path(path).absolute()
    try:
        if path.exists() and not path.is_file():
            raise Refusal(f"{path} is not a regular file. Name a CSV, Parquet or xlsx file.")
        status = path.stat()
        version = status.st_mtime_ns, status.st_size
        # Inference names no column, and the run that follows it should not read the file again.
        layout = _sniff(path, encoding, sheet, (), version)
        if named and set(named).isdisjoint(layout.names):
            return _sniff(path, encoding, sheet, named, version)
        return layout
    except (OSError, EOFError, zlib.error) as error:
        reason = getattr(error, "strerror", None) or error
        raise Refusal(f"Cannot read {path}: {reason}. Check the name and the file.") from None


@functools.lru_cache(maxsize=64)
def _sniff(
    path: Path, encoding: str | None, sheet: str | None, named: tuple[str, ...], _version: object
) -> Layout:
    with path.open("rb") as stream:
        signature = stream.read(4)
    if signature == b"PAR1" or path.suffix.lower() == ".parquet":
        layout = _parquet(path)
    elif signature in _WORKBOOK_SIGNATURES or path.suffix.lower() in _WORKBOOK_SUFFIXES:
        from sqlmpi.files import workbook

        notes: list[str] = []
        layout = _tidy_copy(path, workbook.rows(path, sheet, notes), notes, named)
    else:
        encoding = text.find_encoding(path, encoding)
        try:
            layout = _delimited(path, encoding, named)
        except UnicodeError:
            raise text.wrong_encoding(path, encoding) from None
    if layout.empty_rows:
        layout = replace(layout, notes=(*layout.notes, f"empty rows skipped: {layout.empty_rows}"))
    return layout


def _parquet(path: Path) -> Layout:
    layout = Layout(path, path, "parquet", ())
    try:
        with connect() as connection:
            relation = connection.sql(statement("files/records.sql", layout=layout))
            names, rows = tuple(relation.columns), len(relation)
            types = tuple(map(str, relation.types))
    except duckdb.Error:
        raise Refusal(f"{path} is not a whole Parquet file. Export it again.") from None
    _check_width(path, len(names))
    return replace(layout, names=names, types=types, rows=rows)


def _delimited(path: Path, encoding: str, named: tuple[str, ...]) -> Layout:
    separator = text.find_separator(path, encoding)
    sample = list(islice(text.rows(path, encoding, separator), SAMPLE_ROWS))
    header = _header(path, sample, named)
    notes = [] if encoding == "utf-8" else [f"read as {encoding}"]
    layout = Layout(path, path, "csv", header.names, separator=separator, skip=header.skip)
    layout = replace(layout, whole=header.whole, notes=(*notes, *_header_notes(header)))
    if encoding == "utf-8":
        text.check_utf8(path)
        if counted := _count(layout, header):
            return counted
    # Recoding and evening the line ends is ten times as fast as rewriting each row.
    copy = new_private_file(".csv")
    with text.open_text(path, encoding) as source, copy.open("w", encoding="utf-8") as target:
        shutil.copyfileobj(source, target)
    if counted := _count(replace(layout, path=copy), header):
        return counted
    copy.unlink()
    return _tidy_copy(path, text.rows(path, encoding, separator), notes, named)


def _count(layout: Layout, header: Header) -> Layout | None:
    """The layout with its rows counted, if DuckDB takes every one of them, and each is a record."""
    given = {"layout": layout, "header": header, "totals": _TOTALS}
    try:
        with connect() as connection:
            # Reading a cell costs far more than passing it, and the first few seldom leave doubt.
            for width in sorted({min(3, len(layout.names)), len(layout.names)}):
                query = statement("files/count.sql", width=width, **given)
                [(rows, empty, others)] = connection.sql(query).fetchall()
                if not empty and not others:
                    break
    except duckdb.InvalidInputException:
        return None
    if others or (rows and header.footnotes(text.last_rows(layout.path, layout.separator)[-rows:])):
        return None
    return replace(layout, rows=rows - empty, empty_rows=empty)


def _records(
    rows: Iterable[text.Row], header: Header, odd: dict[str, list[int]]
) -> Iterator[text.Row]:
    """The lines of the other rows go to `odd`, under what they are."""
    last: deque[text.Row] = deque()

    def end_of_page() -> Iterator[text.Row]:
        for _ in range(header.footnotes([cells for _, cells in last])):
            odd["footnotes skipped"].append(last.pop()[0])
        while last:
            yield last.popleft()

    for line, cells in rows:
        if not any(cells) or cells == ["```"]:
            odd["empty rows skipped"].append(line)
        elif _TOTALS.match(cells[0]) and not any(map(str.isalpha, "".join(cells[1:]))):
            odd["rows of totals skipped"].append(line)
        elif header.is_repeated_by(cells):
            odd["repeated headers skipped"].append(line)
            yield from end_of_page()
        elif cells in header.units:
            odd["repeated headers skipped"].append(line)
        else:
            last.append((line, cells))
            if len(last) > MAX_NOTE_ROWS:
                yield last.popleft()
    yield from end_of_page()


def _tidy_copy(
    path: Path, rows: Iterator[text.Row], notes: list[str], named: tuple[str, ...]
) -> Layout:
    sample = list(islice(rows, SAMPLE_ROWS))
    header = _header(path, sample, named)
    width, written = len(header.names), 0
    copy = new_private_file(".csv")
    odd: dict[str, list[int]] = defaultdict(list)
    with copy.open("w", encoding="utf-8", newline="") as target:
        writer = csv.writer(target)
        for line, cells in _records(chain(sample[header.skip :], rows), header, odd):
            if any(cells[width:]):
                raise Refusal(
                    f"{path}, line {line}: {len(cells)} values under {width} column names. Put "
                    "quotation marks around any value that holds the separator."
                )
            if len(cells) < width:
                odd["rows that end early, read with their last values missing"].append(line)
            length = writer.writerow(cells[:width] + [""] * (width - len(cells)))
            if length * 4 > text.MAX_ROW_BYTES < len("".join(cells).encode()) + 3 * width:
                raise Refusal(
                    f"{path}, line {line}: the row is longer than {text.MAX_ROW_BYTES:,} bytes. "
                    "Remove the column of long values."
                )
            written += 1
    notes += _header_notes(header)
    notes += [
        f"{what}: {len(lines)}, the first on line {min(lines)}" for what, lines in odd.items()
    ]
    return Layout(
        path, copy, "csv", header.names, rows=written, whole=header.whole, notes=tuple(notes)
    )


def _header(path: Path, sample: list[text.Row], named: tuple[str, ...]) -> Header:
    cells = [row for _, row in sample]
    if not any(map(any, cells)):
        raise Refusal(f"{path} is empty. It needs a row of column names, then the records.")
    _check_width(path, max(map(len, cells)))
    return find_header(cells, named)


def _header_notes(header: Header) -> list[str]:
    notes = [f"rows skipped above the table: {header.title_rows}"] if header.title_rows else []
    if header.units:
        notes.append(f"rows of units or formats skipped under the header: {len(header.units)}")
    if not header.cells:
        notes.append("the first row is a record, so the columns are named by position")
    return notes


def _check_width(path: Path, width: int) -> None:
    if width > MAX_COLUMNS:
        raise Refusal(
            f"{path} has {width:,} columns, and the limit is {MAX_COLUMNS:,}. "
            "Keep those that describe the person."
        )
