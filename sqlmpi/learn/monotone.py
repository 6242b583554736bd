"""Bounding a model's terms, so that more agreement never lowers a pair's weight.

Whatever the rarities and the other attributes, `equal` is then worth at least as much as any other
level, `missing` included, and a near level at least as much as `differs`. Each attribute gets a
dividing line for each of the two rules, placed where it changes the doubtful pairs least.

A near level that goes by the commoner of its two values needs no such line above it. It is enough
that it is worth no more than `equal` at the same rarity, and so no more than either value's copy.
"""

from itertools import compress

import numpy as np

from sqlmpi.learn.counts import Bools, Floats, Ints
from sqlmpi.learn.scores import terms
from sqlmpi.plan.model import AttributeWeights, LevelWeight, Model

RAREST = 25  # one record in 70 billion
_LINES = np.arange(-200, 301) / 10
_SQUARES = np.maximum(_LINES[:, None] - _LINES, 0) ** 2


def monotone(model: Model, levels: Ints, rarities: Floats, doubts: Floats) -> Model:
    """`doubts` say how much each pattern matters: its pairs, times the variance of their class.

    The patterns' columns are the model's attributes, in order.
    """
    model = model.model_copy(deep=True)
    for each in (each for attribute in model.attributes.values() for each in attribute.levels):
        each.least = each.most = None
    # A level that no pattern reaches still has a slight say, at an ordinary rarity.
    counts = np.array([len(each.levels) for each in model.attributes.values()])
    every = np.minimum(np.arange(counts.max())[:, None], counts - 1)
    usual = rarities.sum(axis=0) / np.maximum((levels > 0).sum(axis=0), 1)
    levels, rarities = np.vstack([levels, every]), np.vstack([rarities, (every > 0) * usual])
    doubts = np.r_[doubts, np.zeros(len(every))] + 1e-6
    columns = zip(
        model.attributes.items(), levels.T, terms(model, levels, rarities).T, strict=False
    )
    for (name, attribute), level, value in columns:
        missing, equal, *near, differs = attribute.levels
        losses = np.zeros(len(attribute.levels))  # what interactions can take from each level
        for term in model.interactions:
            losses[1 : term.levels.get(name, 0) + 1] += max(-term.weight, 0)
        net, last = value - losses[level], level == len(attribute.levels) - 1
        parallel = _below_equal(attribute, level, doubts, losses)
        under = (level != 1) & ~parallel[level]
        top = _line(_held(net, doubts * under), _held(net, doubts * (level == 1)))
        bottom = _line(_held(net, doubts * last), _held(net, doubts * (level > 1) * ~last))
        bottom = min(bottom, top) if near else top
        _bound(missing, -np.inf, top, rarest=1)
        _bound(equal, top + losses[1], np.inf)
        for each, loss, free in zip(near, losses[2:], parallel[2:], strict=False):
            _bound(each, bottom + loss, np.inf if free else top + loss)
        _bound(differs, -np.inf, bottom)
    return model


def _below_equal(attribute: AttributeWeights, level: Ints, doubts: Floats, losses: Floats) -> Bools:
    """Finds the near levels that rise with rarity just as `equal` does, and keeps them below it."""
    _, equal, *near, _ = attribute.levels
    may = attribute.rarity == "commoner" and equal.slope > 0 and not losses.any()
    parallel = np.array(
        [False, False, *(may and each.slope == equal.slope for each in near), False]
    )
    start = np.array([each.weight for each in attribute.levels])
    if (start[parallel] > equal.weight).any():
        below, above = (
            _held(start[level], doubts * each) for each in (parallel[level], level == 1)
        )
        equal.weight = max(equal.weight, _line(below, above))
        for each in compress(attribute.levels, parallel):
            each.weight = min(each.weight, equal.weight)
    return parallel


def _held(values: Floats, doubts: Floats) -> Floats:
    """The doubt at each possible line."""
    nearest = np.clip(np.round((values - _LINES[0]) * 10), 0, len(_LINES) - 1)
    return np.asarray(np.bincount(nearest.astype(int), doubts, len(_LINES)), dtype=np.float64)


def _line(below: Floats, above: Floats) -> float:
    """The line that least moves what must be below it and what must be above."""
    moved = np.einsum("i,ij->j", below, _SQUARES) + np.einsum("j,ij->i", above, _SQUARES)
    return float(np.median(_LINES[moved <= moved.min()]))


def _bound(level: LevelWeight, least: float, most: float, rarest: float = RAREST) -> None:
    """Sets only the bounds that can be reached."""
    low, high = sorted([level.weight, level.weight + level.slope * rarest])
    level.least = round(float(least), 3) + 0 if low < least else None
    level.most = round(float(most), 3) + 0 if high > most else None
