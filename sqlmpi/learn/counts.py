"""The rows of templates/train/patterns.sql, as arrays."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

Bools = NDArray[np.bool_]
Floats = NDArray[np.float64]
Ints = NDArray[np.int64]


@dataclass(frozen=True)
class Counts:
    """A row for each pattern, in an order that depends only on the rows themselves."""

    levels: Ints  # pattern x attribute
    rarities: Floats  # pattern x attribute: the mean over the pattern's pairs
    links: Floats  # pattern x fold
    others: Floats  # pattern x fold: other pairs that share a block
    strangers: Floats  # random pairs
    sampled: int  # the links among the examples, whether or not they share a block
    possible: int  # all pairs of the examples' records


def read_counts(
    patterns: Sequence[Sequence[Any]], totals: Sequence[Any], width: int, folds: int
) -> Counts:
    """`width` is the number of attributes."""
    table = np.array(patterns, dtype=np.float64).reshape(-1, 2 * (width + folds) + 1)
    table = table[np.lexsort(table.T[::-1])]
    levels, tenths, tallies = np.split(table, [width, 2 * width], axis=1)
    sampled, lefts, rights = map(int, totals)
    return Counts(
        levels=levels.astype(np.int64),
        rarities=tenths / 10 / tallies.sum(axis=1, keepdims=True),
        links=tallies[:, :-1:2],
        others=tallies[:, 1:-1:2],
        strangers=tallies[:, -1],
        sampled=sampled,
        possible=lefts * rights,
    )
