"""[attributes]: the schema that all sources are mapped to."""

from typing import Any, Literal, Self

from pydantic import PositiveInt, model_validator

from sqlmpi.project.base import Name, Section, Text, Texts


class SimilarPairs(Section):
    """A file or table in which each row has two values that are alike."""

    file: str | None = None
    table: str | None = None
    columns: tuple[str, str]

    @model_validator(mode="after")
    def _is_somewhere(self) -> Self:
        if not self.file and not self.table:
            raise ValueError("give its `file`, its `table` or both")
        return self


class Attribute(Section):
    """`type` names a file of templates/types/, which brings the defaults."""

    type: Name
    levels: tuple[PositiveInt, ...] = ()
    swaps_with: Name | None = None
    compare: Texts | None = None
    missing: Texts = ()
    abbreviations: dict[str, Text] = {}
    stop_words: Texts = ()
    placeholders: bool = True  # whether they are looked for
    separator: Texts = ()  # between several values in one cell
    stands_for: Name | None = None  # the type of a `hashed` attribute's clear values
    nicknames: bool = False
    rarity: Literal["rarer", "commoner"] = "rarer"  # which of two near values counts
    title: bool = False  # it is what a thing is called, and not a description of it
    conditions: dict[Name, str] = {}  # levels of the user's own, by name
    similar: dict[Name, SimilarPairs] = {}

    @model_validator(mode="before")
    @classmethod
    def _type_alone(cls, value: Any) -> Any:
        return {"type": value} if isinstance(value, str) else value

    @model_validator(mode="after")
    def _levels_grow(self) -> Self:
        if list(self.levels) != sorted(set(self.levels)):
            raise ValueError("levels are lengths that grow, such as [2, 4, 6]")
        return self
