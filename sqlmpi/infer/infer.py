"""A project for files or tables that come with no description."""

import copy
import re
import shlex
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from pathlib import Path
from typing import Any

from sqlmpi.errors import Refusal
from sqlmpi.files.header import slug
from sqlmpi.files.layout import sniff
from sqlmpi.files.statements import connect
from sqlmpi.infer import dates, headers
from sqlmpi.infer.columns import Column, Connection, Profile, fetch, profile
from sqlmpi.infer.fields import Field, fields_of, is_row_number, unusable
from sqlmpi.infer.handles import with_handles
from sqlmpi.infer.kept import Kept, KeptField
from sqlmpi.infer.kinds import KINDS
from sqlmpi.infer.match import Match
from sqlmpi.infer.model_numbers import model_number
from sqlmpi.infer.newborns import with_unnamed
from sqlmpi.infer.pairing import pair_files
from sqlmpi.infer.selection import generation, select
from sqlmpi.infer.settings import attribute_settings, column_settings

MAX_FILES = 50
_MAX_NAME = 18


@dataclass(frozen=True)
class Hints:
    """What the user can say where a file leaves doubt. Each holds for all the files."""

    ids: Sequence[str] = ()
    ignore: Sequence[str] = ()
    date_formats: Sequence[str] = ()
    encoding: str | None = None
    sheet: str | None = None
    kept: Kept | None = None  # the attributes of a model that is used again
    lasting: bool = False  # the project is kept, and its verdicts need ids that outlast a file


@dataclass(frozen=True)
class TableSample:
    """A file that holds a share of the rows of a database's table."""

    table: str
    path: Path
    share: float


@dataclass(frozen=True)
class InferredSource:
    name: str  # in the project
    label: str  # in results and labels: the file's stem
    table: str | None
    profile: Profile
    id: str | None
    duplicates: bool
    unused: dict[str, str]  # column -> the reason

    @property
    def title(self) -> str:
        return self.table or self.profile.layout.origin.name

    @property
    def left_out(self) -> list[str]:
        return [
            f"not compared ({reason}): "
            + ", ".join(name for name, why in self.unused.items() if why == reason)
            for reason in dict.fromkeys(self.unused.values())
        ]


@dataclass(frozen=True)
class Inference:
    content: dict[str, Any]  # in the shape of sqlmpi.toml
    sources: tuple[InferredSource, ...]
    attributes: dict[str, Match]

    @property
    def pair(self) -> str:
        return str(next(iter(self.content["pairs"])))

    @property
    def labels(self) -> list[str]:
        return [source.label for source in self.sources]

    @property
    def stacked(self) -> bool:
        """Whether `link` takes all its files for one."""
        return len(self.sources) > 2

    def without(self, names: Collection[str]) -> "Inference":
        content = copy.deepcopy(self.content)
        for name in names:
            del content["attributes"][name]
            for source in content["sources"].values():
                source["columns"].pop(name, None)
        for settings in content["attributes"].values():
            if isinstance(settings, dict) and settings.get("swaps_with") in names:
                del settings["swaps_with"]
        left = {name: match for name, match in self.attributes.items() if name not in names}
        return Inference(content, self.sources, left)

    def to_keep(self, pair: str) -> Kept:
        files = [
            {
                name: KeptField.of(match.by_file[side])
                for name, match in self.attributes.items()
                if side in match.by_file
            }
            for side in range(len(self.sources))
        ]
        return Kept(pair, self.content["attributes"], files)

    def type_of(self, attribute: str) -> str:
        settings = self.content["attributes"][attribute]
        return str(settings if isinstance(settings, str) else settings["type"])


def infer(inputs: Sequence[Path | TableSample], hints: Hints | None = None) -> Inference:
    hints = hints or Hints()
    if len(inputs) > MAX_FILES:
        raise Refusal(f"The limit is {MAX_FILES} files. Join those that have the same columns.")
    paths = [each if isinstance(each, Path) else each.path for each in inputs]
    layouts = [sniff(path, hints.encoding, hints.sheet) for path in paths]
    names = [name for layout in layouts for name in layout.names]
    ids, ignored = _resolved("--id", hints.ids, names), _resolved("--ignore", hints.ignore, names)
    stated = tuple(map(dates.stated_format, hints.date_formats))
    with connect() as connection:
        files = [
            replace(profile(connection, side, layout, stated), share=getattr(given, "share", 1))
            for side, (layout, given) in enumerate(zip(layouts, inputs, strict=True))
        ]
        named_ids = [_named_id(connection, each, ids, ignored) for each in files]
        unused = [_unused(*each, ignored) for each in zip(files, named_ids, strict=True)]
        usable = [[c for c in file.columns if c.name not in unused[file.side]] for file in files]
        pairing = pair_files(connection, files, list(map(fields_of, usable)))
        matches, rejected = select(pairing.matches)
        matches = with_handles(connection, with_unnamed(connection, matches))
    for match, reason in rejected:
        for side, field in match.by_file.items():
            unused[side] |= dict.fromkeys((column.name for column in field.columns), reason)
    if hints.kept:
        matches += [match for match, _ in rejected]
    derived = generation(matches, usable, bool(hints.kept)) + model_number(matches)
    attributes = _attributes(matches + derived)
    if hints.kept:
        attributes = _as_before(hints.kept, attributes, files)
    _check(attributes, files)

    sources: list[InferredSource] = []
    for side, (file, given) in enumerate(zip(files, inputs, strict=True)):
        fields = [match.by_file[side] for match in attributes.values() if side in match.by_file]
        used = {column.name for field in fields for column in field.reads}
        record_id = named_ids[side] or _spare_key(file, used | set(ignored))
        if hints.lasting and not record_id:
            keys = (column.name for column in file.columns if column.unique)
            record_id = next(
                (name for name in keys if name not in ignored and name not in unused[side]), None
            )
        reasons = {
            column.name: unused[side].get(column.name) or "no counterpart"
            for column in file.columns
            if column.name not in used and column.name != record_id
        }
        table = given.table if isinstance(given, TableSample) else None
        label = table or Path(file.layout.origin.name.removesuffix(".gz")).stem
        name = _new_name(label, "file", [source.name for source in sources])
        duplicates = side in pairing.duplicated
        sources.append(InferredSource(name, label, table, file, record_id, duplicates, reasons))
    return Inference(_content(sources, attributes, hints), tuple(sources), attributes)


def _resolved(option: str, wanted: Sequence[str], names: list[str]) -> list[str]:
    for name in wanted:
        if name.casefold() not in map(str.casefold, names):
            raise Refusal(
                f"{option}: there is no column {name!r}. Choose from: "
                f"{', '.join(dict.fromkeys(names))}."
            )
    return [name for each in wanted for name in names if name.casefold() == each.casefold()]


def _named_id(
    connection: Connection, file: Profile, stated: list[str], ignored: list[str]
) -> str | None:
    """The stated column, or `id`, or a key whose name says that it identifies the record."""

    def is_called_id(column: Column) -> bool:
        called = re.search(r"(^|_)(u?id|[gu]uid)(_|$)|[a-z]id$", slug(column.name))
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
        positions = [choices[0].position]
        [(blank, repeated)] = fetch(connection, "unique", layout=file.layout, positions=positions)[
            0
        ]
        if blank or repeated:
            raise Refusal(
                f"{file.layout.origin.name}, column {name}: ids must be given and different, but "
                f"{blank:,} rows have none and {repeated:,} repeat one. Correct them, name another "
                f"column with --id, or number the rows with --ignore {shlex.quote(name)}."
            )
    return name


def _spare_key(file: Profile, taken: set[str]) -> str | None:
    """A key that is no evidence: the first column, or one that is named as a reference."""
    for column in file.columns:
        counts_rows = column.integers == 1 and is_row_number(column, file.layout.rows)
        leads = column.position == 0 and not counts_rows
        if column.unique and column.name not in taken and (leads or headers.refers(column.name)):
            return column.name
    return None


def _unused(file: Profile, record_id: str | None, ignored: list[str]) -> dict[str, str]:
    reasons = {column.name: unusable(column, file.layout.rows) for column in file.columns}
    reasons |= dict.fromkeys(ignored, "ignored on request")
    if record_id:
        reasons[record_id] = "a record id"
    return {name: reason for name, reason in reasons.items() if reason}


def _attributes(matches: list[Match]) -> dict[str, Match]:
    def place(match: Match) -> tuple[int, int, str]:
        roles = (*headers.NAME_ROLES[::2], match.role)  # the given name, then the surname
        order = roles.index(match.role) + 3 * (match.kind == "name" and not match.tells_apart)
        return KINDS.index(match.kind), order, match.named.header.lower()

    attributes: dict[str, Match] = {}
    for match in sorted(matches, key=place):
        attributes[_new_name(match.named.header, match.kind, attributes)] = match
    return attributes


def _as_before(kept: Kept, inferred: dict[str, Match], files: list[Profile]) -> dict[str, Match]:
    """The model's pairings. What was learned of one gives way to what these files bear out."""
    attributes = kept.matches(files) or inferred
    for name, match in inferred.items():
        if match.borne_out and name in attributes and match.by_file == attributes[name].by_file:
            attributes[name] = match
    if absent := [name for name in kept.attributes if name not in attributes]:
        raise Refusal(
            f"The model compares {', '.join(absent)}, which these files do not have in common. "
            "Name their columns as in the files that it was trained on, or give another --models."
        )
    return {name: attributes[name] for name in kept.attributes}


def _new_name(text: str, otherwise: str, taken: Collection[str]) -> str:
    base = slug(text)
    usable = base[:1].isalpha() and not re.match(r"(tmp0?|sqlmpi)(_|$)", base)
    base = (base if usable else f"{otherwise}_{base}")[:_MAX_NAME].rstrip("_")
    names = (base, *(f"{base}_{n}" for n in range(2, len(taken) + 2)))
    return next(name for name in names if name not in taken)


def _check(attributes: dict[str, Match], files: list[Profile]) -> None:
    compared = {side for match in attributes.values() for side in match.by_file}
    if strangers := [file.layout for file in files if file.side not in compared]:
        listed = "; ".join(
            f"{each.origin.name} has {', '.join(each.names[:12])}" for each in strangers
        )
        raise Refusal(
            f"There is nothing to compare: {listed}. Records need columns that describe them, "
            "such as names and dates, and in two files these need like names or like values."
        )
    for match in attributes.values():
        for side, field in match.by_file.items():
            if field.ambiguous:
                raise _ambiguous(files[side], field)


def _ambiguous(file: Profile, field: Field) -> Refusal:
    year = "%y" if "%y" in field.formats[0] else "%Y"
    gap = "/" if "-" in field.formats[0] else ""
    return Refusal(
        f"{file.layout.origin.name}, column {field.header}: day and month cannot be told apart. "
        f"Give --date-format %d{gap}%m{gap}{year} if the day comes first, or "
        f"--date-format %m{gap}%d{gap}{year} if the month does."
    )


def _content(
    sources: list[InferredSource], attributes: dict[str, Match], hints: Hints
) -> dict[str, Any]:
    described: dict[str, dict[str, Any]] = {}
    for side, source in enumerate(sources):
        settings = {
            "file": None if source.table else str(source.profile.layout.origin),
            "table": source.table,
            "encoding": hints.encoding,
            "sheet": hints.sheet,
            "id": source.id,
            "duplicates": source.duplicates,
            "columns": {
                name: column_settings(match, side)
                for name, match in attributes.items()
                if side in match.by_file
            },
        }
        described[source.name] = {key: value for key, value in settings.items() if value}
    pairs = {
        f"{left}_{right}": {"left": left, "right": right}
        for left, right in combinations(described, 2)
        if described[left]["columns"].keys() & described[right]["columns"].keys()
    }
    only = sources[0].name
    return {
        "format": 1,
        "attributes": hints.kept.attributes if hints.kept else attribute_settings(attributes),
        "sources": described,
        "pairs": pairs or {f"{only}_self": {"left": only, "right": only}},
    }
