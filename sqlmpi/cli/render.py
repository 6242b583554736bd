from pathlib import Path
from typing import Annotated

import typer

from sqlmpi.cli import options as o

STAGE_HELP = (
    "One stage, or register; by default, all that links the pairs. recover drops the scratch of a "
    "run that stopped. For Oracle also counts (to train without a connection), cleanup and "
    "selftest."
)


def render(
    pair: o.AnyPairArgument = None,
    dialect: Annotated[str, typer.Option(help="oracle, duckdb or spark.")] = "oracle",
    stage: Annotated[str | None, typer.Option(help=STAGE_HELP)] = None,
    models: o.ModelsOption = None,
    data: o.DataOption = None,
    year: o.YearOption = None,
    counts: Annotated[
        Path | None, typer.Option(help="With --stage counts: the file of the previous round.")
    ] = None,
    durable: Annotated[
        bool, typer.Option("--durable", help="With --stage cleanup: drop durable tables too.")
    ] = False,
    connect: Annotated[
        str | None,
        typer.Option(help="Log in as user@database first, for a pipe into sqlplus -S -L /nolog."),
    ] = None,
    project: o.ProjectOption = o.PROJECT,
) -> None:
    """Print the SQL script that does the job without Python."""
    from sqlmpi.db.storage import Storage
    from sqlmpi.project import load_project
    from sqlmpi.workflows import render as printing

    if pair == "register" and not stage and pair not in load_project(project).pairs:
        pair, stage = None, pair
    for wrong, complaint in (
        (stage in printing.ORACLE_STAGES and dialect != "oracle", f"{stage} is only for Oracle"),
        (
            stage in ("cleanup", "recover", "selftest", "register") and pair,
            f"{stage} takes no PAIR",
        ),
        (stage == "counts" and not pair, "counts needs a PAIR"),
        (counts and stage != "counts", "--counts goes with --stage counts"),
        (durable and stage != "cleanup", "--durable goes with --stage cleanup"),
    ):
        if wrong:
            raise typer.BadParameter(complaint, param_hint="--stage")
    if connect and dialect != "oracle":
        raise typer.BadParameter("it is only for Oracle", param_hint="--connect")
    if stage == "selftest":
        from sqlmpi.workflows.selftest import render_selftest

        script = render_selftest(o.storage_of(project) or Storage())
    elif stage == "recover":
        script = printing.render_recovery(load_project(project).storage, dialect)
    elif stage == "cleanup":
        script = printing.render_cleanup(load_project(project).storage, durable)
    elif stage == "register":
        script = printing.render_register(o.make_setup(project, data, models, year), dialect)
    elif stage == "counts" and pair:
        script = printing.render_counts(o.make_setup(project, data, models, year), pair, counts)
    else:
        setup = o.make_setup(project, data, models, year)
        script = printing.render_script(setup, [pair] if pair else None, dialect, stage)
    print((printing.render_login(connect) if connect else "") + script, end="")
