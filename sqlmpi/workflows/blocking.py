"""`sqlmpi blocking`: learn a scheme, run it on all the records, and count what it does."""

from pathlib import Path

from sqlmpi.db.session import Session
from sqlmpi.errors import Refusal
from sqlmpi.learn.blocking.learners import default_budget
from sqlmpi.plan.pairs import PairPlan
from sqlmpi.report.blocking import Audit, PassFigures
from sqlmpi.steps.masks import list_candidates
from sqlmpi.workflows.export import export
from sqlmpi.workflows.passes import learner_for, sizes_of

TRIES = 6
MARGIN = 0.98  # estimates of cost are a little off, so the learner aims under the budget


def learn_and_run(session: Session, pair: PairPlan) -> Audit:
    """Learn from the known links. The candidates, counted exactly, are within the budget."""
    learner = learner_for(session, pair, cascade=False)
    if not learner.evidence.links.total and learner.method != "default":
        raise Refusal(
            f"The labels give no link, and {learner.method} learns only from links. "
            "Label some, or leave out --method."
        )
    budget = pair.spec.blocking.budget or default_budget(learner.evidence, learner.method)
    aim = pairs = budget
    for _ in range(TRIES):
        aim = max(int(aim * MARGIN * budget / pairs), 1)
        scheme = learner.learn(aim)
        passes = run_scheme(session, pair, scheme.passes)
        pairs = sum(each.pairs for each in passes)
        if pairs <= budget:
            break
    else:
        raise Refusal(f"No scheme was found within {budget:,} pairs. Raise --max-pairs.")
    report, sizes = scheme.report, sizes_of(session, pair)
    left, right = sizes.left_records, sizes.right_records
    return Audit(
        passes=passes,
        method=learner.method,
        budget=budget,
        combinations=report["cam"],
        all_pairs=left * (left - 1) // 2 if pair.dedupe else left * right,
        links=sizes.known_links,
        missed=session.ask("blocking/pairs.sql", pair=pair, missed=True).rows,
        held_out=report.get("held_out", report["examples"]),
        completeness=report.get("pairs_completeness") or learner.cross_validated(aim),
    )


def run_scheme(session: Session, pair: PairPlan, scheme: list[list[str]]) -> list[PassFigures]:
    list_candidates(session.script, pair, scheme)
    rows = sorted(session.run()["passes"].rows)
    return [PassFigures(keys, *map(int, row[1:])) for keys, row in zip(scheme, rows, strict=True)]


def export_pairs(session: Session, pair: PairPlan, path: Path, missed: bool = False) -> None:
    """After a scheme has run: the candidates, or the known links that are not among them."""
    export(session, path, "blocking/pairs.sql", pair=pair, missed=missed)
