"""The default learner: the most links for a budget of candidate pairs.

Work is counted in pairs. A pass also has a fixed cost, so a few broad passes can beat many
narrow ones. The learner adds passes greedily by links per unit of work, then revisits each one.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from sqlmpi.learn.blocking.conjunctions import Searcher
from sqlmpi.learn.blocking.evidence import Conjunction, Evidence, Floats, Search
from sqlmpi.learn.blocking.smoothing import plausible_links

MOST_PASSES = 14
SWEEPS = 2
SCAN = 0.2  # the work of reading and hashing one record for a pass
STATEMENT = 50_000  # the work of planning a pass's statements
STRICT = 1.5  # pairs that the first pass of a cascade may make for a record of the smaller pool
SETTLED = 0.8  # of the smaller pool's records that the first pass could link, those that leave
# With fewer residuals on each side, a record only leaves if its partner agrees on everything. The
# others are compared with all their rivals, in no more than about so many pairs.
FEW, MOST_OF_FEW = 200_000, 1_500_000
WORTH = 9e-4  # the share of the links for which one more unit of work a record is worth doing
SMALL = 1_000_000  # with fewer records than this, the work is too short to be worth saving
ENOUGH, SURE = 0.9986, 10_000  # a share of the examples, and how many it takes to tell
BREADTH = 0.5  # the share of the unspent budget that is charged to any new pass
# The register's search has few seekers among many records, so pairs are cheap and passes dear.
WIDE_PASSES, WIDE_PAIRS, WIDE_SCAN, WIDE_WORTH = 10, 20, 2.0, 1e-5


def cover(evidence: Evidence, budget: float, seed: int, thrifty: bool = False) -> Search:
    """Passes in the order in which to run them. `thrifty` stops large pools at ENOUGH."""
    searcher = Searcher(evidence, plausible_links(evidence, seed))
    strict = _strict_pass(searcher, budget) if evidence.cascade else []
    loose = _LoosePasses(searcher, strict, budget)
    loose.fill()
    for _ in range(SWEEPS):
        before = list(loose.passes)
        loose.revisit()
        loose.fill()
        if loose.passes == before:
            break
    links = evidence.links
    if thrifty and evidence.records >= SMALL / 2 and links.total >= SURE:
        loose.shed(lambda scheme: links.count(scheme) >= ENOUGH * links.total)
    return Search(strict + loose.ordered(), searcher.tried, len(evidence.predicates))


def wide_cover(evidence: Evidence, seed: int) -> list[Conjunction]:
    """A few broad passes, for the records that `cover`'s leave unplaced."""
    evidence = replace(evidence, leaving=(False, False))
    searcher = Searcher(evidence, plausible_links(evidence, seed))
    loose = _LoosePasses(searcher, [], WIDE_PAIRS * evidence.records, WIDE_SCAN, WIDE_WORTH)
    loose.fill(WIDE_PASSES)
    loose.revisit()
    loose.fill(WIDE_PASSES)
    return loose.passes


def _strict_pass(searcher: Searcher, budget: float) -> list[Conjunction]:
    """The pass that finds most links while making little else."""
    limit = min(STRICT * min(searcher.evidence.left, searcher.evidence.right), 0.75 * budget)

    def merit(gain: Floats, cost: Floats, scans: Floats) -> Floats:
        return gain / (cost + limit * (10 + scans) + 1)

    option = searcher.best([], merit, limit)
    return [option.conjunction] if option else []


class _LoosePasses:
    """The passes that run on what the strict pass leaves. Costs are for the whole pools."""

    def __init__(
        self,
        searcher: Searcher,
        strict: list[Conjunction],
        budget: float,
        scan: float = SCAN,
        worth: float = WORTH,
    ) -> None:
        evidence, links = searcher.evidence, searcher.links
        partners = evidence.partnered * min(evidence.left, evidence.right)
        gone = SETTLED * partners * links.count(strict) / links.total
        gone = min(gone, sum(map(searcher.beyond_chance, strict)))
        before = np.maximum([evidence.left, evidence.right], 1)
        after = before - gone * np.array(evidence.leaving)
        kept = float((after / before).prod())
        self.searcher = searcher
        self.strict = strict
        self.passes: list[Conjunction] = []
        self.budget = searcher.cost(strict) + (budget - searcher.cost(strict)) / kept
        if strict and before.max() < FEW:
            whole = frozenset(n for n, p in enumerate(evidence.predicates) if "." not in p.name)
            copies = min(gone, partners * links.count([whole]) / links.total)
            staying = float((1 - copies * np.array(evidence.leaving) / before).prod())
            most = searcher.cost(strict) + max(budget, MOST_OF_FEW) / staying
            self.budget = min(self.budget, most)
        self.scan = scan * (evidence.records - gone * sum(evidence.leaving)) / kept
        # Under a tight budget it is pairs that are scarce, not time.
        self.statement = min(STATEMENT, budget / 20) / kept
        self.least_price = worth * links.total * kept / max(evidence.records, SMALL, budget / 2)

    def fill(self, most: int = MOST_PASSES) -> None:
        """Add the pass with the most links per unit of work, while one fits and is worth it."""
        while len(self.strict + self.passes) < most:
            room = self._room(self.passes)

            # The room is charged too, so that it goes to a few broad rules, which generalise.
            def merit(gain: Floats, cost: Floats, scans: Floats, room: float = room) -> Floats:
                work = self._work(cost, scans)
                worthwhile = gain > self.least_price * work
                return np.where(worthwhile, gain / (work + room * BREADTH), 0.0)

            option = self.searcher.best(self.strict + self.passes, merit, room)
            if option is None:
                return
            self.passes.append(option.conjunction)

    def revisit(self) -> None:
        """Replace each pass with the best one given all the others, or with none."""
        links = self.searcher.links
        for old in list(self.passes):
            others = [c for c in self.passes if c != old]
            missed = links.total - links.count(self.strict + self.passes)
            # A pair costs what it might find elsewhere, which is little while budget is unspent.
            spent = 1 - self._room(self.passes) / max(self.budget, 1)
            price = max(self.least_price, spent**3 * missed / max(2 * self.budget, 1))

            def merit(gain: Floats, cost: Floats, scans: Floats, price: float = price) -> Floats:
                return gain - price * self._work(cost, scans)

            option = self.searcher.best(self.strict + others, merit, self._room(others))
            present = float(merit(*self._margin(old, others))[0])
            if option and option.merit > present:
                self.passes = [*others, option.conjunction]
            elif present <= 0:
                self.passes = others

    def shed(self, suffices: Callable[[list[Conjunction]], bool]) -> None:
        """Drop passes, the least productive first, while the scheme suffices."""

        def others(conjunction: Conjunction) -> list[Conjunction]:
            return [c for c in self.passes if c != conjunction]

        while spare := [c for c in self.passes if suffices(self.strict + others(c))]:
            self.passes = others(min(spare, key=lambda c: self._rate(c, others(c))))

    def ordered(self) -> list[Conjunction]:
        """Best first, by the links that each adds per unit of work."""
        order: list[Conjunction] = []
        while len(order) < len(self.passes):
            rest = [c for c in self.passes if c not in order]
            order.append(max(rest, key=lambda c: self._rate(c, order)))
        return order

    def _rate(self, conjunction: Conjunction, others: Sequence[Conjunction]) -> float:
        gain, cost, scans = self._margin(conjunction, others)
        return float((gain / (self._work(cost, scans) + 1))[0])

    def _room(self, passes: list[Conjunction]) -> float:
        return self.budget - self.searcher.cost(self.strict + passes)

    def _work(self, cost: Floats, scans: Floats) -> Floats:
        return np.asarray(cost + self.scan * scans + self.statement)

    def _margin(
        self, conjunction: Conjunction, others: Sequence[Conjunction]
    ) -> tuple[Floats, Floats, Floats]:
        without = [*self.strict, *others]
        together = [*without, conjunction]
        searcher = self.searcher
        return (
            np.array([searcher.links.count(together) - searcher.links.count(without)]),
            np.array([searcher.cost(together) - searcher.cost(without)]),
            np.array([searcher.scans(conjunction)]),
        )
