"""The arguments and options of the commands that take files in place of a project."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from sqlmpi.infer.infer import Inference

Files = Annotated[
    list[Path], typer.Argument(metavar="A [B ...]", help="CSV, TSV, Parquet or xlsx files.")
]
FirstFile = Annotated[Path, typer.Argument(metavar="A", help="A CSV, TSV, Parquet or xlsx file.")]
SecondFile = Annotated[
    Path | None, typer.Argument(metavar="[B]", help="Another; without it, A is deduplicated.")
]
LabelsOption = Annotated[
    Path | None,
    typer.Option("--labels", help="Known answers: source, id, entity or left_id, right_id, match."),
]
IdOption = Annotated[
    list[str] | None, typer.Option("--id", help="The column of record ids. May be repeated.")
]
IgnoreOption = Annotated[
    list[str] | None, typer.Option("--ignore", help="A column not to compare. May be repeated.")
]
DateFormatOption = Annotated[
    list[str] | None,
    typer.Option("--date-format", help="Such as %d/%m/%Y, where the order is in doubt."),
]
EncodingOption = Annotated[
    str | None, typer.Option("--encoding", help="If not UTF-8, UTF-16 or Windows-1252.")
]
SheetOption = Annotated[
    str | None, typer.Option("--sheet", help="A workbook's sheet; by default, the longest.")
]


def infer_aloud(
    paths: list[Path],
    ids: list[str] | None = None,
    ignore: list[str] | None = None,
    date_formats: list[str] | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
) -> Inference:
    """Infer a project, and say what was inferred."""
    from sqlmpi.infer.infer import Hints, infer
    from sqlmpi.report.inference import describe

    inference = infer(paths, Hints(ids or (), ignore or (), date_formats or (), encoding, sheet))
    print(describe(inference), file=sys.stderr)
    return inference
