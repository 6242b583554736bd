"""Measuring a file's columns, on a sample of its rows."""

import datetime
import tomllib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import duckdb

from sqlmpi.db.dates import ISO
from sqlmpi.db.layout import Layout
from sqlmpi.files.statements import statement
from sqlmpi.infer import dates, headers
from sqlmpi.infer.dates import Reading
from sqlmpi.plan.placeholders import MARKERS, UNSTATED, WORDS

Connection = duckdb.DuckDBPyConnection

_LISTS = tomllib.loads(Path(__file__).with_name("value_words.toml").read_text("utf-8"))
_ANY = {name: f"({'|'.join(listed.split())})" for name, listed in _LISTS.items()}
TITLES, SUFFIXES = (tuple(_LISTS[name].split()) for name in ("titles", "suffixes"))
_SAMPLE_ROWS, _SAMPLE_CELLS = 12_000, 200_000
_UNSEEN = 5  # a file's longest value may be this many times as long as its sample's
_TASTED = 600  # the values of a column whose shapes are looked at
_CALENDAR_WORDS = 60  # months and weekdays, in two languages
_DEGREES = r"[-+]?(1[0-8]|\d)?\d[.,]\d{3,}"
_BEARING = r"[\d°º'′’\"″”., ]{5,}"
# Each gives the share of a column's values in which it is found.
_SHAPES = {
    "several_words": " ",
    "with_digit": r"\d",
    "with_model": r"[a-z][-/]?\d\d",
    "numbered": r"^\D{3,50}[ #]\d{1,3}$",
    "with_word": r"(^| )[^ -@]{4,}($|\D)",
    "plain_words": r"^[^ -@][^\d@]*$",
    "one_comma": r"^[^,]+, ?[^,]+$",
    "unspaced": r"^[\x{3005}-\x{d7af}]( ?[\x{3005}-\x{d7af}]){1,4}$",
    "titled": rf"^{_ANY['titles']}[. ]",
    "decimals": r"^-?\d+\.\d+$",
    "money": r"^[$€£¥] ?\d{1,3}(,?\d{3})*(\.\d\d)?$",
    "decimal_comma": r"^[^.]*\d,\d[^.]*$",
    "years_old": r"^\d{1,3} ?[ajly]\D*$",
    "degrees": rf"^({_DEGREES}|[nsew]{_BEARING}|{_BEARING}[nsew])$",
    "latitudes": r"^[-+]?[0-8]?\d[.,]\d{4,}$|^[ns]|[ns]$",
    "points": rf"^(point ?)?[(\[]?{_DEGREES}([;/ ]+|, ?){_DEGREES}[)\]]?$|"
    rf"^{_BEARING}[ns]{_BEARING}[ew]$|^[ns]{_BEARING}[ew]{_BEARING}$",
    "bare_points": r"^[(\[]?[-+]?\d+\.\d+[,;/ ]+[-+]?\d+\.\d+[)\]]?$",
    "past_the_pole": r"^[(\[]?[-+]?(9\d|1\d\d)\.",
    "emails": r"\w@\S+\.\w",
    "dialable": r"^\D{0,6}(\d[ ()./-]{0,3}){6}",
    "phones": r"^(\+\d[\d ()./-]{7}|\(\d{2,4}\) ?\d{3}|\d{3}[-. /]\d{3}[-. ]\d{4}\b|0\d( \d\d){4})",
    "postcodes": r"^(\d{5}-\d{3,4}|[a-z]{1,2}\d[a-z\d]? \d[a-z]{2}|[a-z]\d[a-z] \d[a-z]\d)$",
    "long_zips": r"^\d{5}([- ]?\d{4})?$",
    "streets": rf"\d.*\b{_ANY['street']}\b|(\b{_ANY['street']}|{_ANY['street_endings']})\b.*\d",
    "firms": rf"\S (.* )?{_ANY['organisation']}\b|^{_ANY['organisation']} |&| s\.a\b",
    "impersonal": rf"^\S+$|^the | (and|of|und|et) |'s\b|[\d&!+]|\b{_ANY['organisation']}\b",
    "short_number": r"^\d{4,6}([.,]\d*|-*)$",
    "long_number": r"^\d{7,8}($|\D)",
    "year_first": r"^\d{4}\W+\d\d?(\W+\d\d?($|\D)|\W*$)",
    "year_last": r"^\D*\d\d?\W+(\d\d?\W+\d\d(\d\d)?($|\D)|\d{4}$)",
    "month_named": r"^\D*(\d\d?)?\D*[^ -@]{3}\W*(\d\d?\D{1,4}|del? )?(1[5-9]|20)\d\d\b|"
    r"^(\d\d?|\d{4})\W*[^ -@]{3,}\W*\d\d?(\D*$|\s\d\d?:)|"
    r"^\d{4}\W+(m|g|gada)\W.*\d|^\d\d?\W+[ivx]+\W+\d{4}\b|^\D{3,} \d\d?(, \d\d| \d\d:.* \d{4})$",
    "in_characters": r"^\d{4} ?[年년]",
}
_GENERATION = (
    rf"(^|[ ,]){_ANY['suffixes']}\.?(,|$)|(^|[ ,])(jun|sen)\.$|"
    r"[ ,](j[uú]nior|s[eê]nior|jnr|snr|neto|hijo|fils|père)\.?$|"
    rf"^{_ANY['newborn']}\W(.*\W)?([a-d1-4]|i{{1,3}})($| )"
)
# Each finds a separator. All but the first have other uses, so what they part must look whole.
_LISTINGS = (
    r"\S ?([;|]) ?\S",
    r"@[\w.-]+[>'\"]? ?([,/]|\r?\n).*@",
    r"@[\w.-]+( )[^@,;|/]+@",
    r"(?:\d[ ().-]*){7}['\"]? ?([,/]|\r?\n| o[ru]? | oder )(?:['\" ().+-]*\d){7}",
    r"^\[['\"].*['\"](,) ?['\"]",
    r"^[a-z]*\d\w{3,}(,) ?[a-z]*\d\w{3,}(,|$)",
    r"^\D+\pL (/) \pL\D+$",
)


@dataclass(frozen=True)
class Column:
    """The measures are those of templates/infer/columns.sql."""

    name: str
    position: int
    filled: int = 0
    different: int = 0
    common: float = 0  # the share of the 25 commonest values
    length: float = 0
    longest: int = 0
    usual_length: int = 0
    of_usual_length: float = 0
    span: int | None = None  # of the numbers that end the values, if all end in one
    generations: float = 0
    stock_word: str | None = None  # that many different values start or end in
    words: float = 0
    vocabulary: int = 0  # the different words of the values that were tasted
    several_words: float = 0
    with_digit: float = 0
    with_model: float = 0
    numbered: float = 0
    with_word: float = 0
    plain_words: float = 0
    one_comma: float = 0
    unspaced: float = 0
    titled: float = 0
    decimals: float = 0
    money: float = 0
    decimal_comma: float = 0
    years_old: float = 0
    degrees: float = 0
    latitudes: float = 0
    points: float = 0
    bare_points: float = 0
    past_the_pole: float = 0
    emails: float = 0
    dialable: float = 0
    phones: float = 0
    postcodes: float = 0
    long_zips: float = 0
    streets: float = 0
    firms: float = 0
    impersonal: float = 0
    short_number: float = 0
    long_number: float = 0
    year_first: float = 0
    year_last: float = 0
    month_named: float = 0
    in_characters: float = 0
    integers: float = 0
    months: float = 0
    days: float = 0
    years: float = 0
    separators: Sequence[str] = field(default=(), compare=False)  # between several values in a cell
    dates: Reading | None = None
    unique: bool = False  # a code that is filled and different in every row of the file
    repeats: str | None = None  # another column with the same value in every row
    pieces: tuple[int, ...] = ()  # the columns whose values stand within this one's

    @property
    def suffixed(self) -> bool:
        """Whether enough values have Jr, Sr and the like for two namesakes to differ in them."""
        return self.generations * self.filled >= max(1.5, self.filled / 1000)

    @property
    def role(self) -> str | None:
        return headers.meaning(self.name).role


@dataclass(frozen=True)
class Profile:
    side: int  # its sample is the table sample_<side>
    layout: Layout
    sampled: int
    columns: tuple[Column, ...]
    share: float = 1  # of a table's rows, that the file holds


def fetch(connection: Connection, template: str, **values: object) -> list[Any]:
    query = statement(f"infer/{template}.sql", year=datetime.date.today().year, **values)
    return connection.execute(query).fetchall()


def profile(connection: Connection, side: int, layout: Layout, formats: tuple[str, ...]) -> Profile:
    """Describe a file, and leave its sample in the connection for comparing it with another."""
    size = min(_SAMPLE_ROWS, _SAMPLE_CELLS // len(layout.names))
    empty = {"blanks": sorted({each.upper() for each in (*MARKERS, *WORDS)}), "unstated": UNSTATED}
    [(sampled,)] = fetch(
        connection, "sample", side=side, layout=layout, size=size, tasted=_TASTED, **empty
    )
    patterns = {"shapes": _SHAPES, "generation": _GENERATION, "listings": _LISTINGS}
    rows = fetch(connection, "columns", common_names=_ANY["common_names"], **patterns)
    measures = [description[0] for description in connection.description]
    measured = {row[0]: dict(zip(measures, row, strict=True)) for row in rows}
    columns = [
        Column(name, **measured.get(position, {"position": position}))
        for position, name in enumerate(layout.names)
    ]
    file = Profile(side, layout, sampled, tuple(columns))
    findings: dict[str, dict[int, Any]] = {
        "dates": _dates(connection, columns, formats),
        "repeats": _repeats(connection, file),
        "pieces": _pieces(connection, file),
        "longest": {c.position: c.longest * _UNSEEN for c in columns if sampled < layout.rows},
    }
    findings["unique"] = _unique(connection, file, findings["dates"])
    for name, found in findings.items():
        for position, finding in found.items():
            columns[position] = replace(columns[position], **{name: finding})
    return replace(file, columns=tuple(columns))


def _formats(column: Column) -> list[str]:
    """Those worth trying, since each costs time."""
    if column.role != "date" and column.vocabulary > _CALENDAR_WORDS:
        return []  # a text with a date in it
    shares = {shape: getattr(column, shape) for shape in dates.SHAPES}
    if column.role == "date" and column.with_digit > 0.5 and column.length > 4:
        if sum(shares.values()) < 0.5:
            return list(dates.FORMATS)
        if max(shares.values()) < 0.9:
            shares["short_number"] += 0.01  # the rest may be years, such as 1841-??-??
    if column.length < 7.2 and column.role != "date":
        shares["long_number"] = 0  # a date of digits loses at most a leading zero
    if sum(shares.values()) < 0.5 or (column.role != "date" and not 6.5 <= column.length <= 50):
        return []
    formats = (each for shape, own in dates.SHAPES.items() if shares[shape] for each in own)
    return [ISO, *(each for each in formats if column.role == "date" or each not in dates.VAGUE)]


def _dates(
    connection: Connection, columns: list[Column], stated: tuple[str, ...]
) -> dict[int, Reading]:
    tried = {column.position: own for column in columns if (own := _formats(column))}
    fits = defaultdict(list)
    if likely := list(tried):
        formats = [each for each in dates.FORMATS if any(each in own for own in tried.values())]
        readings = [dates.reading((each,), each in dates.PARTIAL) for each in formats]
        for position, *fit in fetch(connection, "dates", positions=likely, readings=readings):
            fitting = frozenset(each for each, ok in zip(formats, fit[0], strict=True) if ok)
            fits[position].append(dates.Fit(fitting, *fit[1:]))
    found = {
        position: dates.read_dates(own, columns[position].role == "date", stated)
        for position, own in fits.items()
    }
    return {position: reading for position, reading in found.items() if reading}


def _unique(connection: Connection, file: Profile, dated: dict[int, Any]) -> dict[int, bool]:
    keys = [
        column.position
        for column in file.columns
        if column.different == file.sampled and column.with_digit > 0.5 and column.words < 1.1
        if not (column.position in dated or column.emails or column.decimals or column.points)
    ]
    if not keys or file.sampled == file.layout.rows:
        return dict.fromkeys(keys, True)
    [faults] = fetch(connection, "unique", layout=file.layout, positions=keys)
    return {key: not any(own) for key, own in zip(keys, faults, strict=True)}


def _repeats(connection: Connection, file: Profile) -> dict[int, str]:
    [fingerprints] = fetch(connection, "copies", side=file.side, width=len(file.columns))
    originals: dict[int, Column] = {}
    found = {}
    for column in sorted(file.columns, key=lambda each: (each.role is None, each.name.lower())):
        original = originals.setdefault(fingerprints[column.position], column)
        if original is not column and column.filled:
            found[column.position] = original.name
    return found


def _pieces(connection: Connection, file: Profile) -> dict[int, tuple[int, ...]]:
    wholes = [each.position for each in file.columns if each.several_words > 0.5 and each.words < 8]
    found: dict[int, tuple[int, ...]] = defaultdict(tuple)
    if wholes:
        for whole, piece in fetch(connection, "pieces", side=file.side, positions=wholes):
            found[whole] += (piece,)
    return found
