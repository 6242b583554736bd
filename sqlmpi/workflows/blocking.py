"""`sqlmpi blocking`: learn a scheme, run it on all the records, and say what it does."""

from dataclasses import dataclass
from pathlib import Path

from sqlmpi.errors import Refusal
from sqlmpi.learn.blocking.scheme import Learner, Scheme, counting
from sqlmpi.plan.pairs import PairPlan
from sqlmpi.workflows.link import Linkage

TRIES = 6
MARGIN = 0.98  # estimates of cost are a little off, so the learner aims under the budget
MISSED_SHOWN = 10


@dataclass(frozen=True)
class PassFigures:
    pairs: int  # that no earlier pass makes
    alone: int  # labelled links that no other pass finds
    largest: int  # records in its largest block
    skipped: int  # records in blocks too large to run


@dataclass(frozen=True)
class Audit:
    scheme: Scheme
    passes: list[PassFigures]
    all_pairs: int
    links: int
    found: int
    completeness: float | None  # on examples held out from learning

    @property
    def pairs(self) -> int:
        return sum(each.pairs for each in self.passes)

    @property
    def reduction(self) -> float:
        return 1 - self.pairs / max(self.all_pairs, 1)


def learn_and_run(job: Linkage, pair: PairPlan) -> Audit:
    """Learn from the known links. The candidates, counted exactly, are within the budget."""
    learner = Learner(pair, job.execute(counting(pair, open_only=False)), cascade=False)
    if not learner.evidence.links.total and learner.settings.method != "default":
        raise Refusal(
            f"The labels give no link, and {learner.settings.method} learns only from links. "
            "Label some, or leave out --method."
        )
    aim = learner.budget
    pairs = learner.budget
    for _ in range(TRIES):
        aim = max(int(aim * MARGIN * learner.budget / pairs), 1)
        scheme = learner.learn(aim)
        results = job.do(
            "blocking/audit.sql", "blocking", pair=pair, passes=pair.passes(scheme.passes)
        )
        passes = [PassFigures(*map(int, row[1:])) for row in results[f"{pair.name}_audit"].rows]
        pairs = sum(each.pairs for each in passes)
        if pairs <= learner.budget:
            break
    else:
        raise Refusal(f"No scheme was found within {learner.budget:,} pairs. Raise --max-pairs.")
    links, found, lefts, rights = map(int, results[f"{pair.name}_audit_totals"].rows[0])
    completeness = scheme.report.get("pairs_completeness")
    if completeness is None:
        completeness = learner.cross_validated(aim)
    all_pairs = lefts * (lefts - 1) // 2 if pair.dedupe else lefts * rights
    return Audit(scheme, passes, all_pairs, links, found, completeness)


def export(job: Linkage, pair: PairPlan, path: Path, missed: bool = False) -> None:
    """After learn_and_run: the candidates, or the known links that are not among them."""
    job.export(job.renderer.text("blocking/pairs.sql", pair=pair, missed=missed), path)


def lines(job: Linkage, pair: PairPlan, audit: Audit) -> list[str]:
    report = audit.scheme.report
    text = [f"{'pass':>4}  {'new pairs':>11}  {'only here':>9}  {'largest block':>13}  keys"]
    for number, (keys, each) in enumerate(zip(audit.scheme.passes, audit.passes, strict=True), 1):
        skipped = f"  ({each.skipped:,} records in oversized blocks skipped)" * bool(each.skipped)
        figures = f"{number:>4}  {each.pairs:>11,}  {each.alone:>9,}  {each.largest:>13,}"
        text.append(f"{figures}  {' & '.join(keys)}{skipped}")
    if audit.completeness is None:
        completeness = "unknown, as there are too few labelled links to hold any out"
    else:
        held_out = report.get("held_out", report["examples"])
        completeness = f"{audit.completeness:.2%} of {held_out:,} links held out from learning"
    text += [
        "",
        f"PC   {completeness}",
        f"RR   {audit.reduction:.4%}: {audit.pairs:,} candidates of {audit.all_pairs:,} pairs, "
        f"on a budget of {report['budget']:,}",
        f"CAM  {report['cam']:,} combinations for each predicate, by method {report['method']}",
    ]
    if not audit.links:
        return [*text, "The labels give no link, so the passes rest on key frequencies alone."]
    if audit.found == audit.links:
        return [*text, f"The passes cover all {audit.links:,} labelled links."]
    query = job.renderer.text("blocking/pairs.sql", pair=pair, missed=True)
    shown = job.engine.fetch(query).rows[:MISSED_SHOWN]
    text.append(f"No pass covers {audit.links - audit.found:,} of {audit.links:,} labelled links:")
    text += [f"  {left!r}  {right!r}" for left, right in shown]
    more = audit.links - audit.found - len(shown)
    return text + [f"  and {more:,} more, which --missed writes"] * bool(more)
