"""Verdicts into and out of the database."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from sqlmpi.db.session import Session
from sqlmpi.plan.pairs import PairPlan
from sqlmpi.report.history import History
from sqlmpi.review.outbox import Outbox
from sqlmpi.review.verdict import MATCH, NON_MATCH, TABLE, Verdict
from sqlmpi.steps import verdicts as steps


def outbox_of(session: Session) -> Outbox | None:
    """A server takes many writers, and so has none."""
    engine = session.engine
    address = getattr(engine, "address", None)
    return Outbox(address) if address and engine.dialect == "duckdb" and engine.lasting else None


def columns_of(session: Session, *table: str) -> list[str]:
    """Of a published table, in lower case. One that is not there has none."""
    columns = session.engine.columns(session.renderer.kept(*table)) or []
    return [column.strip('"').lower() for column in columns]


def history(session: Session) -> list[Verdict]:
    """Every verdict ever given, whether stored or waiting."""
    outbox, table = outbox_of(session), session.renderer.kept(TABLE)
    verdicts = outbox.waiting() if outbox else []
    if session.has_table(table):
        verdicts += [Verdict(**row) for row in session.ask("review/all.sql", table=table).dicts()]
    return list({verdict.verdict_id: verdict for verdict in verdicts}.values())


def store(session: Session, verdicts: Sequence[Verdict]) -> None:
    if verdicts:
        offered = steps.offer(session.script, verdicts)
        with session.script.together():
            steps.add(session.script, offered)
        _remember(session, verdicts)
        session.run()


def submit(session: Session, verdicts: Sequence[Verdict]) -> None:
    """Store new verdicts by way of the outbox, from which make learns that a run is due."""
    if verdicts and (outbox := outbox_of(session)):
        outbox.put(verdicts)
        collect(session)
    else:
        store(session, verdicts)


def collect(session: Session, pairs: Iterable[PairPlan] = ()) -> list[Verdict]:
    """Store the verdicts that wait, and return them. A run of `pairs` is about to use theirs."""
    pairs, waiting = list(pairs), list[Verdict]()
    if outbox := outbox_of(session):
        for pair in pairs:
            outbox.mark_used(pair.spec.left, pair.spec.right)
        with outbox.emptied() as waiting:
            store(session, waiting)
    if pairs and session.has_table(session.renderer.kept(TABLE)):
        _remember_the_rest(session, pairs)
    return waiting


def _remember(session: Session, verdicts: Iterable[Verdict]) -> None:
    """Keep the published values of their records, by which a run can tell a reissued id."""
    script, rows = session.script, defaultdict(list)
    for verdict in verdicts:
        for source, record in verdict.records if verdict.verdict in (MATCH, NON_MATCH) else ():
            rows[source].append((verdict.verdict_id, record, verdict.years.get(source, 0)))
    for source in sorted(filter(str.isidentifier, rows)):
        codes = [name for name in columns_of(session, source, "records") if name.startswith("c_")]
        if codes:
            steps.remember(
                script, source, [name.removeprefix("c_") for name in codes], rows[source]
            )


def _remember_the_rest(session: Session, pairs: Sequence[PairPlan]) -> None:
    """A verdict that came without its years is about the last load before it."""
    steps.prepare(session.script)
    sources = sorted({side.source.name for pair in pairs for side in pair.sides})
    if not (rows := session.ask("review/verdicts/unremembered.sql", sources=sources).dicts()):
        return
    loads = [
        (run.started[:19], source, int(figures["load_year"]))
        for run in History(session).runs.values()
        if run.status == "published"
        for source in run.subjects("load")
        for figures in run.items(source, "load").values()
    ]
    verdicts = [
        replace(each, years={source: year for at, source, year in loads if at <= each.decided_at})
        for each in (Verdict(**row) for row in rows)
    ]
    _remember(session, verdicts)
    session.run()
