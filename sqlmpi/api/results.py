"""What a `Project` returns where one table is not enough."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

import pyarrow as pa

TEXT, WHOLE, REAL, FLAG = pa.string(), pa.int64(), pa.float64(), pa.bool_()


def arrow(rows: Iterable[Mapping[str, Any]], /, **columns: pa.DataType) -> pa.Table:
    """With no rows, it still has its columns."""
    return pa.Table.from_pylist(list(rows), pa.schema(columns))


@dataclass(frozen=True)
class Comparison:
    """`table` has the links, or the records, that changed."""

    counts: dict[str, int]
    table: pa.Table = field(repr=False)


@dataclass(frozen=True)
class Entity:
    entity: int
    resident: bool
    decided_by: str | None  # the residence rule
    golden: dict[str, str | None]
    golden_sources: dict[str, str | None]
    records: pa.Table = field(repr=False)  # a row for each record and year
    links: pa.Table = field(repr=False)
    history: pa.Table = field(repr=False)


@dataclass(frozen=True)
class Explanation:
    together: bool
    entities: tuple[int, int]
    reasons: list[str]
    weight: float | None
    comparison: pa.Table = field(repr=False)


@dataclass(frozen=True)
class Outcome:
    """`correction` is the number that `Project.undo` takes."""

    correction: int
    entity: int | None
    lines: list[str]


@dataclass(frozen=True)
class Preview:
    """A change that has not been made. `lines` say what it would do."""

    action: str
    lines: list[str]
    _apply: Callable[[str, str | None], Outcome] = field(repr=False)

    def apply(self, reason: str, by: str | None = None) -> Outcome:
        """Makes the change, unless it would no longer do what `lines` say."""
        return self._apply(reason, by)

    def __str__(self) -> str:
        return "\n".join(self.lines)
