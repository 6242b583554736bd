"""Why two records are linked, or are not."""

from dataclasses import dataclass, replace

from sqlmpi.db.engines import Results
from sqlmpi.db.progress import Progress
from sqlmpi.errors import Refusal
from sqlmpi.plan.model import has_model
from sqlmpi.plan.pairs import PairPlan
from sqlmpi.plan.sources import Absent
from sqlmpi.plan.terms import Pass
from sqlmpi.report.tables import printable, table
from sqlmpi.review.cases import Cases, Scored
from sqlmpi.review.ledger import Ids, Ledger
from sqlmpi.review.published import find_result, model_of, plan_of, visit
from sqlmpi.review.store import history
from sqlmpi.review.verdict import MATCH, NON_MATCH
from sqlmpi.review.waterfall import parts
from sqlmpi.workflows.link import Linkage
from sqlmpi.workflows.setup import Setup

SAID = {MATCH: "a match", NON_MATCH: "not a match", "unsure": "unsure"}


def explain(
    setup: Setup, db: str, name: str, ids: Ids, progress: Progress, memory: str | None = None
) -> list[str]:
    """From the published result. Filters and skipped blocks leave no trace there, so where they
    could be the cause, or nothing is published, the pair is linked again and nothing is kept."""
    published = None
    with visit(setup, db, memory=memory) as job:
        if result := find_result(job, name):
            published = _examine(job, plan_of(job, result), ids, live=False)
            if published.conclusive:
                return published.lines()
            years = {side.source.name: side.source.year for side in published.pair.sides}
            setup = replace(setup, years=years)
    if setup.models and not has_model(setup.models, name):
        setup = replace(setup, models=None)
    try:
        with visit(setup, db, True, [name], progress, memory) as job:
            job.run_to("resolve")
            return _examine(job, job.plan.pairs[name], ids, live=True).lines()
    except Absent:
        if not published:
            raise
        return published.lines()


def _examine(job: Linkage, pair: PairPlan, ids: Ids, live: bool) -> "_Findings":
    if pair.dedupe:
        if ids[0] == ids[1]:
            raise Refusal("LEFT and RIGHT are one record. Name two.")
        ids = min(ids), max(ids)
    model = model_of(job, pair)
    passes = pair.passes(pair.spec.passes or (model.passes if model else ()))
    results = job.do("review/explain.sql", "explain", pair=pair, ids=ids, passes=passes, live=live)
    ledger = Ledger(pair, history(job))
    return _Findings(pair, ids, passes, results, Cases(pair, model, results), ledger, live)


@dataclass(frozen=True)
class _Findings:
    pair: PairPlan
    ids: Ids
    passes: list[Pass]
    results: Results
    cases: Cases
    ledger: Ledger
    live: bool

    @property
    def scored(self) -> Scored:
        return self.cases.asked[0]

    @property
    def conclusive(self) -> bool:
        if not self.cases.asked:
            return not any(side.source.spec.filter for side in self.pair.sides)
        if self.scored.status:
            return True
        if any(side.flag for side in self.pair.sides):
            return False
        return bool(self._taken()) or self._apart or all(self._faults().values())

    def lines(self) -> list[str]:
        text = self._excluded() or [*self._outcome(), "", *self._table(), *self._meetings()]
        if verdict := self.ledger.on(self.ids):
            said = f"{SAID[verdict.verdict]} ({verdict.reviewer}, {verdict.decided_at[:10]})"
            text += ["", f"Verdict: {said}. A match or non-match holds in every run after it."]
        return list(map(printable, text))

    @property
    def _apart(self) -> bool:
        return self.ledger.answer(self.ids) == NON_MATCH

    def _excluded(self) -> list[str]:
        text = []
        for side, record in zip(self.pair.sides, self.cases.refs(self.ids), strict=True):
            source, known = side.source, record in self.cases.records
            counts = self.results[f"filters_{side.name}"].rows[0] if self.live else (known, known)
            if not counts[0]:
                year = f" of {source.year}" if source.year else ""
                filtered = " that passed its filter" if source.spec.filter and not self.live else ""
                raise Refusal(
                    f"Source {source.name} has no record{year} with the {side.name.upper()} id"
                    f"{filtered}. Check the id, the order of the two ids, and --year."
                )
            if not counts[1]:
                key = f"pairs.{self.pair.name}.{side.name}_filter"
                key = key if known else f"sources.{source.name}.filter"
                text.append(f"Never compared: {key} leaves out the {side.name} record.")
        return text

    def _taken(self) -> list[str]:
        """Links to others, of the records that can have one partner."""
        return [
            f"The {side.name} record is linked to {rival.ids[side.name == 'left']} {_how(rival)}."
            for side, record in zip(self.pair.sides, self.cases.refs(self.ids), strict=True)
            for rival in self.cases.rivals(self.scored, record)
            if side in self.pair.exclusive and rival.status == "link"
        ]

    def _outcome(self) -> list[str]:
        scored, faults = self.scored, self._faults()
        if scored.status:
            state = {"link": "Linked", "review": "Held for review", "rival": "Not linked: scored"}
            return [f"{state[scored.status]} {_how(scored)}.", *self._taken()]
        if self._apart:
            reason = "Not linked: a verdict keeps them apart."
        elif not self.passes:
            reason = "Not linked. Name the run's --models to see why."
        elif all(faults.values()):
            reason = "Not linked: they never met in a pass."
        elif self._taken():
            reason = "Not linked: a record has a better partner."
        elif self.live and not any(each.many for each in self.passes if not faults[each.number]):
            reason = "Not linked: they met, and scored too low to be kept."
        else:
            reason = "Not linked: they scored too low to be kept, or their block was too large."
        return [reason, *self._taken()]

    def _faults(self) -> dict[int, list[str]]:
        """For each pass, what kept the two out of one block."""
        holds = iter(self.results["predicates"].rows[0][1:])
        parted = {row[0] for row in self.results["parted"].rows} if self.live else set()
        faults = {}
        for each in self.passes:
            states = [(predicate.text, next(holds)) for predicate in each.predicates]
            faults[each.number] = [
                f"{text} {'is missing' if state is None else 'differs'}"
                for text, state in states
                if not state
            ]
            if not faults[each.number] and each.number in parted:
                faults[each.number] = ["agrees, but the block exceeds max_block_pairs"]
        return faults

    def _meetings(self) -> list[str]:
        if self.scored.status or not self.passes:
            return []
        faults = self._faults()
        text = [""]
        for each in self.passes:
            text += [
                f"pass {each.number}: {each}",
                f"    {', '.join(faults[each.number]) or 'agrees'}",
            ]
        return text

    def _table(self) -> list[str]:
        pair, scored = self.pair, self.scored
        left, right = (self.cases.records[record] for record in self.cases.refs(self.ids))
        levels = dict(zip(pair.compared, scored.levels, strict=True))
        terms = parts(pair, self.cases.model, scored)
        weights = {term.name: f"{term.weight:+.2f}" for term in terms if term.level}
        rows = [("", pair.spec.left, pair.spec.right, "level", "weight")]
        for name in self.cases.attributes:
            level = pair.compared[name].levels[levels[name]].name if name in levels else ""
            values = (left.get(name) or "-", right.get(name) or "-")
            rows.append((name, *values, level or "not compared", weights.get(name, "")))
        rows += [(term.name, "", "", "", f"{term.weight:+.2f}") for term in terms if not term.level]
        if terms:
            total = "score, before prior odds" if scored.logit is None else "log odds"
            rows.append((total, "", "", "", f"{sum(term.weight for term in terms):+.2f}"))
        return table(rows, texts=4)


def _how(scored: Scored) -> str:
    if scored.method != "model":
        return f"by {scored.method}"
    return f"in pass {scored.pass_no}, with probability {scored.probability:.4f}"
