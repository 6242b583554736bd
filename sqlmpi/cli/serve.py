import getpass
from pathlib import Path
from typing import Annotated

import typer

from sqlmpi.cli import options as o


def serve(
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="By default 8750, or any that is free.")
    ] = None,
    reviewer: o.ReviewerOption = None,
    out: Annotated[
        Path | None,
        typer.Option(
            file_okay=False,
            help="The folder of make's files, which Run writes again; by default out.",
        ),
    ] = None,
    data: o.DataOption = None,
    year: o.YearOption = None,
    db: o.DbOption = o.DATABASE,
    models: o.ModelsOption = None,
    memory: o.MemoryOption = None,
    project: o.ProjectOption = o.PROJECT,
) -> None:
    """Open a dashboard on this machine: results, runs, the report, and review of doubtful pairs."""
    from sqlmpi.web.jobs import Jobs
    from sqlmpi.web.mirror import Mirror
    from sqlmpi.web.server import serve_until_stopped

    mirror = Mirror(lambda: o.make_setup(project, data, models, year), project, db, memory)
    options = {"project": project, "data": data, "models": models, "memory": memory}
    given = {name: str(value) for name, value in options.items() if value}
    jobs = Jobs(mirror, given, out or project.parent / "out")
    serve_until_stopped(mirror, jobs, reviewer or getpass.getuser(), port)
