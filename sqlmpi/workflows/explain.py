"""Finding out why two records are linked, or are not."""

import contextlib
from dataclasses import replace
from typing import Any

from sqlmpi.db.engines import connect
from sqlmpi.db.progress import Progress
from sqlmpi.db.session import Session
from sqlmpi.errors import Refusal
from sqlmpi.plan.model import Model, has_model
from sqlmpi.plan.pairs import PairPlan, Side
from sqlmpi.plan.sources import Absent
from sqlmpi.review.account import Account, Trace
from sqlmpi.review.cases import Cases
from sqlmpi.review.ledger import Ledger
from sqlmpi.review.scope import PairScope, Scope
from sqlmpi.review.verdict import Records
from sqlmpi.steps import review
from sqlmpi.steps.compare import Comparer
from sqlmpi.steps.values import add_keys
from sqlmpi.workflows import verdicts
from sqlmpi.workflows.link import Linkage
from sqlmpi.workflows.published import find_pair, read_cases, read_lapsed, side_area, visit
from sqlmpi.workflows.setup import Setup

Ids = tuple[str, str]


def explain(
    setup: Setup, db: str, name: str, ids: Ids, progress: Progress, memory: str | None = None
) -> Account:
    """From the published result. Filters, skipped blocks and low scores leave no trace there, so
    where they could be the cause, or nothing is published, the pair is linked again."""
    account = None
    with visit(setup, db, memory=memory) as session:
        if published := find_pair(session, setup, name):
            pair = published.plan(session)
            records, asked = _ask(session, published.scope, ids)
            cases = published.show(session, pair, asked, [records])
            account = _account(
                session, pair, published.model(pair), published.scope, records, cases
            )
            if account.conclusive:
                return account
            setup = replace(setup, years=published.scope.years)
    if setup.models and not has_model(setup.models, name):
        setup = replace(setup, models=None)
    try:
        with (
            contextlib.closing(connect(db, memory)) as engine,
            Linkage(setup, engine, [name], progress, side_area()) as linkage,
        ):
            return _link_again(linkage, linkage.plan.pairs[name], ids)
    except Absent:
        if not account:
            raise
        return account


def _ask(session: Session, scope: Scope, ids: Ids) -> tuple[Records, str]:
    """Makes tmp_given_pairs and tmp_asked_keys."""
    script, records = session.script, scope.records(ids)
    if records[0] == records[1]:
        raise Refusal("LEFT and RIGHT are one record. Name two.")
    cells = scope.cells(records)
    asked = review.give(script, "pairs", review.PAIR_OF_IDS, [cells])
    script.create(script.tmp("asked_keys"), "review/explain/keys.sql", asked=asked)
    return scope.records(cells), asked


def _link_again(linkage: Linkage, pair: PairPlan, ids: Ids) -> Account:
    """Nothing is published."""
    session, script = linkage.session, linkage.session.script
    scope = PairScope(linkage.setup.project, pair.name, {})
    linkage.run_to("match")
    records, asked = _ask(session, scope, ids)
    given = {"pair": pair, "keys": script.tmp("asked_keys")}
    [matched] = session.ask("review/explain/matched.sql", **given).dicts()
    oversized = [table for table in script.scratch if table.endswith("_oversized")]
    parted = session.ask("review/explain/parted.sql", oversized=oversized, **given).rows

    def is_filtered(side: Side) -> bool:
        if not side.source.spec.filter:
            return False
        return bool(session.ask("review/explain/filtered.sql", side=side, asked=asked).rows[0][0])

    excluded = [side for side in pair.sides if not matched[f"{side.name}_included"]]
    trace = Trace(
        excluded={side.name: is_filtered(side) for side in excluded},
        parted={row[0] for row in parted},
        least_weight=int(matched["least_weight"]),
        kept=bool(matched["kept"]),
    )
    linkage.run_to("resolve")
    result = script.view(script.tmp("result"), "review/explain/result.sql", pair=pair)
    review.compare_shown(script, pair, review.with_rivals(script, pair, result, asked))
    model = linkage.models[pair.name]
    cases = read_cases(pair, model, [records], session.run())
    return _account(session, pair, model, scope, records, cases, trace)


def _account(
    session: Session,
    pair: PairPlan,
    model: Model | None,
    scope: Scope,
    records: Records,
    cases: Cases,
    trace: Trace | None = None,
) -> Account:
    """The shown pairs are the comparer's candidates."""
    script, ledger = session.script, Ledger(scope, verdicts.history(session))
    ledger.renew(scope, read_lapsed(session, pair))
    passes = pair.passes(pair.spec.passes or (model.passes if model else ()))
    keys, asked = script.tmp("asked_keys"), script.tmp("given", "pairs")
    given: dict[str, Any] = {"pair": pair, "keys": keys, "asked": asked}
    if passes:
        add_keys(script, pair, pair.extra_keys(passes))
        script.query("holds", "review/explain/predicates.sql", passes=passes, **given)
    if model:
        comparer = Comparer(script, pair)
        scores = comparer.scores(model.expression(pair))
        script.query("weight", "review/explain/weight.sql", comparer.joins, scores=scores, **given)
    if pair.dedupe:
        script.query("entities", "review/explain/entities.sql", live=bool(trace), **given)
    found = {name: rows.rows[0] for name, rows in session.run().items() if rows.rows}
    [weight], together = found.get("weight", [None]), found.get("entities") == (1,)
    holds = found.get("holds", ())
    return Account(pair, records, cases, ledger, passes, holds, weight, together, trace)
