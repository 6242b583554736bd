"""Small pairs side by side, each in a DuckDB of its own.

One thread plans a statement, reads a small table and fits a model. So a small pair uses one core.
"""

import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait

from sqlmpi.db.branch import Branch, Room, room_beside
from sqlmpi.db.session import Session
from sqlmpi.plan import Plan
from sqlmpi.plan.model import has_model
from sqlmpi.plan.pairs import PairPlan
from sqlmpi.report.metrics import read_metrics
from sqlmpi.steps.verdicts import standing
from sqlmpi.workflows.setup import Setup

SMALL = 250_000  # records of a source: two of the row groups that DuckDB shares out among threads


def room(trunk: Session, setup: Setup, plan: Plan) -> Room | None:
    """After normalise. None if the pairs are better linked one after another, or must be.

    A branch cannot read sources, so a pair that borrows must find its lender's model stored.
    """
    if len(plan.pairs) < 2 or not setup.models or not (found := room_beside(trunk.engine)):
        return None
    lenders = {pair.spec.borrow for pair in plan.pairs.values()} - plan.pairs.keys()
    if not all(has_model(setup.models, name) for name in lenders if name):
        return None
    figures = read_metrics(trunk)
    sizes = [figures[source.name, "load", "all records", "records"] for source in plan.linked]
    return found if all(0 < records <= SMALL for records in sizes) else None


def side_by_side(
    trunk: Session, plan: Plan, room: Room, link: Callable[[Branch, PairPlan], None]
) -> None:
    """Calls `link` for each pair, in a branch. A pair that borrows waits for its lender."""
    trunk.script.section("Identify")
    standing(trunk.script)
    trunk.run()
    linked: dict[str | None, Future[None]] = {}
    given_up = threading.Event()

    def branch_out(pair: PairPlan) -> None:
        if lender := linked.get(pair.spec.borrow):
            lender.result()
        with Branch(trunk, room.memory, given_up) as branch:
            link(branch, pair)

    pool = ThreadPoolExecutor(room.branches)
    try:
        for pair in sorted(plan.pairs.values(), key=lambda pair: bool(pair.spec.borrow)):
            linked[pair.name] = pool.submit(branch_out, pair)
        for future in linked.values():
            while wait([future], 0.1).not_done:  # an endless wait can sleep through Ctrl-C
                pass
            future.result()
    finally:
        given_up.set()  # after a failure or Ctrl-C, the others stop at their next statement
        pool.shutdown(cancel_futures=True)
