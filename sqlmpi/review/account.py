"""Why two records are linked, or are not, in words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from sqlmpi.errors import Refusal
from sqlmpi.plan.pairs import PairPlan, Side
from sqlmpi.plan.terms import Pass
from sqlmpi.review.cases import Cases, Scored
from sqlmpi.review.ledger import Ledger
from sqlmpi.review.verdict import MATCH, NON_MATCH, UNSURE, Records

SAID = {MATCH: "a match", NON_MATCH: "not a match", UNSURE: "unsure"}
STATES = {"link": "Linked", "review": "Held for review", "rival": "Not linked: scored"}


@dataclass(frozen=True)
class Trace:
    """What only a run can see."""

    excluded: Mapping[str, bool]  # each side that lacks its record, and whether the source has it
    parted: set[int]  # passes in which an oversized block kept the two apart
    least_weight: int
    kept: bool  # whether the pair left the match stage


@dataclass(frozen=True)
class Account:
    pair: PairPlan
    records: Records
    cases: Cases
    ledger: Ledger
    passes: Sequence[Pass]
    holds: Sequence[int | None]  # for each predicate of the passes; None if a value is missing
    weight: int | None  # by the model as it is now
    together: bool  # in one entity of a deduplication
    trace: Trace | None

    @property
    def conclusive(self) -> bool:
        """Whether the published result is enough."""
        if not self.cases.asked:
            return not any(side.source.spec.filter for side in self.pair.sides)
        if self._scored.status:
            return True
        return not any(side.flag for side in self.pair.sides) and bool(self._evident())

    def exclusions(self) -> list[str]:
        """Filters that leave a record out. An id that is nowhere is refused."""
        text, excluded = [], self.trace.excluded if self.trace else {}
        for side, record in zip(self.pair.sides, self.records, strict=True):
            source, known = side.source, record in self.cases.records
            if not known and not excluded.get(side.name):
                year = f" of {source.year}" if source.year else ""
                passed = " that passed its filter" if source.spec.filter and not self.trace else ""
                raise Refusal(
                    f"Source {source.name} has no record{year} with the {side.name.upper()} id"
                    f"{passed}. Check the id, the order of the two ids, and --year."
                )
            if side.name in excluded:
                key = f"pairs.{self.pair.name}.{side.name}_filter"
                key = key if known else f"sources.{source.name}.filter"
                text.append(f"Never compared: {key} leaves out the {side.name} record.")
        return text

    def outcome(self) -> list[str]:
        scored = self._scored
        if scored.status:
            text = [f"{STATES[scored.status]} {_how(scored)}."]
        else:
            text = [f"Not linked: {self._evident() or self._traced()}."]
        if self.together and scored.status != "link":
            text.append("They are in one entity all the same, through other records.")
        return text + [
            f"The {side.name} record is linked to {link.records[side.name == 'left'][1]} "
            f"{_how(link)}."
            for side, link in self._partners()
        ]

    def rows(self) -> list[tuple[str, ...]]:
        """The values side by side, and the terms of the score."""
        pair, scored = self.pair, self._scored
        left, right = (self.cases.records[record] for record in self.records)
        levels, terms = (
            dict(zip(pair.compared, scored.levels, strict=True)),
            self.cases.terms(scored),
        )
        weights = {term.name: f"{term.weight:+.2f}" for term in terms if term.level}
        rows: list[tuple[str, ...]] = [("", pair.spec.left, pair.spec.right, "level", "weight")]
        for name in self.cases.attributes:
            level = pair.compared[name].levels[levels[name]].name if name in levels else ""
            values = (left.get(name) or "-", right.get(name) or "-")
            rows.append((name, *values, level or "not compared", weights.get(name, "")))
        rows += [(term.name, "", "", "", f"{term.weight:+.2f}") for term in terms if not term.level]
        if terms:
            total = "score, before prior odds" if scored.logit is None else "log odds"
            rows.append((total, "", "", "", f"{sum(term.weight for term in terms):+.2f}"))
        return rows

    def meetings(self) -> list[str]:
        """For a pair that is not in the result, how each pass saw it."""
        text = []
        for each in () if self._scored.status else sorted(self.passes, key=lambda p: p.number):
            faults = ", ".join(self._faults[each.number])
            text += [f"pass {each.number}: {each}", f"    {faults or 'agrees'}"]
        return text

    def verdict(self) -> list[str]:
        if not (verdict := self.ledger.standing.get(frozenset(self.records))):
            return []
        said = f"Verdict: {SAID[verdict.verdict]} ({verdict.reviewer}, {verdict.decided_at[:10]})."
        if verdict.verdict_id in self.ledger.lapsed:
            return [f"{said} It has lapsed: one of the ids now names someone else."]
        if self.ledger.answer(self.records) != verdict.verdict:
            return [f"{said} A match of one of the records to another overrules it."]
        return [f"{said} A match or non-match holds in every run after it."]

    @property
    def _scored(self) -> Scored:
        return self.cases.asked[0]

    def _partners(self) -> list[tuple[Side, Scored]]:
        """Links to others, of the records that can have one partner."""
        return [
            (side, rival)
            for side, record in zip(self.pair.sides, self.records, strict=True)
            for rival in self.cases.rivals(self._scored, record)
            if side in self.pair.exclusive and rival.status == "link"
        ]

    def _evident(self) -> str | None:
        """A reason that the result itself bears out."""
        weights = [link.weight for _, link in self._partners()]
        if self.ledger.answer(self.records) == NON_MATCH:
            return "a verdict keeps them apart"
        if not self.passes:
            return "name the run's --models to see why"
        if all(self._faults.values()):
            return "they never met in a pass"
        if None in weights:
            return "a record was linked before the passes, so they were never compared"
        if self.weight is not None and any(each and each > self.weight for each in weights):
            return "a record has a better partner"
        return None

    def _traced(self) -> str:
        if not self.trace or self.weight is None:
            return "they scored too low to be kept, or their block was too large"
        if self.trace.kept:
            return "they met, and the odds of their records having a partner left them too unlikely"
        if self.weight < self.trace.least_weight:
            return f"their score is under the {self.trace.least_weight / 1000:+.2f} that is kept"
        if self._partners():
            return "a record was settled with a near-certain partner, and they were not its rivals"
        return "the blocks that they share were too large"

    @cached_property
    def _faults(self) -> dict[int, list[str]]:
        """For each pass, what kept the two out of one block."""
        holds, faults = iter(self.holds), {}
        for each in self.passes:
            states = [(predicate.text, next(holds)) for predicate in each.predicates]
            faults[each.number] = [
                f"{text} {'is missing' if state is None else 'differs'}"
                for text, state in states
                if not state
            ]
            parted = self.trace and each.number in self.trace.parted and not each.many
            if parted and not faults[each.number]:
                faults[each.number] = ["agrees, but the block exceeds max_block_pairs"]
        return faults


def _how(scored: Scored) -> str:
    if scored.method != "model":
        return f"by {scored.method}"
    return f"in pass {scored.pass_no}, with probability {scored.probability:.4f}"
