"""A file as an engine reads it."""

import functools
import glob
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

_USUAL = re.compile(
    r"VARCHAR|BOOLEAN|(TINY|SMALL|BIG)INT|INTEGER|FLOAT|DOUBLE|DECIMAL[^[]*|DATE|TIMESTAMP"
)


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
    types: tuple[str, ...] = ()  # of a Parquet file's columns, as DuckDB names them
    notes: tuple[str, ...] = ()  # what the user should be told about the reading

    @property
    def copied(self) -> bool:
        """Whether `path` is temporary, and so of no use to a script that runs later."""
        return self.path != self.origin

    @property
    def location(self) -> str:
        """The path as DuckDB wants it, which takes *, ? and [ for wildcards."""
        return glob.escape(str(self.path))

    @property
    def binary(self) -> list[str]:
        """The columns of bytes, which many programs write for text."""
        return [name for name, kind in zip(self.names, self.types, strict=False) if kind == "BLOB"]

    @property
    def lists(self) -> list[str]:
        typed = zip(self.names, self.types, strict=False)
        return [name for name, kind in typed if kind.endswith("]")]

    @property
    def unusual(self) -> list[str]:
        """The columns that not every engine reads alike, or at all."""
        typed = zip(self.names, self.types, strict=False)
        return [name for name, kind in typed if not _USUAL.fullmatch(kind)]

    @property
    def hadoop_location(self) -> str:
        """The path as Hadoop wants it, which has wildcards of its own."""
        return "file:" + re.sub(r"[\\*?\[\]{}]", r"\\\g<0>", self.path.as_posix())

    @functools.cached_property
    def zones(self) -> dict[str, str]:
        """Each column of instants, with the zone that the file gives for it, or else UTC."""
        if "TIMESTAMP WITH TIME ZONE" not in self.types:
            return {}
        import pyarrow.parquet

        fields = zip(self.names, pyarrow.parquet.read_schema(self.path), strict=True)
        zones = {name: getattr(field.type, "tz", None) for name, field in fields}
        return {
            name: re.sub("^(?=[-+])", "GMT", zone).replace("GMT+00:00", "UTC")
            for name, zone in zones.items()
            if zone
        }
