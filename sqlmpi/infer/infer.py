"""A project for one or two files that come with no description."""

import re
import shlex
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import duckdb

from sqlmpi.errors import Refusal
from sqlmpi.files.layout import sniff
from sqlmpi.files.statements import connect
from sqlmpi.infer import dates, headers
from sqlmpi.infer.columns import Column, Profile, fetch, profile
from sqlmpi.infer.fields import Field, fields_of, is_row_number, unusable
from sqlmpi.infer.pairing import Match, alone, paired
from sqlmpi.infer.selection import KINDS, select
from sqlmpi.infer.settings import attribute_settings, column_settings

_MAX_NAME = 18


@dataclass(frozen=True)
class Hints:
    """What the user can say where a file leaves doubt. Each holds for both files."""

    ids: Sequence[str] = ()
    ignore: Sequence[str] = ()
    date_formats: Sequence[str] = ()
    encoding: str | None = None
    sheet: str | None = None


@dataclass(frozen=True)
class InferredSource:
    name: str  # in the project
    label: str  # in results and labels: the file's stem
    profile: Profile
    id: str | None
    unused: dict[str, str]  # column -> the reason


@dataclass(frozen=True)
class Inference:
    content: dict[str, Any]  # in the shape of sqlmpi.toml
    pair: str
    sources: tuple[InferredSource, ...]
    attributes: dict[str, Match]


def infer(paths: Sequence[Path], hints: Hints | None = None) -> Inference:
    hints = hints or Hints()
    layouts = [sniff(path, hints.encoding, hints.sheet) for path in paths]
    names = [name for layout in layouts for name in layout.names]
    ids, ignored = _resolved("--id", hints.ids, names), _resolved("--ignore", hints.ignore, names)
    stated = tuple(map(dates.stated_format, hints.date_formats))
    with connect() as connection:
        profiles = [profile(connection, side, each, stated) for side, each in enumerate(layouts)]
        named_ids = [_named_id(connection, each, ids, ignored) for each in profiles]
        unused = [_unused(*each, ignored) for each in zip(profiles, named_ids, strict=True)]
        fields = [
            fields_of([column for column in each.columns if column.name not in reasons])
            for each, reasons in zip(profiles, unused, strict=True)
        ]
        matches = paired(connection, *fields) if len(fields) == 2 else alone(fields[0])
        if len(fields) == 2:
            _check_day_numbers(profiles, fields, matches)
        matches, rejected = select(connection, matches, layouts)
    for match, reason in rejected:
        for reasons, field in zip(unused, match.fields, strict=True):
            reasons |= dict.fromkeys((column.name for column in field.columns), reason)
    attributes = _attributes(matches)
    _check(attributes, profiles)

    sources: list[InferredSource] = []
    for side, each in enumerate(profiles):
        used = {c.name for match in attributes.values() for c in match.fields[side].columns}
        record_id = named_ids[side] or _leading_key(each, used | set(ignored))
        reasons = {
            column.name: unused[side].get(column.name) or "no counterpart"
            for column in each.columns
            if column.name not in used and column.name != record_id
        }
        label = Path(each.layout.origin.name.removesuffix(".gz")).stem
        name = _new_name(label, "file", [source.name for source in sources])
        sources.append(InferredSource(name, label, each, record_id, reasons))
    pair = f"{sources[0].name}_{sources[1].name if len(sources) == 2 else 'self'}"
    return Inference(_content(pair, sources, attributes, hints), pair, tuple(sources), attributes)


def _resolved(option: str, wanted: Sequence[str], names: list[str]) -> list[str]:
    for name in wanted:
        if name.casefold() not in map(str.casefold, names):
            raise Refusal(
                f"{option}: there is no column {name!r}. Choose from: "
                f"{', '.join(dict.fromkeys(names))}."
            )
    return [name for each in wanted for name in names if name.casefold() == each.casefold()]


def _named_id(
    connection: duckdb.DuckDBPyConnection, file: Profile, stated: list[str], ignored: list[str]
) -> str | None:
    """The stated column, or `id`, or a key whose name says that it identifies the record."""

    def is_called_id(column: Column) -> bool:
        called = re.search(r"(^|_)(u?id|[gu]uid)(_|$)|[a-z]id$", headers.slug(column.name))
        return bool(called) and (column.position == 0 or column.role == "record")

    columns = [column for column in file.columns if column.name not in ignored]
    choices = [
        *(column for column in columns if column.name in stated),
        *(column for column in columns if column.name.lower() == "id"),
        *(column for column in columns if column.unique and is_called_id(column)),
    ]
    if not choices:
        return None
    name = choices[0].name
    if not choices[0].unique:
        [(blank, repeated)] = fetch(connection, "unique", layout=file.layout, names=[name])[0]
        if blank or repeated:
            raise Refusal(
                f"{file.layout.origin.name}, column {name}: ids must be given and different, but "
                f"{blank:,} rows have none and {repeated:,} repeat one. Correct them, name another "
                f"column with --id, or number the rows with --ignore {shlex.quote(name)}."
            )
    return name


def _leading_key(file: Profile, taken: set[str]) -> str | None:
    """The first column, if it is a key that is no evidence and more than a row number."""
    first = file.columns[0]
    counts_rows = first.integers == 1 and is_row_number(first, file.layout.rows)
    return first.name if first.unique and first.name not in taken and not counts_rows else None


def _unused(file: Profile, record_id: str | None, ignored: list[str]) -> dict[str, str]:
    reasons = {column.name: unusable(column, file.layout.rows) for column in file.columns}
    reasons |= dict.fromkeys(ignored, "ignored on request")
    if record_id:
        reasons[record_id] = "a record id"
    return {name: reason for name, reason in reasons.items() if reason}


def _check_day_numbers(
    profiles: list[Profile], fields: list[list[Field]], matches: list[Match]
) -> None:
    """Refuse to lose a date because one file counts days, from a start that only it knows."""
    paired_columns = {
        column for match in matches for each in match.fields for column in each.columns
    }
    spare = [[each for each in side if each.columns[0] not in paired_columns] for side in fields]
    for file, own, other in zip(profiles, spare, spare[::-1], strict=True):
        for field in own:
            column = field.columns[0]
            counts_days = column.integers > 0.9 and column.usual_length == 5
            if (
                counts_days
                and field.role in ("birth", "date")
                and any(each.kind == "date" and each.role == field.role for each in other)
            ):
                raise Refusal(
                    f"{file.layout.origin.name}, column {column.name}: it holds numbers, where the "
                    "other file has dates. Format the column as dates and save the file again, or "
                    f"give --ignore {shlex.quote(column.name)}."
                )


def _attributes(matches: list[Match]) -> dict[str, Match]:
    attributes: dict[str, Match] = {}
    for match in sorted(matches, key=lambda each: (KINDS.index(each.kind), each.header.lower())):
        attributes[_new_name(match.header, match.kind, attributes)] = match
    return attributes


def _new_name(text: str, otherwise: str, taken: Collection[str]) -> str:
    base = headers.slug(text)
    base = (base if base[:1].isalpha() else f"{otherwise}_{base}")[:_MAX_NAME].rstrip("_")
    names = (base, *(f"{base}_{n}" for n in range(2, len(taken) + 2)))
    return next(name for name in names if name not in taken)


def _check(attributes: dict[str, Match], profiles: list[Profile]) -> None:
    if not attributes:
        listed = "; ".join(
            f"{each.layout.origin.name} has {', '.join(each.layout.names[:12])}"
            for each in profiles
        )
        raise Refusal(
            f"There is nothing to compare: {listed}. Records need columns that describe them, "
            "such as names and dates, and in two files these need like names or like values."
        )
    for match in attributes.values():
        for file, field in zip(profiles, match.fields, strict=True):
            if field.ambiguous:
                raise _ambiguous(file, field)


def _ambiguous(file: Profile, field: Field) -> Refusal:
    year = "%y" if "%y" in field.formats[0] else "%Y"
    gap = "/" if "-" in field.formats[0] else ""
    return Refusal(
        f"{file.layout.origin.name}, column {field.header}: day and month cannot be told apart. "
        f"Give --date-format %d{gap}%m{gap}{year} if the day comes first, or "
        f"--date-format %m{gap}%d{gap}{year} if the month does."
    )


def _content(
    pair: str, sources: list[InferredSource], attributes: dict[str, Match], hints: Hints
) -> dict[str, Any]:
    described = {}
    for side, source in enumerate(sources):
        settings = {
            "file": str(source.profile.layout.origin),
            "encoding": hints.encoding,
            "sheet": hints.sheet,
            "id": source.id,
            "duplicates": len(sources) == 1,
            "missing": list(source.profile.placeholders),
            "columns": {name: column_settings(match, side) for name, match in attributes.items()},
        }
        described[source.name] = {key: value for key, value in settings.items() if value}
    return {
        "format": 1,
        "attributes": attribute_settings(attributes),
        "sources": described,
        "pairs": {pair: {"left": sources[0].name, "right": sources[-1].name}},
    }
