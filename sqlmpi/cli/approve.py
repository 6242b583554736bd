import contextlib
from typing import Annotated

import typer

from sqlmpi.cli import options as o


def approve(
    reason: Annotated[str, typer.Option(help="Why the run may go on. It is recorded.")],
    pair: Annotated[
        str | None, typer.Argument(metavar="[PAIR]", help="The pair whose last run was stopped.")
    ] = None,
    gate: Annotated[list[str] | None, typer.Option(help="Only this gate. May be repeated.")] = None,
    by: o.ByOption = None,
    run: o.RunOption = None,
    script: Annotated[
        str | None,
        typer.Option(metavar="DIALECT", help="Print the SQL, such as for oracle, and do nothing."),
    ] = None,
    db: o.DbOption = o.DATABASE,
    project: o.ProjectOption = o.PROJECT,
) -> None:
    """Approve the gates that stopped a run, so that the same run can go on."""
    from sqlmpi.db.engines import connect, is_server
    from sqlmpi.db.render import Renderer
    from sqlmpi.plan.approval import make_approval
    from sqlmpi.report.history import History
    from sqlmpi.report.terminal import finding_lines
    from sqlmpi.workflows.render import as_script

    asked = {"approval": make_approval(by, reason, gate or ()), "pair": pair, "run": run}
    storage = o.storage_of(project)
    if script:
        renderer = Renderer(script, storage)
        statements = renderer.session("approve")
        statements += renderer.render("monitor/approve.sql", "approve", **asked)
        print(as_script(renderer, statements, "approve failed gates"), end="")
        return
    if not is_server(db):
        connect(db, read_only=True).close()  # refuses, where writing would make an empty database
    with contextlib.closing(connect(db)) as engine:
        history = History(engine, storage)
        history.require_runs()
        [(number,)] = history.do("monitor/approve.sql", **asked)["run"].rows
        findings = history.whole(int(number)).findings or []
    failed = [each for each in findings if each["outcome"] == "failed"]
    waiting = sum("approval" not in each for each in failed)
    ending = f"{waiting} still wait for approval." if waiting else "Run it again to publish."
    print("\n".join([*finding_lines(failed), ending]))
