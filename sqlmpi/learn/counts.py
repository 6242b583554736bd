"""The rows of templates/train/counts.sql, as arrays."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from sqlmpi.db.engines import Results
from sqlmpi.plan.pairs import PairPlan

Floats = NDArray[np.float64]


@dataclass(frozen=True)
class Counts:
    """A row for each pattern, in an order that depends only on the rows themselves."""

    levels: NDArray[np.int64]  # pattern x attribute
    rarities: Floats  # pattern x attribute: the mean over the pattern's pairs
    links: Floats  # pattern x fold
    others: Floats  # pattern x fold: different people who share a block
    strangers: Floats  # random pairs
    known: int  # all known links
    sampled: int  # those among the examples, whether or not they share a block
    possible: int  # all pairs of the examples' records


def read_counts(pair: PairPlan, results: Results) -> Counts:
    patterns, [totals] = results[f"{pair.name}_patterns"], results[f"{pair.name}_totals"].rows
    width, folds = len(pair.compared), pair.spec.folds
    table = np.array(patterns.rows, dtype=np.float64).reshape(-1, 2 * (width + folds) + 1)
    table = table[np.lexsort(table.T[::-1])]
    levels, tenths, tallies = np.split(table, [width, 2 * width], axis=1)
    known, sampled, lefts, rights = map(int, totals)
    return Counts(
        levels=levels.astype(np.int64),
        rarities=tenths / 10 / tallies.sum(axis=1, keepdims=True),
        links=tallies[:, :-1:2],
        others=tallies[:, 1:-1:2],
        strangers=tallies[:, -1],
        known=known,
        sampled=sampled,
        possible=lefts * rights,
    )
