"""The things that a file could be compared on: columns, parts of columns and runs of columns."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import permutations
from typing import Literal

from sqlmpi.db.dates import SPREADSHEET
from sqlmpi.files.vocabulary import words
from sqlmpi.infer import dates, headers
from sqlmpi.infer.columns import Column
from sqlmpi.infer.kinds import MOST, SUFFIXED, kind_of
from sqlmpi.project import sources

Part = Literal["given", "middle", "family", "year", "birth_year"]

MAX_LENGTH, MAX_MEAN_LENGTH = 1000, 500
_MAX_JOINED_CODE = 10
_LONGEST_LIST, _LISTABLE = 250, ("name", "text", "code")
_OF_PEOPLE = ("given_name", "surname", "sex", "age", "person_number")
_PARTS = ("given", "middle", "family", "year")


@dataclass(frozen=True)
class Field:
    header: str  # the column's name, or one made up for a part or a run
    kind: str  # an attribute type
    columns: tuple[Column, ...] = field(hash=False)
    join: str = ""
    part: Part | None = None
    inverted: bool = False  # written "Surname, Given names", or with the longitude first
    formats: tuple[str, ...] = ()
    ambiguous: bool = False  # day and month cannot be told apart
    optional: bool = False  # of use only to meet a field of the other file that is not
    on: Field | None = None  # for a year of birth from an age: the date of that age, if known
    born: Field | None = None  # and the birth date, for the records that have one
    # What is learned once it is paired.
    limit: int = field(default=MAX_LENGTH, compare=False)  # the characters that are compared
    shift: int = field(default=0, compare=False)  # is added to a number
    recoded: Mapping[str, str] = field(default_factory=dict, compare=False)

    @property
    def column(self) -> Column:
        return self.columns[0]

    @property
    def meaning(self) -> headers.Meaning:
        return headers.meaning(self.header)

    @property
    def role(self) -> str | None:
        return self.meaning.role

    @property
    def reads(self) -> list[Column]:
        return [*self.columns, *(each.column for each in (self.on, self.born) if each)]

    @property
    def reading(self) -> sources.Column:
        column = dates.reading(self.formats, partial=True)
        comma = self.kind == "coordinates" and self.column.decimal_comma > 0.5
        return column.model_copy(update={"decimal": ","}) if comma else column

    @property
    def separators(self) -> set[str]:
        own = {mark for column in self.columns for mark in column.separators}
        return own | {";"} if own or self.is_pool else own

    @property
    def is_pool(self) -> bool:
        """Whether it is several columns, any of which may hold the value."""
        return self.join == ";"

    @property
    def is_run(self) -> bool:
        return len(self.columns) > 1 and self.kind not in ("date", "coordinates", *SUFFIXED)

    @property
    def is_listed(self) -> bool:
        """Whether it takes its values from a short list, such as that of a country's states."""
        column, plain = self.column, len(self.columns) == 1 and not self.part
        few = column.different <= min(_LONGEST_LIST, column.filled / 5)
        named = self.role not in (*headers.NAME_ROLES, "house_number")
        return self.kind == "category" or (plain and few and named and self.kind in _LISTABLE)

    @property
    def cut(self) -> bool:
        """Whether only the start of its longest values is compared."""
        return len(self.columns) == 1 and not self.part and self.column.longest > self.limit

    @property
    def computed(self) -> bool:
        """Whether it takes an expression: see templates/infer/_expression.sql."""
        derived = self.part in ("middle", "year", "birth_year")
        derived |= self.kind == "number" and self.column.money > 0
        derived |= self.kind == "age" and self.column.years_old > 0
        return derived or self.inverted or self.cut or bool(self.shift)

    @property
    def cells(self) -> set[tuple[int, str]]:
        """What the field uses up, so that nothing is compared twice."""
        parts = [self.part] if self.part in _PARTS else _PARTS
        return {(column.position, str(part)) for column in self.columns for part in parts}


def is_row_number(column: Column, rows: int) -> bool:
    """Whether a column counts the rows, perhaps after a prefix and with gaps."""
    if column.role not in (None, "record", "code", "thing", "person_number"):
        return False  # in a short file, ages or house numbers may all differ and lie close together
    return column.unique and column.span is not None and column.span <= 2 * rows and rows > 2


def unusable(column: Column, rows: int) -> str | None:
    """Why a column can be no evidence, whatever the other file holds."""
    if rows and not column.filled:
        return "empty"
    if column.role == "record" and column.different * 1.05 > column.filled and column.words < 2:
        return "a record id"
    if is_row_number(column, rows):
        return "a row number"
    if column.repeats and column.different > 1:
        return f"repeats {column.repeats}"
    if column.length > MAX_MEAN_LENGTH:
        return f"values average over {MAX_MEAN_LENGTH} characters"
    return None


def fields_of(columns: list[Column]) -> list[Field]:
    """Every candidate, among the usable columns. Some overlap: see Field.cells."""
    joined = [*_split_dates(columns), *_points(columns)]
    taken = {column.position for each in joined for column in each.columns}
    singles = [_single(column) for column in columns if column.position not in taken]
    singles = [each for each in singles if each.kind != "generation"]
    singles = [_whose(each, joined + singles) for each in singles]
    singles = [_specific(each, joined + singles) for each in singles]
    fields = joined + singles
    of_singles = (derive(singles) for derive in (_runs, _pools, _name_parts, _other_readings))
    derived = (*of_singles, _years(fields), _birth_years(fields))
    return fields + [each for group in derived for each in group]


def _single(column: Column) -> Field:
    single = Field(column.name, kind_of(column), (column,))
    if column.dates:
        return replace(single, formats=column.dates.formats, ambiguous=column.dates.ambiguous)
    return replace(single, inverted=single.kind == "coordinates" and column.past_the_pole > 0.1)


def _whose(field: Field, fields: list[Field]) -> Field:
    """Records are of their `Contact` if they name no one else, but not of the author of a title."""
    own = [each for each in fields if not each.meaning.owners]
    column = field.column
    if field.kind == "text" and headers.says_only_who(field.header):
        personal = min(column.plain_words, column.several_words) > MOST and column.impersonal < 0.2
        if personal and not any(each.role in headers.NAME_ROLES for each in own):
            return replace(field, header=f"{field.header} name", kind="name")
    if field.kind == "name" and field.meaning.of_maker:
        titled = any(each.meaning.is_title and each.kind == "text" for each in own)
        return replace(field, kind="text") if titled else field
    return field


def _specific(name: Field, fields: list[Field]) -> Field:
    """What a plain `name` is, by the columns around it."""
    if name.kind != "name" or name.role != "name" or name.meaning.owners:
        return name
    own = [each for each in fields if not each.meaning.owners]
    absent = {"given_name", "surname"} - {each.role for each in own}
    alone = sum(each.role == "name" for each in own) == 1
    if alone and len(absent) == 1 and name.column.several_words < 0.8:
        return replace(name, header=absent.pop())  # as `nom` is beside `prénom`
    of_people = any(each.meaning.of_birth or each.role in _OF_PEOPLE for each in own)
    impersonal = name.column.impersonal > 0.2 or name.column.stock_word
    placed = name.column.several_words < MOST and any(each.kind == "coordinates" for each in own)
    if alone and not of_people and (placed or (name.column.several_words > 0.3 and impersonal)):
        return replace(name, kind="organisation")
    return name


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
                sum(_share_a_word(year, column) for column in pair),
                -sum(abs(column.position - year.position) for column in pair),
                pair[0].name,
                pair[1].name,
            ),
        )
        free = [column for column in free if column not in (year, month, day)]
        header = "_".join((*sorted(headers.meaning(year.name).times), "date"))
        yield Field(header, "date", (year, month, day), join="-", formats=("%Y-%m-%d",))


def _share_a_word(one: Column, other: Column) -> bool:
    return not set(words(one.name)).isdisjoint(words(other.name))


def _are_neighbours(*columns: Column) -> bool:
    positions = [column.position for column in columns]
    return max(positions) - min(positions) == len(columns) - 1


def _fill_a_calendar(month: Column, day: Column) -> bool:
    return month.different >= 10 and day.different >= 20 and 0.25 < day.months < 0.6


def _points(columns: list[Column]) -> Iterator[Field]:
    """A latitude and a longitude: by their names, or else the only two columns of degrees."""
    degrees = [column for column in columns if column.degrees > MOST]
    angles = [column for column in columns if max(column.degrees, column.decimals) > MOST]
    named = [[each for each in angles if each.role == role] for role in ("latitude", "longitude")]
    points = list(zip(*named, strict=False))
    for point in points:
        about = headers.meaning(point[0].name)
        header = "_".join((*sorted(about.owners | about.times), "coordinates"))
        yield Field(header, "coordinates", point)
    unnamed = [each for each in degrees if each.role in (None, "latitude", "longitude", "place")]
    if not points and len(unnamed) == 2 and _are_neighbours(*unnamed):
        unnamed.sort(key=lambda each: "x" in words(each.name))
        orders = [each for each in permutations(unnamed) if each[0].latitudes > MOST]
        for place, order in enumerate(orders):
            yield Field("coordinates", "coordinates", order, optional=place > 0)


def _runs(singles: list[Field]) -> Iterator[Field]:
    """Neighbouring columns that may be one value: the pieces of a code, address or surname."""
    for length in (5, 4, 3, 2):
        for start in range(len(singles) - length + 1):
            run = singles[start : start + length]
            columns = tuple(each.column for each in run)
            if not _are_neighbours(*columns) or len({each.meaning.owners for each in run}) > 1:
                continue
            stems = {headers.stem(column.name) for column in columns}
            roles = {each.role for each in run}
            fixed = all(
                column.of_usual_length > 0.98 and column.integers > 0.9 for column in columns
            )
            size = sum(column.usual_length for column in columns)
            plain = all(each.kind in ("code", "postcode", "category") for each in run)
            short = length <= 3 and length < size <= _MAX_JOINED_CODE  # not answers of one digit
            if fixed and plain and short and (len(stems) == 1 or size > 4):
                stem = stems.pop() if len(stems) == 1 else ""
                yield Field(stem or columns[0].name, "code", columns, optional=not stem)
            elif "address" in roles and roles <= headers.PLACES:
                yield Field("address", "address", columns, join=" ", optional=True)
            elif roles == {"surname"}:
                yield Field("surnames", "name", columns, join=" ", optional=True)


def _pools(singles: list[Field]) -> Iterator[Field]:
    """A person's telephone numbers, and e-mail addresses, for a file that has only one of them."""
    for kind in ("phone", "email"):
        own = [each.column for each in singles if each.kind == kind and not each.meaning.owners]
        if len(own) > 1:
            yield Field(kind, kind, tuple(own), join=";", optional=True)


def _name_parts(singles: list[Field]) -> Iterator[Field]:
    """The ends of a person's full name, unless the file has them in columns of their own."""
    own = [each for each in singles if not each.meaning.owners]
    full = [
        each
        for each in own
        if each.role in ("name", None) and each.kind in ("name", "text") and _is_full(each.column)
    ]
    if not full or {"given_name", "surname"} <= {each.role for each in own}:
        return
    name = min(full, key=lambda each: (not each.role, len(each.header), each.header.lower()))
    column = name.column
    name = replace(name, kind="name", inverted=column.one_comma > 0.8, optional=not name.role)
    yield replace(name, header="first_name", part="given")
    yield replace(name, header="last_name", part="family")
    if column.words > 2.2 and not (name.inverted or column.titled or column.suffixed):
        yield replace(name, header="middle_names", kind="text", part="middle")


def _is_full(column: Column) -> bool:
    if column.unspaced > 0.8:
        return column.length > 2.2 or column.role == "name"
    return column.several_words > 0.8 and column.plain_words > 0.9 and column.words < 7


def _other_readings(singles: list[Field]) -> Iterator[Field]:
    """What a column may be where its header does not say, and only the other file can."""
    for each in singles:
        column, unnamed = each.column, each.kind == "code" and each.role in (None, "code")
        if unnamed and not each.role and column.integers > 0.9 and column.usual_length == 5:
            yield replace(each, kind="date", formats=(SPREADSHEET,), optional=True)
        elif unnamed and column.dialable > MOST and column.length > 7:
            yield replace(each, kind="phone", optional=True)
        elif each.kind == "coordinates" and column.bare_points > MOST and not each.inverted:
            yield replace(each, inverted=True, optional=True)


def _has_year(each: Field) -> bool:
    return "%Y" in each.formats[0] if each.kind == "date" else each.column.years > 0.8


def _years(fields: list[Field]) -> Iterator[Field]:
    """The year of each date, for a file that has no more than the year."""
    for each in fields:
        if each.kind == "date" and _has_year(each):
            header = "_".join((*sorted(each.meaning.owners | each.meaning.times), "year"))
            if len(each.columns) > 1:
                yield Field(header, "number", each.columns[:1], optional=True)
            else:
                yield Field(
                    header, "number", each.columns, "", "year", formats=each.formats, optional=True
                )


def _birth_years(fields: list[Field]) -> Iterator[Field]:
    """The year of birth that an age gives: at a date of the record, or in a year to be learned."""
    own = [each for each in fields if not each.meaning.owners]
    dated = [each for each in own if each.kind in ("date", "number") and _has_year(each)]
    born = next((each for each in dated if each.meaning.of_birth), None)
    for age in (each for each in own if each.kind == "age"):
        if born and born.column.filled * 2 > age.column.filled:
            continue
        year = Field("birth_year", "number", age.columns, part="birth_year", optional=True)
        yield year
        for on in (each for each in dated if not each.meaning.of_birth):
            yield replace(year, on=on, born=born, optional=not _share_a_word(age.column, on.column))
