"""Verdicts into and out of the database."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING

from sqlmpi.review.outbox import Outbox
from sqlmpi.review.verdict import Verdict

if TYPE_CHECKING:
    from sqlmpi.workflows.link import Linkage


def outbox_of(job: Linkage) -> Outbox | None:
    """A server takes many writers, and so has none."""
    engine = job.engine
    address = getattr(engine, "address", None)
    return Outbox(address) if address and engine.dialect == "duckdb" and engine.lasting else None


def store(job: Linkage, verdicts: Sequence[Verdict]) -> None:
    if verdicts:
        job.do("review/store.sql", "identify", rows=[asdict(verdict) for verdict in verdicts])


def submit(job: Linkage, verdicts: Sequence[Verdict]) -> None:
    """Store new verdicts by way of the outbox, from which make learns that a run is due."""
    if verdicts and (outbox := outbox_of(job)):
        outbox.put(verdicts)
        collect(job)
    else:
        store(job, verdicts)


def collect(job: Linkage) -> None:
    """Store the verdicts that wait. A job with pairs is about to use theirs."""
    if outbox := outbox_of(job):
        for pair in job.plan.pairs.values():
            outbox.mark_used(pair.spec.left, pair.spec.right)
        with outbox.emptied() as verdicts:
            store(job, verdicts)


def has_table(job: Linkage, *name: str) -> bool:
    return job.engine.columns(job.renderer.kept(*name)) is not None


def history(job: Linkage) -> list[Verdict]:
    """Every verdict ever given, whether stored or waiting."""
    outbox = outbox_of(job)
    verdicts = outbox.waiting() if outbox else []
    if has_table(job, "sqlmpi_verdicts"):
        rows = job.do("review/history.sql", "review")["history"].dicts()
        verdicts += [Verdict(**row) for row in rows]
    return list({verdict.verdict_id: verdict for verdict in verdicts}.values())
