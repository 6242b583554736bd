"""The things that a file could be compared on: columns, parts of columns and runs of columns."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import permutations
from typing import ClassVar, Literal

from sqlmpi.infer import headers
from sqlmpi.infer.columns import TITLE_PATTERN, Column

MAX_LENGTH, MAX_MEAN_LENGTH = 1000, 500
_MAX_JOINED_CODE = 10


@dataclass(frozen=True)
class Field:
    header: str  # the column's name, or one made up for a part or a run
    kind: str  # an attribute type
    columns: tuple[Column, ...]
    join: str = ""
    part: Literal["first", "middle", "last", "year"] | None = None
    inverted: bool = False  # a full name written "Surname, Given names"
    formats: tuple[str, ...] = ()
    ambiguous: bool = False  # day and month cannot be told apart
    optional: bool = False  # of use only to meet a single column of the other file
    limit: int = MAX_LENGTH  # the characters that are compared
    title_pattern: ClassVar[str] = TITLE_PATTERN

    @property
    def role(self) -> str | None:
        return headers.role(self.header)

    @property
    def cut(self) -> bool:
        """Whether only the start of its longest values is compared."""
        return len(self.columns) == 1 and not self.part and self.columns[0].longest > self.limit

    @property
    def cells(self) -> set[tuple[int, str]]:
        """What the field uses up, so that nothing is compared twice."""
        parts = [self.part] if self.part else ["first", "middle", "last", "year"]
        return {(column.position, part) for column in self.columns for part in parts}


def is_row_number(column: Column, rows: int) -> bool:
    """Whether a column counts the rows, perhaps after a prefix and with gaps."""
    if column.role in ("birth", "quantity", "address", "postcode", "phone"):
        return False  # in a short file, these may all differ and lie close together
    return column.unique and column.span is not None and column.span <= 2 * rows and rows > 2


def unusable(column: Column, rows: int) -> str | None:
    """Why a column can be no evidence, whatever the other file holds."""
    if rows and not column.filled:
        return "empty"
    if column.role == "record" and column.different * 1.05 > column.filled:
        return "a record id"
    if is_row_number(column, rows):
        return "a row number"
    if column.repeats and column.different > 1:
        return f"repeats {column.repeats}"
    if column.length > MAX_MEAN_LENGTH:
        return f"values average over {MAX_MEAN_LENGTH} characters"
    return None


def kind_of(column: Column) -> str:
    role = column.role
    if column.dates:
        return "date"
    if column.emails > 0.5:
        return "code"
    if role in headers.NAME_ROLES and column.with_digit < 0.3 and column.words < 7:
        return "name"
    numeric = column.integers + column.decimals > 0.95
    if numeric and (role in ("quantity", "birth") or column.decimals > 0.5):
        return "number"
    few_values = column.common > 0.95 and column.filled >= 5 * min(column.different, 25)
    if role == "sex" or (few_values and role not in ("postcode", "phone", "address")):
        return "category"
    if column.with_digit > 0.5:
        return "text" if column.with_word > 0.5 and column.several_words > 0.5 else "code"
    if role is None and column.words < 1.2:
        return "name"
    return "text"


def fields_of(columns: list[Column]) -> list[Field]:
    """Every candidate, among the usable columns. Some overlap: see Field.cells."""
    fields = list(_split_dates(columns))
    taken = {column for field in fields for column in field.columns}
    singles = [_single(column) for column in columns if column not in taken]
    return [*fields, *singles, *_runs(singles), *_name_parts(singles), *_years(fields + singles)]


def _single(column: Column) -> Field:
    field = Field(column.name, kind_of(column), (column,))
    if column.dates:
        return replace(field, formats=column.dates.formats, ambiguous=column.dates.ambiguous)
    return field


def _split_dates(columns: list[Column]) -> Iterator[Field]:
    """A year, a month and a day, in neighbouring columns or under names that say so."""
    free = [column for column in columns if column.integers > 0.8]
    for year in [column for column in free if column.years > 0.8]:
        named = {
            part: [column for column in free if headers.date_part(column.name) == part]
            for part in ("month", "day")
        }
        near = [column for column in free if abs(column.position - year.position) <= 2]
        options = [
            (month, day)
            for month, day in permutations({*near, *named["month"], *named["day"]} - {year}, 2)
            if month.months > 0.8
            and day.days > 0.8
            and (
                (month in named["month"] and day in named["day"])
                or (_are_neighbours(year, month, day) and _fill_a_calendar(month, day))
            )
        ]
        if not options:
            continue
        month, day = max(
            options,
            key=lambda pair: (
                sum(headers.similarity(year.name, column.name) for column in pair),
                -sum(abs(column.position - year.position) for column in pair),
                pair[0].name,
                pair[1].name,
            ),
        )
        free = [column for column in free if column not in (year, month, day)]
        header = "birth_date" if year.role == "birth" else "date"
        yield Field(header, "date", (year, month, day), join="-", formats=("%Y-%m-%d",))


def _are_neighbours(*columns: Column) -> bool:
    positions = [column.position for column in columns]
    return max(positions) - min(positions) == len(columns) - 1


def _fill_a_calendar(month: Column, day: Column) -> bool:
    return month.different >= 10 and day.different >= 20 and 0.25 < day.months < 0.6


def _runs(singles: list[Field]) -> Iterator[Field]:
    """Neighbouring columns that may be one value: the pieces of a code, address or surname."""
    for length in (3, 2):
        for start in range(len(singles) - length + 1):
            run = singles[start : start + length]
            columns = tuple(field.columns[0] for field in run)
            if not _are_neighbours(*columns):
                continue
            stems = {headers.stem(column.name) for column in columns}
            fixed = all(
                column.of_usual_length > 0.98 and column.integers > 0.9 for column in columns
            )
            size = sum(column.usual_length for column in columns)
            plain = all(field.kind in ("code", "category") for field in run)
            if fixed and plain and size <= _MAX_JOINED_CODE and (len(stems) == 1 or size > 4):
                stem = stems.pop() if len(stems) == 1 else ""
                yield Field(stem or columns[0].name, "code", columns, optional=not stem)
            elif all(field.role == "address" for field in run):
                yield Field("address", "text", columns, join=" ", optional=True)
            elif all(field.role == "last name" for field in run):
                yield Field("surnames", "name", columns, join=" ", optional=True)


def _name_parts(singles: list[Field]) -> Iterator[Field]:
    """The ends of a full name, unless the file has them in columns of their own."""
    names = [field for field in singles if field.kind == "name"]
    ends = {"first name", "last name"}
    full = [
        field for field in names if field.columns[0].several_words > 0.8 and field.role not in ends
    ]
    if not full or ends <= {field.role for field in names}:
        return
    field = min(full, key=lambda each: (len(each.header), each.header.lower()))
    column = field.columns[0]
    field = replace(field, inverted=column.one_comma > 0.8)
    yield replace(field, header="first_name", part="first")
    yield replace(field, header="last_name", part="last")
    if column.words > 2.2 and not (field.inverted or column.titled):
        yield replace(field, header="middle_names", kind="text", part="middle")


def _years(fields: list[Field]) -> Iterator[Field]:
    """The year of each date, for a file that has no more than the year."""
    for field in fields:
        if field.kind == "date" and "%Y" in field.formats[0]:
            part = replace(field, kind="number", part="year", ambiguous=False, optional=True)
            if len(field.columns) > 1:
                part = Field(field.columns[0].name, "number", field.columns[:1], optional=True)
            yield part
