"""Reading a database's recorded runs, and approving what stopped one."""

import contextlib
from collections.abc import Iterator

from sqlmpi.db.engines import connect, is_server
from sqlmpi.db.render import Renderer
from sqlmpi.db.script import Script
from sqlmpi.db.session import Session
from sqlmpi.db.storage import Storage
from sqlmpi.plan.approval import Approval
from sqlmpi.report.history import History, Json
from sqlmpi.report.report import build_report
from sqlmpi.steps import gates
from sqlmpi.workflows.printing import printed


def read_report(db: str, storage: Storage | None, pair: str | None, run: int | None) -> Json:
    with _session(db, storage, read_only=True) as session:
        return build_report(History(session), pair, run)


def approve(
    db: str, storage: Storage | None, approval: Approval, subject: str | None, run: int | None
) -> list[Json]:
    """Returns all the failed findings of the run, with their approvals."""
    if not is_server(db):
        connect(db, read_only=True).close()  # refuses, where writing would make an empty database
    with _session(db, storage, read_only=False) as session:
        history = History(session)
        history.require_runs()
        gates.approve(session.script, approval, subject, run)
        meant = session.ask("gates/meant.sql", approval=approval, subject=subject, run=run)
        findings = history.whole(int(meant.dicts()[0]["run"])).findings or []
    return [each for each in findings if each["outcome"] == "failed"]


def approval_script(
    dialect: str, storage: Storage | None, approval: Approval, subject: str | None, run: int | None
) -> str:
    script = Script(Renderer(dialect, storage))
    script.section("Approve")
    gates.approve(script, approval, subject, run)
    return printed(script.renderer, "approve failed gates", script.take())


@contextlib.contextmanager
def _session(db: str, storage: Storage | None, read_only: bool) -> Iterator[Session]:
    with (
        contextlib.closing(connect(db, read_only=read_only)) as engine,
        Session(engine, Renderer(engine.dialect, storage)) as session,
    ):
        yield session
