"""[pairs.*]: which sources are linked, and how."""

from typing import Annotated, Literal, Self

from pydantic import Field, PositiveInt, model_validator

from sqlmpi.project.base import Name, Section, Texts
from sqlmpi.project.blocking import Blocking

Pass = Annotated[Texts, Field(min_length=1)]


class Pair(Section):
    """With `left` equal to `right`, the source is deduplicated."""

    left: Name
    right: Name
    left_filter: str | None = None
    right_filter: str | None = None
    left_duplicates: bool | None = None
    right_duplicates: bool | None = None
    identifiers: bool = True
    through: tuple[Name, ...] | None = None
    attributes: tuple[Name, ...] | None = None
    match_keys: tuple[Pass, ...] = ()
    passes: tuple[Pass, ...] = ()
    blocking: Blocking = Field(default_factory=Blocking)
    max_block_pairs: PositiveInt = 1_000_000
    max_pairs: PositiveInt = 5_000_000_000
    method: Literal["default", "thesis"] = "default"
    borrow: Name | None = None
    folds: int = Field(default=2, ge=2, le=10)
    threshold: float = Field(default=0.65, gt=0, lt=1)
    precision: float | None = Field(default=None, gt=0, lt=1)
    review: float = Field(default=0.2, gt=0, lt=1)

    def has_duplicates(self, side: str, in_source: bool) -> bool:
        """Whether the left or right side may hold a person twice, given what its source says."""
        declared: bool | None = getattr(self, f"{side}_duplicates")
        return self.left == self.right or (in_source if declared is None else declared)

    @model_validator(mode="after")
    def _thesis_has_one_key(self) -> Self:
        if self.method == "thesis" and len(self.passes) != 1:
            raise ValueError(
                'the thesis method takes one key, such as passes = [["name", "birth"]]'
            )
        return self
