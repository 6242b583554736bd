"""Verdicts into and out of the database."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict

from sqlmpi.db.session import Session
from sqlmpi.plan.pairs import PairPlan
from sqlmpi.review.outbox import Outbox
from sqlmpi.review.verdict import COLUMNS, TABLE, Verdict
from sqlmpi.steps.verdicts import prepare


def outbox_of(session: Session) -> Outbox | None:
    """A server takes many writers, and so has none."""
    engine = session.engine
    address = getattr(engine, "address", None)
    return Outbox(address) if address and engine.dialect == "duckdb" and engine.lasting else None


def store(session: Session, verdicts: Sequence[Verdict]) -> None:
    """All or none. One that is there already is not added again."""
    if not verdicts:
        return
    script = session.script
    prepare(script)
    with script.together():
        for start in range(0, len(verdicts), 200):
            rows = [asdict(verdict) for verdict in verdicts[start : start + 200]]
            script.insert(
                script.kept(TABLE), "review/store.sql", list(COLUMNS), columns=COLUMNS, rows=rows
            )
    session.run()


def collect(session: Session, pairs: Iterable[PairPlan] = ()) -> None:
    """Store the verdicts that wait. A run of `pairs` is about to use theirs."""
    if outbox := outbox_of(session):
        for pair in pairs:
            outbox.mark_used(pair.spec.left, pair.spec.right)
        with outbox.emptied() as verdicts:
            store(session, verdicts)
