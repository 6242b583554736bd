"""Data frames as files, which is how the workflows take records."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, TypeAlias, cast

import pyarrow as pa
import pyarrow.parquet as pq

from sqlmpi.errors import Refusal

if TYPE_CHECKING:
    import pandas


class ArrowStream(Protocol):
    """A pandas or Polars data frame, an Arrow table, or anything else that exports Arrow."""

    def __arrow_c_stream__(self, requested_schema: object = None) -> object: ...


File: TypeAlias = str | os.PathLike[str]
Records: TypeAlias = File | ArrowStream


def as_file(records: Records, spare: Path) -> Path:
    if isinstance(records, str | os.PathLike):
        return Path(records)
    try:
        pq.write_table(_as_table(records), spare)
    except (pa.ArrowException, UnicodeError) as error:
        raise Refusal(
            f"The {spare.stem} table has a column that cannot be read ({type(error).__name__}). "
            "Keep columns of text, numbers, dates and lists of those."
        ) from None
    return spare


def _as_table(records: ArrowStream) -> pa.Table:
    library = type(records).__module__.split(".")[0]
    if library == "pandas" and hasattr(records, "columns"):
        table = _from_pandas(cast("pandas.DataFrame", records))
    elif library == "polars" and hasattr(records, "to_arrow") and hasattr(records, "columns"):
        table = records.to_arrow()  # its stream has string views, which older Arrow cannot save
    elif library not in ("pandas", "polars") and hasattr(records, "__arrow_c_stream__"):
        table = pa.table(records)
    else:
        raise Refusal(
            f"Cannot read a {type(records).__name__}. Give a file's path, a pandas or Polars "
            "DataFrame, or an Arrow table."
        )
    return table


def _from_pandas(frame: pandas.DataFrame) -> pa.Table:
    """A named index is a column like any other."""
    if all(name and name not in frame.columns for name in frame.index.names):
        frame = frame.reset_index()
    names = [str(name) for name in frame.columns]
    return pa.table([_array(column) for _, column in frame.items()], names=names)


def _array(column: pandas.Series) -> pa.Array:
    """Values of mixed types become their texts."""
    if hasattr(column, "sparse"):
        column = column.sparse.to_dense()
    try:
        return pa.array(column, from_pandas=True)
    except (pa.ArrowException, OverflowError, TypeError):
        values = zip(column, column.isna(), strict=True)
        return pa.array([None if absent else _text(each) for each, absent in values], pa.string())


def _text(value: object) -> str:
    if isinstance(value, list | tuple):
        return "; ".join(map(_text, value))
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return value.decode(errors="replace") if isinstance(value, bytes) else str(value)
