"""Learning a pair's passes: one script of counts, then a search in Python."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from itertools import combinations
from typing import TYPE_CHECKING, Any

import numpy as np

from sqlmpi.db.engines import Results
from sqlmpi.db.script import Statement
from sqlmpi.learn.blocking.budgeted import SURE, wide_cover
from sqlmpi.learn.blocking.catalogue import Catalogue
from sqlmpi.learn.blocking.evidence import Conjunction, Evidence, Masks
from sqlmpi.learn.blocking.learners import default_budget, search
from sqlmpi.learn.blocking.reading import PARTS, read_evidence
from sqlmpi.plan.pairs import PairPlan

if TYPE_CHECKING:
    from sqlmpi.workflows.link import Linkage

PLENTY = 2_000  # with this many examples, a part of them can be spared for the estimate
MISSED_PATTERNS = 5


@dataclass(frozen=True)
class Scheme:
    passes: list[list[str]]
    report: dict[str, Any]  # for Model.blocking


def learn_passes(
    job: Linkage, pair: PairPlan, examples: str | None = None, links: int = 0
) -> Scheme:
    """The project file's passes, or else learned ones. `examples` names a table of links (l, r),
    and `links` is how many there are thought to be in all."""
    if pair.spec.passes:
        return Scheme([list(each) for each in pair.spec.passes], {})
    return scheme_from(pair, job.execute(counting(pair, examples)), links)


def counting(
    pair: PairPlan, examples: str | None = None, open_only: bool = True
) -> list[Statement]:
    """The statements whose results `scheme_from` reads. They follow the identify stage."""
    return pair.renderer.render(
        "blocking/counts.sql",
        "train",
        pair=pair,
        catalogue=Catalogue(pair, pair.spec.blocking.method),
        examples=examples or pair.renderer.tmp(pair.name, "known"),
        open_only=open_only,
        parts=PARTS,
    )


def scheme_from(pair: PairPlan, results: Results, links: int = 0) -> Scheme:
    return Learner(pair, results, bool(pair.exclusive), links).learn()


def starting_passes(pair: PairPlan) -> list[list[str]]:
    """Passes from the attributes' types alone, to find hard negatives before any are learned."""
    ranked = sorted(pair.compared.values(), key=lambda a: (-a.type.confirms, -a.type.telling))
    telling = [each for each in ranked if each.type.telling][:5] or ranked[:1]
    twos = sorted(combinations(telling, 2), key=lambda two: -sum(a.type.telling for a in two))
    return [[one.name, other.name] for one, other in twos[:9]] or [[telling[0].name]]


class Learner:
    """One pair's counts, which can be searched under several budgets."""

    def __init__(self, pair: PairPlan, results: Results, cascade: bool, links: int = 0) -> None:
        self.settings = pair.spec.blocking
        self.guessed = links > 0  # EM's examples lack the hardest links: never stop at enough
        catalogue = Catalogue(pair, self.settings.method)
        self.evidence, self.parts = read_evidence(pair, catalogue, results, cascade)
        usual = default_budget(self.evidence, self.settings.method, links)
        self.budget = self.settings.budget or usual

    def learn(self, budget: int | None = None) -> Scheme:
        """The report has `pairs_completeness` if there are examples enough to hold some out."""
        evidence = self.evidence
        plenty = evidence.links.total >= PLENTY and self.parts[0].total > 0
        taught = self._without(0) if plenty else evidence
        thrifty = not (self.settings.budget or budget or self.guessed)
        found = search(
            taught, self.settings.method, budget or self.budget, self.settings.seed, thrifty
        )
        missed = evidence.links.where(~evidence.links.covered(found.scheme))
        report: dict[str, Any] = {
            "method": self.settings.method,
            "seed": self.settings.seed,
            "budget": self.budget,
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
                wide = wide_cover(evidence, self.settings.seed)
                report["wide_passes"] = [_names(evidence, each) for each in wide]
        return Scheme([_names(evidence, each) for each in found.scheme], report)

    def cross_validated(self, budget: int) -> float | None:
        """The share of the examples found by schemes that were learned without them."""
        filled = [n for n, part in enumerate(self.parts) if part.total]
        if len(filled) < 2:
            return None
        method, seed = self.settings.method, self.settings.seed
        found = sum(
            self.parts[n].count(search(self._without(n), method, budget, seed).scheme)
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
