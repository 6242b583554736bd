from pathlib import Path
from typing import Annotated

import typer

from sqlmpi.cli import options as o


def train(
    pair: o.PairArgument,
    data: o.DataOption = None,
    year: o.YearOption = None,
    db: o.DbOption = o.DATABASE,
    models: o.ModelsOption = None,
    memory: o.MemoryOption = None,
    counts: Annotated[
        Path | None,
        typer.Option(help="Use no database, but the file that `render --stage counts` spooled."),
    ] = None,
    force: Annotated[
        bool, typer.Option("--force", help="Replace a model that was trained on far more data.")
    ] = False,
    project: o.ProjectOption = o.PROJECT,
) -> None:
    """Train a pair's model, and write it to MODELS/PAIR/."""
    from sqlmpi.cli.progress import Lines
    from sqlmpi.report.summary import model_lines
    from sqlmpi.workflows import train as training
    from sqlmpi.workflows.spool import Replay

    setup = o.make_setup(project, data, models, year)
    assert setup.models
    if counts:
        model = Replay(setup, pair, counts, Lines()).fit()
    else:
        with o.open_job(setup, [pair], db, memory) as linkage:
            model = training.train(linkage.session, setup, linkage.plan)
    earlier = training.replace_model(model, setup.models, setup.renderer("duckdb"), force)
    kept = f" The model that it replaces is in {earlier}/." if earlier else ""
    print("\n".join([*model_lines(model), f"Wrote {setup.models}/{pair}/.{kept}"]))
