"""From the evidence to a scheme of passes, with a report of how good it is."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

import numpy as np

from sqlmpi.learn.blocking.budgeted import SURE, wide_cover
from sqlmpi.learn.blocking.evidence import Conjunction, Evidence, Masks
from sqlmpi.learn.blocking.learners import search

PLENTY = 2_000  # with this many examples, a part of them can be spared for the estimate
MISSED_PATTERNS = 5


@dataclass(frozen=True)
class Scheme:
    passes: list[list[str]]
    report: dict[str, Any]  # for Model.blocking


@dataclass(frozen=True)
class Learner:
    """One pair's counts, which can be searched under several budgets."""

    evidence: Evidence
    parts: list[Masks]  # the examples again, for cross-validation
    method: str
    seed: int

    def learn(self, budget: int, thrifty: bool = False) -> Scheme:
        """The report has `pairs_completeness` if there are examples enough to hold some out."""
        evidence = self.evidence
        plenty = evidence.links.total >= PLENTY and self.parts[0].total > 0
        taught = self._without(0) if plenty else evidence
        found = search(taught, self.method, budget, self.seed, thrifty)
        missed = evidence.links.where(~evidence.links.covered(found.scheme))
        report: dict[str, Any] = {
            "method": self.method,
            "seed": self.seed,
            "budget": budget,
            "examples": round(evidence.links.total),
            "missed": round(missed.total),
            "missed_agree_on": _agreements(evidence, missed),
            "cam": round(found.combinations / found.predicates, 1),
        }
        if plenty:
            held_out = self.parts[0]
            report["held_out"] = round(held_out.total)
            report["pairs_completeness"] = round(held_out.count(found.scheme) / held_out.total, 5)
            if thrifty and evidence.links.total >= SURE:
                wide = wide_cover(evidence, self.seed)
                report["wide_passes"] = [_names(evidence, each) for each in wide]
        return Scheme([_names(evidence, each) for each in found.scheme], report)

    def cross_validated(self, budget: int) -> float | None:
        """The share of the examples found by schemes that were learned without them."""
        filled = [n for n, part in enumerate(self.parts) if part.total]
        if len(filled) < 2:
            return None
        found = sum(
            self.parts[n].count(search(self._without(n), self.method, budget, self.seed).scheme)
            for n in filled
        )
        return found / self.evidence.links.total

    def _without(self, held_out: int) -> Evidence:
        rest = [part for n, part in enumerate(self.parts) if n != held_out]
        bits, weight = np.vstack([p.bits for p in rest]), np.concatenate([p.weight for p in rest])
        return self.evidence.with_links(Masks.merged(bits, weight))


def _names(evidence: Evidence, conjunction: Conjunction) -> list[str]:
    """A pass joins on its first multivalued key and only tests the others, so the rarest leads."""
    many = [p for p in conjunction if evidence.predicates[p].multivalued]
    many.sort(key=lambda p: (evidence.pairs.count([frozenset([p])]), p))
    order = sorted(conjunction - {*many}) + many
    return [evidence.predicates[p].name for p in order]


def _agreements(evidence: Evidence, missed: Masks) -> dict[str, int]:
    """The commonest sets of attributes that are equal in the examples that no pass covers."""
    whole = [(n, p.name) for n, p in enumerate(evidence.predicates) if "." not in p.name]
    counts: Counter[str] = Counter()
    for bits, weight in zip(missed.bits, missed.weight, strict=True):
        counts[", ".join(name for n, name in whole if bits[n]) or "nothing"] += round(weight)
    return dict(counts.most_common(MISSED_PATTERNS))
