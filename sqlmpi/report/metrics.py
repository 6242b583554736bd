"""The figures of the run under way."""

from sqlmpi.db.session import Session

# (subject, stage, item, measure) -> amount
Metrics = dict[tuple[str, str, str, str], float]


def read_metrics(session: Session) -> Metrics:
    rows = session.ask("run/metrics_so_far.sql").rows
    if session.script.tmp("run") in session.script.scratch:
        rows = [*rows, *session.ask("report/let_pass.sql").rows]
    return {(subject, stage, item, measure): n for subject, stage, item, measure, n in rows}
