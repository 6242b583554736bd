from pathlib import Path
from typing import Annotated

import typer

from sqlmpi.cli import options as o


def register(
    data: o.DataOption = None,
    year: o.YearOption = None,
    db: o.DbOption = o.DATABASE,
    models: o.ModelsOption = None,
    memory: o.MemoryOption = None,
    out: Annotated[
        Path | None, typer.Option(help="Write source, id and entity of the year's records.")
    ] = None,
    residents: Annotated[Path | None, typer.Option(help="Write the residents' fused rows.")] = None,
    matrix: Annotated[Path | None, typer.Option(help="Write the population matrix.")] = None,
    project: o.ProjectOption = o.PROJECT,
) -> None:
    """Link all pairs, then build the year's population register. Files are .csv or .parquet."""
    from sqlmpi.files.output import check_targets
    from sqlmpi.plan.register import NAME
    from sqlmpi.report import summary
    from sqlmpi.report.register_summary import register_lines
    from sqlmpi.workflows.register import Builder
    from sqlmpi.workflows.standby import standby

    asked = {"entities": out, "residents": residents, "matrix": matrix}
    files = {what: path for what, path in asked.items() if path}
    setup = o.make_setup(project, data, models, year)
    with standby(setup, db), o.open_job(setup, None, db, memory) as job:
        builder = Builder(job.session, job.setup, job.plan)
        sources = [*job.plan.sources.values(), builder.register.matrix]
        inputs = [each.layout.origin for each in sources if each and each.layout]
        check_targets(files.values(), inputs)
        if builder.closed:
            builder.confirm()
            lines = [
                f"register {builder.register.year}: as stored, since a later year builds on it"
            ]
            entities = builder.ids_given[builder.register.year]
        else:
            metrics = builder.build(bool(residents))
            lines = summary.source_lines(job.plan, metrics) + register_lines(metrics)
            entities = summary.total(metrics, NAME, "change", "entities")
        for what, path in files.items():
            builder.export(what, path, entities)
    print("\n".join(lines))
