"""A file as an engine reads it."""

import glob
from dataclasses import dataclass
from pathlib import Path
from typing import Literal


@dataclass(frozen=True)
class Layout:
    """What a dialect's `read` needs to know of a file."""

    origin: Path
    path: Path  # the file that DuckDB reads: the origin, or a tidy copy
    kind: Literal["csv", "parquet"]
    names: tuple[str, ...]
    rows: int = 0
    separator: str = ","
    skip: int = 0  # rows above the first record, the header included
    empty_rows: int = 0
    whole: tuple[int, ...] = ()  # positions of the columns in which 12.0 is read as 12
    notes: tuple[str, ...] = ()  # what the user should be told about the reading

    @property
    def copied(self) -> bool:
        """Whether `path` is temporary, and so of no use to a script that runs later."""
        return self.path != self.origin

    @property
    def location(self) -> str:
        """The path as DuckDB wants it, which takes *, ? and [ for wildcards."""
        return glob.escape(str(self.path))
