"""`sqlmpi link` for a notebook: files or data frames in, an Arrow table out."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

import pyarrow as pa
import pyarrow.parquet as pq

from sqlmpi.api.frames import File, Records, as_file
from sqlmpi.db.private import private_folder
from sqlmpi.db.progress import Silent
from sqlmpi.infer.infer import Hints, InferredSource
from sqlmpi.workflows.bare_files import Outputs, link_files

if TYPE_CHECKING:
    import pandas
    import polars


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
            as_file(records, folder / f"{name}.parquet")
            for name, records in given.items()
            if records is not None
        ]
        known = None if labels is None else as_file(labels, folder / "labels.parquet")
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
