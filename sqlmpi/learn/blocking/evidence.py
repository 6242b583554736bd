"""What the blocking learners read: counts of predicate masks, and nothing about any one record."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np
from numpy.typing import NDArray

Bools = NDArray[np.bool_]
Floats = NDArray[np.float64]
Conjunction = frozenset[int]  # positions in Evidence.predicates


@dataclass(frozen=True)
class Predicate:
    """A test of two records that an equi-join can run."""

    name: str  # as a pass writes it: "birth.year"
    group: str  # predicates that one mistake can break together: those of an attribute
    multivalued: bool = False  # a record has several keys
    setup: float = 0.0  # what it adds to the fixed work of a pass, in scans of the pools


@dataclass(frozen=True)
class Masks:
    """Row i stands for `weight[i]` pairs, which satisfy the predicates set in `bits[i]`.

    Weights are multiples of 1/16, so that sums are exact in any order.
    """

    bits: Bools
    weight: Floats
    _columns: dict[int, Bools] = field(default_factory=dict, init=False, repr=False)

    @classmethod
    def merged(cls, bits: Bools, weight: Floats) -> Self:
        """One row per distinct mask, in an order that does not depend on the input's."""
        packed = np.ascontiguousarray(np.packbits(bits, axis=1))
        rows = packed.view(f"V{packed.shape[1]}").ravel()
        _, first, group = np.unique(rows, return_index=True, return_inverse=True)
        return cls(bits[first], np.bincount(group, weight, len(first)).astype(np.float64))

    @property
    def total(self) -> float:
        return float(self.weight.sum())

    def where(self, rows: Bools) -> Self:
        return type(self)(self.bits[rows], self.weight[rows])

    def satisfy(self, conjunction: Conjunction) -> Bools:
        rows = np.ones(len(self.weight), dtype=bool)
        for p in conjunction:
            if p not in self._columns:
                self._columns[p] = self.bits[:, p].copy()
            rows &= self._columns[p]
        return rows

    def covered(self, scheme: Iterable[Conjunction]) -> Bools:
        rows = np.zeros(len(self.weight), dtype=bool)
        for conjunction in scheme:
            rows |= self.satisfy(conjunction)
        return rows

    def extended(self, conjunction: Conjunction) -> Floats:
        """Per predicate, the pairs that satisfy both it and the conjunction."""
        rows = np.flatnonzero(self.satisfy(conjunction))
        # Not `@`: BLAS threads would spin between these many small products.
        return np.asarray(np.einsum("i,ij->j", self.weight[rows], self.bits.take(rows, axis=0)))

    def count(self, scheme: Iterable[Conjunction]) -> float:
        return float(self.weight[self.covered(scheme)].sum())


@dataclass(frozen=True)
class Evidence:
    """The examples, and a weighted sample of all the pairs that blocking must choose among."""

    predicates: tuple[Predicate, ...]
    links: Masks
    pairs: Masks
    resolution: Floats  # per predicate, the most pairs that one sampled pair of it stands for
    left: int
    right: int
    deduplicating: bool = False
    # Per side, whether records that the first pass links for certain leave the pool.
    leaving: tuple[bool, bool] = (False, False)
    partnered: float = 1  # the share of the smaller pool that is thought to have a partner

    @property
    def cascade(self) -> bool:
        return any(self.leaving)

    @property
    def all_pairs(self) -> int:
        return self.left * (self.left - 1) // 2 if self.deduplicating else self.left * self.right

    @property
    def records(self) -> int:
        return self.left if self.deduplicating else self.left + self.right

    def with_links(self, links: Masks) -> Self:
        return replace(self, links=links)


@dataclass(frozen=True)
class Search:
    """A learner's answer, and how many combinations of predicates it tried on the way."""

    scheme: Sequence[Conjunction]
    combinations: int
    predicates: int


def absorb(scheme: Iterable[Conjunction]) -> list[Conjunction]:
    """Drop repeats, and conjunctions that only add conditions to another; keep the order."""
    distinct = list(dict.fromkeys(scheme))
    return [c for c in distinct if not any(other < c for other in distinct)]
