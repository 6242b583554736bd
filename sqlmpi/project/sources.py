"""[sources.*]: where a register is, and which of its columns hold which attribute."""

import datetime
from typing import Any, Literal, Self

from pydantic import Field, PositiveInt, model_validator

from sqlmpi.project.base import Name, Section, Text, Texts


class Column(Section):
    """How one attribute is read from a source's own columns."""

    origin: Texts = Field(default=(), alias="from")
    sql: str | None = None
    join: str | None = None
    part: Literal["first", "last", "given", "family"] | None = None
    format: Texts = ()
    partial: bool = False  # keep a date that lacks a part, or that no calendar has
    age_on: datetime.date | None = None
    decimal: Literal[".", ","] = "."
    width: PositiveInt | None = None
    missing: Texts = ()
    values: dict[str, Text] = {}

    @model_validator(mode="before")
    @classmethod
    def _column_alone(cls, value: Any) -> Any:
        return {"from": value} if isinstance(value, str | list) else value

    @model_validator(mode="after")
    def _one_origin(self) -> Self:
        if bool(self.origin) == bool(self.sql):
            raise ValueError("give either `from` (columns) or `sql` (an expression)")
        return self


class Source(Section):
    """`file` and `table` may hold {year}."""

    file: str | None = None
    table: str | None = None
    encoding: str | None = None
    sheet: str | None = None
    id: str | None = None
    year: PositiveInt | None = None
    year_column: str | None = None
    filter: str | None = None
    duplicates: bool = False
    missing: Texts = ()
    columns: dict[Name, Column]

    @model_validator(mode="after")
    def _is_somewhere(self) -> Self:
        if not self.file and not self.table:
            raise ValueError("give its `file`, its `table` or both")
        return self
