"""One source in one year: where it is, and what is read from it."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from pathlib import Path

from sqlmpi.db.folding import fold
from sqlmpi.db.layout import Layout
from sqlmpi.db.render import Renderer
from sqlmpi.errors import Refusal, suggestion
from sqlmpi.project import Project
from sqlmpi.project.sources import Source

# The column names of a table, or None if the database has no such table.
TableColumns = Callable[[str], list[str] | None]
# How to read a file, given its encoding and sheet if those are declared.
Sniff = Callable[[Path, str | None, str | None, tuple[str, ...]], Layout]
_SUFFIXES = (".parquet", ".csv", ".xlsx")


@dataclass(frozen=True)
class Place:
    """Where sources are looked for."""

    data: Path
    sniff: Sniff | None  # None for an engine that reads no files
    table_columns: TableColumns | None = None  # None when there is no database to ask
    erased: Collection[str] | None = None  # the sources from which people were erased, if known


@dataclass(eq=False)
class SourcePlan:
    name: str
    spec: Source
    year: int  # 0 for a source without years
    layout: Layout | None = None
    table: str | None = None
    found: list[str] | None = None  # its columns, where they can be known
    linked: bool = False  # a side of some pair, and not only a bridge
    repeats: bool = False  # it may hold one person several times
    erased: bool = False  # sqlmpi_erased may list some of its ids
    attributes: list[str] = field(default_factory=list)
    identifiers: list[str] = field(default_factory=list)
    flags: dict[str, str] = field(default_factory=dict)  # record column -> a pair's filter
    worded: set[str] = field(default_factory=set)  # its columns that may have words in any script
    _read: dict[str, tuple[str, str]] = field(default_factory=dict)

    @property
    def rows(self) -> int:
        """How many rows its file has, or 0 for a table."""
        return self.layout.rows if self.layout else 0

    @property
    def columns(self) -> dict[str, str]:
        """Each column that is read, as the project spells it, and its plain name in our SQL."""
        return {declared: plain for declared, (plain, _) in self._read.items()}

    @property
    def selected(self) -> dict[str, str]:
        """Plain name -> the column as the source spells it."""
        return ({"id": "sqlmpi_row"} if self.numbered else {}) | dict(self._read.values())

    @property
    def numbered(self) -> bool:
        """Whether a row's place in the file is its id."""
        return self.linked and not self.spec.id

    @property
    def costly(self) -> bool:
        """Parsing text, or numbering rows, is worth doing only once."""
        return self.numbered or (self.layout is not None and self.layout.kind == "csv")

    @property
    def year_column(self) -> str | None:
        """As the source spells it."""
        name = self.spec.year_column
        return name and self._actual(name, f"sources.{self.name}.year_column")

    def sql(self, expression: str, renderer: Renderer, condition: bool = False) -> str:
        """A user's expression, on the columns of the source's input."""
        from sqlmpi.db import expressions  # sqlglot is slow to load, and few projects need it

        return expressions.translate(expression, renderer, self.columns, condition)

    def origin(self, attribute: str) -> tuple[str, ...]:
        column = self.spec.columns[attribute]
        return columns_of(column.sql) if column.sql else column.origin

    def is_id(self, identifier: str) -> bool:
        return self.spec.columns[identifier].origin == (self.spec.id,)

    def read(self, names: Iterable[str | None], purpose: str) -> None:
        for name in filter(None, names):
            if name not in self._read:
                self._read[name] = (self._plain(name), self._actual(name, purpose))

    def _plain(self, name: str) -> str:
        """A name that needs no quotes on any engine."""
        if self.linked and name == self.spec.id:
            return "id"
        plain = "_".join(["raw", *re.findall("[a-z0-9]+", fold(name).lower())])[:40]
        while plain in self.selected:
            plain += f"_{len(self._read)}"
        return plain

    def _actual(self, name: str, purpose: str) -> str:
        if self.found is None or name in self.found:
            return name
        for actual in self.found:
            if _comparable(actual) == _comparable(name):
                return actual
        raise Refusal(
            f"Source {self.name} ({self.table or (self.layout and self.layout.origin)}) has no "
            f"column {name}, which {purpose} names. {suggestion(name, self.found)}"
        )


def columns_of(expression: str | None) -> tuple[str, ...]:
    if not expression:
        return ()
    from sqlmpi.db import expressions

    return expressions.columns_of(expression)


class Absent(Refusal):
    """A source that is not where the project says."""


def locate(project: Project, name: str, year: int | None, place: Place) -> SourcePlan:
    source = _locate(project, name, project.sources[name], year, place)
    source.erased = bool(source.spec.id) and (place.erased is None or name in place.erased)
    return source


def locate_similar(project: Project, attribute: str, level: str, place: Place) -> SourcePlan:
    """A table of similar pairs, as a source that is not linked."""
    pairs = project.attributes[attribute].similar[level]
    spec = Source(file=pairs.file, table=pairs.table, id=pairs.columns[0], columns={})
    source = _locate(project, f"{attribute}__{level}", spec, project.year, place)
    source.read(pairs.columns, f"attributes.{attribute}.similar.{level}")
    return source


def _locate(
    project: Project, name: str, spec: Source, year: int | None, place: Place
) -> SourcePlan:
    """Given a file and a table, the table is read only if no such source has its file."""
    if not year and (spec.year_column or "{year}" in f"{spec.file}{spec.table}"):
        raise Refusal(f"Source {name} needs a year. Give --year, or `year` in the project file.")
    source = SourcePlan(name, spec, year or 0)
    table = spec.table and spec.table.replace("{year}", str(year))
    path = file_of(spec, year, place.data) if place.sniff else None
    if path and place.sniff and path.exists():
        named = [spec.id or "", *(each for own in spec.columns.values() for each in own.origin)]
        try:
            source.layout = place.sniff(path, spec.encoding, spec.sheet, tuple(named))
        except Refusal as refusal:
            raise Refusal(f"Source {name}: {refusal}") from None
        source.found = list(source.layout.names)
        return source
    source.found = place.table_columns(table) if table and place.table_columns else None
    if path and (source.found is None or _has_files(project, year, place.data)):
        raise Absent(f"Source {name}: there is no file {path}. Check --data and --year.")
    if not table:
        raise Absent(f"Source {name} has no `table`, and this engine reads no files. Add one.")
    if source.found is None and place.table_columns:
        raise Absent(f"Source {name}: the database has no table {table}. Check --db and --year.")
    if not spec.id:
        raise Refusal(f"Source {name} is a table, whose rows have no order. Name its `id` column.")
    source.table = table
    return source


def file_of(source: Source, year: int | None, data: Path) -> Path | None:
    """A name that ends in .* stands for whichever kind of file has arrived."""
    if not source.file:
        return None
    path = data / source.file.replace("{year}", str(year))
    choices = map(path.with_suffix, _SUFFIXES if path.suffix == ".*" else ())
    found = [choice for choice in choices if choice.exists()]
    if found[1:]:
        raise Refusal(f"{found[0]} and {found[1]} both fit {source.file}. Remove one of them.")
    return found[0] if found else path


def _has_files(project: Project, year: int | None, data: Path) -> bool:
    either = (each for each in project.sources.values() if each.table)
    return any(path.exists() for each in either if (path := file_of(each, each.year or year, data)))


def _comparable(name: str) -> str:
    return unicodedata.normalize("NFC", name).strip().casefold()
