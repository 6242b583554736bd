"""Measuring a file's columns, on a sample of its rows."""

from collections import defaultdict
from dataclasses import dataclass, replace
from typing import Any

import duckdb

from sqlmpi.db.layout import Layout
from sqlmpi.files.statements import statement
from sqlmpi.infer import dates, headers
from sqlmpi.infer.dates import Reading

# Words around a full name that are neither its first part nor its last.
TITLES = ("mr", "mrs", "ms", "miss", "dr", "prof", "rev", "jr", "sr")
TITLE_PATTERN = f"(^| )({'|'.join(TITLES)})([. ]+|$)"
_SAMPLE_ROWS = 30_000
_SAMPLE_CELLS = 400_000


@dataclass(frozen=True)
class Column:
    """The measures are those of templates/profile/columns.sql."""

    name: str
    position: int
    filled: int = 0
    different: int = 0
    common: float = 0
    length: float = 0
    longest: int = 0
    usual_length: int = 0
    of_usual_length: float = 0
    words: float = 0
    several_words: float = 0
    one_comma: float = 0
    titled: bool = False
    emails: float = 0
    with_digit: float = 0
    with_word: float = 0
    integers: float = 0
    decimals: float = 0
    months: float = 0
    days: float = 0
    years: float = 0
    span: int | None = None  # of the numbers that end the values, if all end in one
    dates: Reading | None = None
    unique: bool = False  # a code that is filled and different in every row of the file
    repeats: str | None = None  # another column with the same value in every row

    @property
    def role(self) -> str | None:
        return headers.role(self.name)


@dataclass(frozen=True)
class Profile:
    layout: Layout
    columns: tuple[Column, ...]
    placeholders: tuple[str, ...]


def fetch(connection: duckdb.DuckDBPyConnection, template: str, **context: object) -> list[Any]:
    return connection.execute(statement(f"infer/{template}.sql", **context)).fetchall()


def profile(
    connection: duckdb.DuckDBPyConnection, side: int, layout: Layout, formats: tuple[str, ...]
) -> Profile:
    """Describe a file, and leave its sample in the connection for comparing it with another."""
    width = len(layout.names)
    size = min(_SAMPLE_ROWS, _SAMPLE_CELLS // width)
    [(sampled,)] = fetch(connection, "sample", side=side, layout=layout, size=size)
    placeholders = tuple(value for (value,) in fetch(connection, "placeholders", side=side))
    rows = fetch(connection, "columns", side=side, titles=TITLE_PATTERN)
    measures = [description[0] for description in connection.description]
    measured = {row[0]: dict(zip(measures, row, strict=True)) for row in rows}
    columns = [
        Column(name, **measured.get(position, {"position": position}))
        for position, name in enumerate(layout.names)
    ]

    fits = defaultdict(list)
    for position, bits, symmetric, n in fetch(
        connection, "dates", side=side, formats=dates.FORMATS
    ):
        fitting = frozenset(each for i, each in enumerate(dates.FORMATS) if bits >> i & 1)
        fits[position].append(dates.Fit(fitting, symmetric, n))
    for position, found in fits.items():
        column = columns[position]
        reading = dates.read_dates(found, column.filled, column.role in ("birth", "date"), formats)
        columns[position] = replace(column, dates=reading)

    keys = [
        column
        for column in columns
        if column.different == sampled and column.with_digit > 0.5 and column.words < 1.1
    ]
    if keys and sampled < layout.rows:
        [verdicts] = fetch(connection, "unique", layout=layout, names=[key.name for key in keys])
        keys = [key for key, faults in zip(keys, verdicts, strict=True) if not any(faults)]
    for key in keys:
        columns[key.position] = replace(key, unique=not (key.dates or key.emails or key.decimals))

    [fingerprints] = fetch(connection, "copies", side=side, width=width)
    originals: dict[int, Column] = {}
    for column in sorted(columns, key=lambda each: (each.role is None, each.name.lower())):
        original = originals.setdefault(fingerprints[column.position], column)
        if original is not column and column.filled:
            columns[column.position] = replace(column, repeats=original.name)
    return Profile(layout, tuple(columns), placeholders)
