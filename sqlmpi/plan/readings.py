"""How each attribute of a source is read from its columns, and which are looked up together."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from sqlmpi.db.folding import fold
from sqlmpi.db.render import Renderer
from sqlmpi.errors import Refusal
from sqlmpi.plan.sources import SourcePlan
from sqlmpi.project import Project
from sqlmpi.project.attributes import Attribute
from sqlmpi.project.sources import Column

DIGEST_LENGTH = 64  # of SHA-256 in hexadecimal


@dataclass(frozen=True)
class Reading:
    """One attribute in one source."""

    source: str
    name: str
    attribute: Attribute
    column: Column
    type: Any
    origin: tuple[str, ...]  # its columns, as the project spells them
    inputs: tuple[str, ...]  # the same, as the source's input names them
    parts: tuple[str, ...]  # SQL for the texts that are joined
    sentinels: tuple[str, ...]
    sole_column: str | None  # SQL for its one column, if a digest in it needs no recoding
    year: int  # the latest that a year of two digits can be

    def __str__(self) -> str:
        return f"{self.source}.{self.name}"

    @property
    def nested(self) -> bool:
        return hasattr(self.type, "nested")

    @property
    def between(self) -> str:
        if self.column.join is not None:
            return self.column.join
        return "" if self.nested else " "

    @property
    def early_word(self) -> int:
        """The word that may be cut out before cleaning: 1, -1 for the last, or 0 for none."""
        whole = self.attribute.stop_words or self.attribute.separator
        return 0 if whole else {"first": 1, "last": -1}.get(self.column.part or "", 0)

    @property
    def changes(self) -> list[tuple[str, str]]:
        """Abbreviations and stop words, with each word to be replaced between braces."""
        changes: dict[str, str] = {}
        for holder in (self.attribute, self.type):
            dropped = dict.fromkeys(getattr(holder, "stop_words", ()), "")
            for old, new in (getattr(holder, "abbreviations", {}) | dropped).items():
                changes.setdefault("{" + fold(old).replace(" ", "}{") + "}", f" {fold(new)} ")
        return list(changes.items())


@dataclass(frozen=True)
class Lookup:
    """The attributes whose codes a record finds in one join."""

    readings: tuple[Reading, ...]
    name_columns: tuple[str, ...]  # if people may repeat: what tells how many share a spelling

    @property
    def source(self) -> str:
        return self.readings[0].source

    @property
    def name(self) -> str:
        return f"{self.readings[0].name}_of"

    @property
    def key(self) -> str:
        """The column that a record finds its spelling by."""
        return f"{self.readings[0].name}_key"

    @property
    def columns(self) -> tuple[str, ...]:
        return _inputs(self.readings)

    @property
    def plain(self) -> bool:
        """Whether it is one attribute, which is one column."""
        return not self.readings[1:] and self.readings[0].parts == self.columns[:1] == self.columns


def reading_of(source: SourcePlan, name: str, project: Project, renderer: Renderer) -> Reading:
    attribute, column = project.attributes[name], source.spec.columns[name]
    kind = renderer.plugin("types", attribute.type)
    if attribute.separator and (attribute.type == "identifier" or hasattr(kind, "as_number")):
        raise Refusal(f"Attribute {name}: a {attribute.type} is one value. Remove its `separator`.")
    if column.age_on and attribute.type != "age":
        raise Refusal(f"Attribute {name} is read with `age_on`. Give it the type age.")
    inputs = tuple(source.columns[each] for each in source.origin(name))
    parts = (source.sql(column.sql, renderer),) if column.sql else inputs
    declared = source.spec.missing + attribute.missing + column.missing
    sentinels, sole_column = sentinels_of(declared), None
    if attribute.type == "identifier":
        texts = parts if column.sql else tuple(_as_text(each, source, renderer) for each in parts)
        recoded = column.values or any(len(each) >= DIGEST_LENGTH for each in sentinels)
        sole_column = None if recoded or column.width or texts[1:] else texts[0]
        # On every row, taking out all spaces is quicker than trimming.
        parts = tuple(map(renderer.macros("normalise/_identifier.sql").unspaced, texts))
        sentinels = sentinels_of(each.replace(" ", "") for each in sentinels)
    return Reading(
        source=source.name,
        name=name,
        attribute=attribute,
        column=column,
        type=kind,
        origin=source.origin(name),
        inputs=inputs,
        parts=parts,
        sentinels=sentinels,
        sole_column=sole_column,
        year=source.year or datetime.date.today().year,
    )


def lookups_of(source: SourcePlan, project: Project, renderer: Renderer) -> list[Lookup]:
    """Attributes of the same columns go together, and so do categories, which have few values."""
    readings = [reading_of(source, name, project, renderer) for name in source.attributes]
    names = _inputs(each for each in readings if each.attribute.type in ("name", "organisation"))
    grouped: dict[tuple[str, ...], list[Reading]] = {}
    for each in readings:
        grouped.setdefault(() if each.attribute.type == "category" else each.inputs, []).append(
            each
        )
    lookups = []
    for group in grouped.values():
        counted = source.repeats and any(hasattr(each.type, "seldom_shared") for each in group)
        lookups.append(Lookup(tuple(group), names if counted else ()))
    return lookups


def _inputs(readings: Iterable[Reading]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name for each in readings for name in each.inputs))


def _as_text(column: str, source: SourcePlan, renderer: Renderer) -> str:
    """An id, and all that a bridge gives, is text already."""
    return column if column == "id" or not source.linked else str(renderer.db.text(column))


def sentinels_of(declared: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, (each.strip().upper() for each in declared))))
