"""Delimited text as rows of cells."""

import codecs
import csv
import gzip
import io
import re
from collections import Counter, deque
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from sqlmpi.errors import Refusal

Row = tuple[int, list[str]]  # the line on which a row starts, and its cells

ENCODINGS = ("utf_8", "cp1252")
SEPARATORS = (",", ";", "\t", "|")
MAX_ROW_BYTES = 2_000_000
_BLOCK_BYTES = 1 << 20
_TAIL_BYTES = 1 << 14
_SAMPLE_LINES = 200
_EXCEL_HINT = re.compile(r'"?sep=(.)"?\s*$', re.IGNORECASE)


def _open_bytes(path: Path) -> io.BufferedReader | gzip.GzipFile:
    return gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb")


def open_text(path: Path, encoding: str) -> io.TextIOWrapper:
    """Open a file so that every line ends in a line feed, and without its byte-order mark."""
    return io.TextIOWrapper(_open_bytes(path), "utf-8-sig" if encoding == "utf-8" else encoding)


def find_encoding(path: Path, stated: str | None) -> str:
    """The codec's standard name: the stated one, or the first that the file's bytes allow."""
    if stated:
        try:
            "".encode(stated)
        except LookupError:
            raise Refusal(f"{stated!r} is not an encoding. Try utf-8 or windows-1252.") from None
        return codecs.lookup(stated).name.removesuffix("-sig")
    with _open_bytes(path) as stream:
        block = stream.read(_BLOCK_BYTES)
        if block.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            return "utf-16"
        while block and block.isascii():
            block = stream.read(_BLOCK_BYTES)
        block += stream.readline(MAX_ROW_BYTES)
    if not block:
        return "utf-8"

    from charset_normalizer import from_bytes

    matches = from_bytes(block, cp_isolation=list(ENCODINGS), threshold=1.0)
    for name in ENCODINGS:
        if any(name in match.could_be_from_charset for match in matches):
            return codecs.lookup(name).name
    raise wrong_encoding(path, "UTF-8, UTF-16 or Windows-1252")


def check_utf8(path: Path) -> None:
    """Raises UnicodeError now, since DuckDB checks only the cells that a statement reads."""
    with _open_bytes(path) as stream:
        blocks = iter(lambda: stream.read(_BLOCK_BYTES), b"")
        deque(codecs.iterdecode(blocks, "utf-8"), maxlen=0)


def wrong_encoding(path: Path, expected: str) -> Refusal:
    return Refusal(
        f"{path} is not {expected} text. Save it as CSV in UTF-8, or name its encoding "
        "with --encoding (in a project file, encoding = ...)."
    )


def find_separator(path: Path, encoding: str) -> str:
    """The separator that cuts most of the first lines into the same number of cells."""
    with open_text(path, encoding) as stream:
        lines = [stream.readline(MAX_ROW_BYTES) for _ in range(_SAMPLE_LINES)]
    if hint := _EXCEL_HINT.match(lines[0]):
        return hint[1]
    if lines[0].count("\0") > len(lines[0]) / 4:
        raise wrong_encoding(path, encoding)
    csv.field_size_limit(max(csv.field_size_limit(), MAX_ROW_BYTES))

    def fit(separator: str) -> tuple[int, int]:
        widths: Counter[int] = Counter()
        try:
            for cells in islice(csv.reader(lines, delimiter=separator), _SAMPLE_LINES):
                widths[len(cells)] += 1
        except csv.Error:
            pass  # rows() reports it, with the line
        return max(((n, width) for width, n in widths.items() if width > 1), default=(0, 0))

    best = max(SEPARATORS, key=fit)
    # In a file of one column, a few values may hold a separator.
    return best if fit(best)[0] * 4 >= sum(1 for line in lines if line.strip()) else ","


def rows(path: Path, encoding: str, separator: str) -> Iterator[Row]:
    """Every row, with the spaces around its cells removed."""
    with open_text(path, encoding) as stream:
        taken: list[str] = []

        def lines() -> Iterator[str]:
            for text in stream:
                taken.append(text)
                yield text
            taken.append("")  # a row that asks for more than the file has is still in quotes

        line = 1
        try:
            for cells in csv.reader(lines(), delimiter=separator, skipinitialspace=True):
                if len(taken) > 1:
                    # A stray quotation mark swallows rows, so a row of several lines must be
                    # well formed. On one line, as in "Bill" Smith, it loses nothing.
                    next(csv.reader(taken, delimiter=separator, skipinitialspace=True, strict=True))
                yield line, [cell.strip() for cell in cells]
                line += len(taken)
                taken.clear()
        except csv.Error:
            raise Refusal(
                f"{path}, line {line}: a quotation mark is never closed, or the row is longer "
                f"than {MAX_ROW_BYTES:,} characters. Correct that line."
            ) from None


def last_rows(path: Path, separator: str) -> list[list[str]]:
    """The last lines of a UTF-8 file as rows, without reading it all. Quotes may mislead them."""
    with _open_bytes(path) as stream:
        stream.seek(max(stream.seek(0, io.SEEK_END) - _TAIL_BYTES, 0))
        lines = stream.read().decode(errors="replace").splitlines()
    return [[cell.strip() for cell in row] for row in csv.reader(lines, delimiter=separator)]
