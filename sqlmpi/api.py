"""`sqlmpi link` for a notebook: files or data frames in, an Arrow table out."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias, cast

import pyarrow as pa
import pyarrow.parquet as pq

from sqlmpi.db.private import private_folder
from sqlmpi.db.progress import Silent
from sqlmpi.errors import Refusal
from sqlmpi.infer.infer import Hints, InferredSource
from sqlmpi.workflows.bare_files import Outputs, link_files

if TYPE_CHECKING:
    import pandas
    import polars


class ArrowStream(Protocol):
    """A pandas or Polars data frame, an Arrow table, or anything else that exports Arrow."""

    def __arrow_c_stream__(self, requested_schema: object = None) -> object: ...


File: TypeAlias = str | os.PathLike[str]
Records: TypeAlias = File | ArrowStream


@dataclass(frozen=True, repr=False)
class Result:
    """`table` has left_id, right_id, probability and method, or source, id and entity."""

    table: pa.Table
    inferred: str  # what was compared with what
    summary: str  # counts, and any doubt about the fit
    report: dict[str, Any]  # what `sqlmpi link --json` prints

    def to_pandas(self) -> pandas.DataFrame:
        return cast("pandas.DataFrame", self.table.to_pandas())

    def to_polars(self) -> polars.DataFrame:
        import polars

        return polars.DataFrame(self.table)

    def __repr__(self) -> str:
        return f"{self.inferred}\n{self.summary}"


class _Notes(Silent):
    def __init__(self) -> None:
        self.lines: list[str] = []

    def note(self, message: str) -> None:
        self.lines.append(message)


def link(
    left: Records,
    right: Records | None = None,
    *more: Records,
    labels: Records | None = None,
    id: str | Sequence[str] = (),
    ignore: str | Sequence[str] = (),
    date_format: str | Sequence[str] = (),
    encoding: str | None = None,
    sheet: str | None = None,
    memory: str | None = None,
    models: File | None = None,
    out: File | None = None,
    review: File | None = None,
    side_by_side: File | None = None,
) -> Result:
    """Link tables, or find the duplicates in one. The options are those of `sqlmpi link`.

    Data frames are the sources `left`, `right`, `table_3`... Bad input raises `sqlmpi.Refusal`.
    """
    hints = Hints(_listed(id), _listed(ignore), _listed(date_format), encoding, sheet)
    given = {"left": left, "right": right} | {f"table_{n}": each for n, each in enumerate(more, 3)}
    notes = _Notes()
    with private_folder() as folder:
        paths = [
            _as_file(records, folder / f"{name}.parquet")
            for name, records in given.items()
            if records is not None
        ]
        known = None if labels is None else _as_file(labels, folder / "labels.parquet")
        results = [folder / "result.parquet", *filter(None, [_path(out)])]
        outputs = Outputs(results, _path(review), _path(side_by_side), report=True)
        outcome = link_files(paths, hints, outputs, notes, known, _path(models), memory)
        table = pq.read_table(results[0])
        types = [_id_type(source) for source in outcome.inference.sources]
    common = types[0] if len(set(types)) == 1 else pa.string()
    ids = (
        dict(zip(("left_id", "right_id"), types, strict=True))
        if len(paths) == 2
        else {"id": common}
    )
    for name, id_type in ids.items():
        table = table.set_column(table.column_names.index(name), name, table[name].cast(id_type))
    inferred, *remarks = notes.lines
    return Result(table, inferred, "\n".join(outcome.summary + remarks), outcome.report)


def _path(file: File | None) -> Path | None:
    return None if file is None else Path(file)


def _listed(value: str | Sequence[str]) -> Sequence[str]:
    return [value] if isinstance(value, str) else value


def _as_file(records: Records, spare: Path) -> Path:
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


def _id_type(source: InferredSource) -> pa.DataType:
    """Integer ids stay integers, so that the result joins to the table that it came from."""
    layout = source.profile.layout
    if not source.id:
        return pa.int64()
    if layout.kind == "parquet":
        own = pq.read_schema(layout.path).types[layout.names.index(source.id)]
        if pa.types.is_integer(own):
            return own
    return pa.string()
