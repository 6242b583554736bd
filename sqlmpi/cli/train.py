from pathlib import Path
from typing import Annotated

import typer

from sqlmpi.cli import options as o
from sqlmpi.errors import Refusal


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
    project: o.ProjectOption = o.PROJECT,
) -> None:
    """Train a pair's model, and write it to MODELS/PAIR/."""
    from sqlmpi.cli.progress import Lines
    from sqlmpi.report.summary import model_lines

    setup = o.make_setup(project, data, models, year)
    if counts:
        from sqlmpi.workflows.spool import Replay

        model = Replay(setup, pair, counts, Lines()).fit()
    else:
        with o.open_job(setup, [pair], db, memory) as job:
            job.run_to("identify")
            if empty := job.empty_sides(job.plan.pairs[pair]):
                raise Refusal(f"Source {empty[0]} has no record to learn from. Check --data.")
            model = job.train(job.plan.pairs[pair])
    print("\n".join([*model_lines(model), f"Wrote {setup.models}/{pair}/."]))
