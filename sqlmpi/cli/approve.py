from typing import Annotated

import typer

from sqlmpi.cli import options as o


def approve(
    reason: Annotated[str, typer.Option(help="Why the run may go on. It is recorded.")],
    subject: Annotated[
        str | None,
        typer.Argument(metavar="[PAIR]", help="The pair, source or `register` that failed."),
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
    from sqlmpi.plan.approval import make_approval
    from sqlmpi.report.terminal import finding_lines
    from sqlmpi.workflows import monitoring

    approval, storage = make_approval(by, reason, gate or ()), o.storage_of(project)
    if script:
        print(monitoring.approval_script(script, storage, approval, subject, run), end="")
        return
    failed = monitoring.approve(db, storage, approval, subject, run)
    waiting = sum("approval" not in each for each in failed)
    ending = f"{waiting} still wait for approval." if waiting else "Run it again to publish."
    print("\n".join([*finding_lines(failed), ending]))
