"""[register]: how linked records become one row for each resident."""

from typing import Annotated, Any, Self

from pydantic import Field, StringConstraints, model_validator

from sqlmpi.project.base import Name, Section, Texts
from sqlmpi.project.pairs import Pass


class Fusion(Section):
    """`strategy` names a file of templates/fusion/. Several `attributes` come from one record."""

    strategy: Name = "ranked"
    attributes: Texts = ()
    sources: Texts = ()
    by: Name | None = None
    seed: int = Field(default=1, ge=0, lt=2**31)

    @model_validator(mode="before")
    @classmethod
    def _strategy_alone(cls, value: Any) -> Any:
        return {"strategy": value} if isinstance(value, str) else value


class Rule(Section):
    """The first rule whose condition holds decides whether an entity is resident."""

    name: Annotated[str, StringConstraints(min_length=1, max_length=60)]
    when: str | None = None
    resident: bool = True


class Matrix(Section):
    """An office's own matrix. `ids` gives, for each source, the column that holds its ids."""

    file: str | None = None
    table: str | None = None
    encoding: str | None = None
    sheet: str | None = None
    entity: str | None = None
    ids: dict[Name, str] = Field(min_length=1)

    @model_validator(mode="after")
    def _is_somewhere(self) -> Self:
        if not self.file and not self.table:
            raise ValueError("give its `file`, its `table` or both")
        return self


class Register(Section):
    rank: Texts = ()
    fusion: dict[Name, Fusion] = {}
    rules: tuple[Rule, ...] = ()
    age_from: Name | None = None
    breakdowns: dict[Name, str] = {}
    labels: dict[Name, dict[str, str]] = {}  # for the dashboard: breakdown -> value -> label
    matrix: Matrix | None = None
    passes: tuple[Pass, ...] = ()
