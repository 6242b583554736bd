"""Choosing the agreements that say more, or less, together than apart.

An agreement is an attribute at some level or a better one. Near levels matter too: who was born in
a town often lives in it, though not in the same parish.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from sqlmpi.learn.counts import Floats, Ints

SPREAD = 0.75  # how far an interaction is expected to stray from 0, as a standard deviation
MOST = 12  # each costs time for every pair
LEAST_GAIN = 3  # in log likelihood; chance seldom gives more
SHORTLIST = 120
SLIGHT = 1e-3  # a pattern that errs and bends the loss less than this has no say

Together = Mapping[int, int]  # the place of each of two attributes, and its worst level that agrees


def holds(levels: Ints, terms: Sequence[Together]) -> NDArray[np.bool_]:
    """Pattern x term."""
    found = np.ones((len(levels), len(terms)), dtype=bool)
    for column, term in zip(found.T, terms, strict=True):
        for place, worst in term.items():
            column &= (levels[:, place] > 0) & (levels[:, place] <= worst)
    return found


def choose(
    levels: Ints, agreements: Sequence[tuple[int, int]], rows: Any, errors: Floats, bends: Floats
) -> list[tuple[Together, float]]:
    """The twos of `agreements` that would improve a fit most, each with about its weight.

    The fit has the sparse `rows`, under a standard normal prior on each coefficient. `errors` are
    the patterns' links less those that it expects, and `bends` the variance of that. Near the fit
    its loss is quadratic, so no candidate needs a fit of its own.
    """
    doubtful = np.flatnonzero((bends > SLIGHT) | (np.abs(errors) > SLIGHT))
    levels, errors, roots = levels[doubtful], errors[doubtful], np.sqrt(bends[doubtful])
    terms = _shortlist(levels, agreements, errors, roots)
    columns = holds(levels, terms) * SPREAD
    old, new = sparse.diags_array(roots) @ rows[doubtful], roots[:, None] * columns
    shared = old.T @ new
    explained = shared.T @ np.linalg.solve((old.T @ old).toarray() + np.eye(len(shared)), shared)
    pull, stiffness = errors @ columns, new.T @ new + np.eye(len(terms)) - explained
    chosen = _greedily(pull, stiffness)
    weights = SPREAD * np.linalg.solve(stiffness[np.ix_(chosen, chosen)], pull[chosen])
    return [(terms[place], float(weight)) for place, weight in zip(chosen, weights, strict=True)]


def _shortlist(
    levels: Ints, agreements: Sequence[tuple[int, int]], errors: Floats, roots: Floats
) -> list[Together]:
    """The twos that would gain most if each had only its own two agreements to reckon with."""
    alone = holds(levels, [{place: worst} for place, worst in agreements])
    centred = alone - roots**2 @ alone / max(float(roots @ roots), SLIGHT)
    squares = roots[:, None] * centred**2
    gains = (centred.T @ (errors[:, None] * centred)) ** 2 / (squares.T @ squares + SPREAD**-2)
    places = np.array([place for place, _ in agreements])
    twos = np.argwhere(places[:, None] < places)
    best = np.argsort(-gains[tuple(twos.T)].round(6), kind="stable")[:SHORTLIST]
    return [dict(agreements[each] for each in two) for two in twos[np.sort(best)]]


def _greedily(pull: Floats, stiffness: Floats) -> list[int]:
    """Each is the best addition to those before it. Of equals the first wins, the strictest."""
    chosen: list[int] = []
    while len(chosen) < min(MOST, len(pull)):
        gains = (pull**2 / np.maximum(np.diag(stiffness), SLIGHT) / 2).round(6)
        best = int(gains.argmax())
        if gains[best] < LEAST_GAIN:
            break
        chosen.append(best)
        along = stiffness[best] / stiffness[best, best]
        pull, stiffness = pull - along * pull[best], stiffness - np.outer(along, stiffness[best])
    return sorted(chosen)
