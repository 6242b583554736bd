from pathlib import Path
from typing import Annotated

import typer

from sqlmpi.cli import bare_files as b
from sqlmpi.cli import options as o


def link(
    first: b.FirstFile,
    out: Annotated[Path, typer.Option(help="The links or entities: .csv or .parquet.")],
    second: b.SecondFile = None,
    labels: b.LabelsOption = None,
    side_by_side: Annotated[
        Path | None, typer.Option(help="Also write the linked records, to read: .xlsx or .csv.")
    ] = None,
    report: Annotated[
        Path | None, typer.Option(help="Also write a report on the quality of the links: .html.")
    ] = None,
    ids: b.IdOption = None,
    ignore: b.IgnoreOption = None,
    date_format: b.DateFormatOption = None,
    encoding: b.EncodingOption = None,
    sheet: b.SheetOption = None,
    memory: o.MemoryOption = None,
) -> None:
    """Link two files, or find the duplicates in one, with no project file and no labels."""
    from sqlmpi.cli.progress import Lines
    from sqlmpi.db.private import new_private_file
    from sqlmpi.files.output import PAGE_SUFFIXES, RESULT_SUFFIXES, SHEET_SUFFIXES, check_target
    from sqlmpi.workflows.bare_files import link_files
    from sqlmpi.workflows.side_by_side import write_side_by_side

    paths = [path for path in (first, second) if path]
    inputs = [*paths, labels] if labels else paths
    check_target(out, RESULT_SUFFIXES, inputs)
    if report:
        check_target(report, PAGE_SUFFIXES, inputs)
    outs = [out]
    if side_by_side:
        check_target(side_by_side, SHEET_SUFFIXES, [*inputs, out])
        outs.append(new_private_file(".parquet"))
    inference = b.infer_aloud(paths, ids, ignore, date_format, encoding, sheet)
    lines = link_files(inference, outs, Lines(), labels, memory, report)
    if side_by_side:
        write_side_by_side(inference, outs[-1], side_by_side)
    print("\n".join(lines))
