from pathlib import Path
from typing import Annotated

import typer

from sqlmpi.cli import bare_files as b
from sqlmpi.cli import options as o


def link(
    files: b.Files,
    out: Annotated[Path, typer.Option(help="The links or entities: .csv or .parquet.")],
    labels: b.LabelsOption = None,
    review: Annotated[
        Path | None, typer.Option(help="Also write the doubtful pairs and ties: .csv or .parquet.")
    ] = None,
    side_by_side: Annotated[
        Path | None, typer.Option(help="Also write the linked records, to read: .xlsx or .csv.")
    ] = None,
    report: Annotated[
        Path | None, typer.Option(help="Also write a report on the quality of the links: .html.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print that report as JSON.")] = False,
    models: Annotated[
        Path | None,
        typer.Option(help="A folder that keeps the model, to use it again.", file_okay=False),
    ] = None,
    ids: b.IdOption = None,
    ignore: b.IgnoreOption = None,
    date_format: b.DateFormatOption = None,
    encoding: b.EncodingOption = None,
    sheet: b.SheetOption = None,
    memory: o.MemoryOption = None,
) -> None:
    """Link files, or find the duplicates in one, with no project file and no labels."""
    import json

    from sqlmpi.cli.progress import Lines
    from sqlmpi.infer.infer import Hints
    from sqlmpi.workflows.bare_files import Outputs, link_files

    hints = Hints(ids or (), ignore or (), date_format or (), encoding, sheet)
    outputs, progress = Outputs([out], review, side_by_side, report, as_json), Lines()
    outcome = link_files(files, hints, outputs, progress, labels, models, memory)
    progress.finish()
    summary = "\n".join(outcome.summary)
    if as_json:
        progress.note(summary)
    print(json.dumps(outcome.report, indent=2) if as_json else summary)
