"""How each attribute of a source is read from its columns, and which are looked up together."""

from dataclasses import dataclass
from typing import Any

from sqlmpi.db.render import Renderer
from sqlmpi.plan.sources import SourcePlan
from sqlmpi.project import Project
from sqlmpi.project.attributes import Attribute
from sqlmpi.project.sources import Column

DIGEST_LENGTH = 32  # an identifier this long is a digest, which has no punctuation to take out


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
    def early_part(self) -> str:
        """The word that may be cut out before cleaning, which a stop word could not be."""
        return "whole" if self.attribute.stop_words else self.column.part or "whole"

    @property
    def sole_column(self) -> str | None:
        """Its one column, if a digest in it needs no recoding."""
        recoded = self.column.sql or self.column.values or self.column.width
        long_sentinel = any(len(each) >= DIGEST_LENGTH for each in self.sentinels)
        return None if recoded or long_sentinel or self.inputs[1:] else self.inputs[0]


@dataclass(frozen=True)
class Lookup:
    """The attributes whose codes a record finds in one join."""

    readings: tuple[Reading, ...]

    @property
    def source(self) -> str:
        return self.readings[0].source

    @property
    def name(self) -> str:
        return f"{self.readings[0].name}_lookup"

    @property
    def columns(self) -> list[str]:
        return list(dict.fromkeys(name for each in self.readings for name in each.inputs))


def reading_of(source: SourcePlan, name: str, project: Project, renderer: Renderer) -> Reading:
    attribute, column = project.attributes[name], source.spec.columns[name]
    inputs = tuple(source.columns[each] for each in source.origin(name))
    parts = (source.sql(column.sql, renderer),) if column.sql else inputs
    sentinels = [
        each.strip().upper() for each in source.spec.missing + attribute.missing + column.missing
    ]
    if attribute.type == "identifier":
        # It is cleaned on every row, where taking out all spaces is quicker than trimming.
        texts = parts if column.sql else map(renderer.db.text, parts)
        parts = tuple(map(renderer.macros("normalise/_identifier.sql").unspaced, texts))
        sentinels = [each.replace(" ", "") for each in sentinels]
    kind = renderer.plugin("types", attribute.type)
    distinct = tuple(dict.fromkeys(filter(None, sentinels)))
    return Reading(
        source.name, name, attribute, column, kind, source.origin(name), inputs, parts, distinct
    )


def lookups_of(source: SourcePlan, project: Project, renderer: Renderer) -> list[Lookup]:
    """Attributes of the same columns go together, and so do categories, which have few values."""
    grouped: dict[tuple[str, ...], list[Reading]] = {}
    for name in source.attributes:
        reading = reading_of(source, name, project, renderer)
        shared = () if reading.attribute.type == "category" else reading.inputs
        grouped.setdefault(shared, []).append(reading)
    return [Lookup(tuple(readings)) for readings in grouped.values()]
