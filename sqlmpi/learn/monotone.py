"""Bounding a model's terms, so that more agreement never lowers a pair's weight.

Whatever the rarities and the other attributes, `equal` is then worth at least as much as any other
level, `missing` included, and a near level at least as much as `differs`. Each attribute gets a
dividing line for each of the two rules, placed where it changes the doubtful pairs least.
"""

import numpy as np

from sqlmpi.learn.counts import Floats, Ints
from sqlmpi.learn.scores import terms
from sqlmpi.plan.model import LevelWeight, Model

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
        top = _line(_held(value, doubts * (level != 1)), _held(net, doubts * (level == 1)))
        bottom = _line(_held(value, doubts * last), _held(net, doubts * (level > 1) * ~last))
        bottom = min(bottom, top - losses[2]) if near else top
        _bound(missing, -np.inf, top, rarest=1)
        _bound(equal, top + losses[1], np.inf)
        for each, loss in zip(near, losses[2:], strict=False):
            _bound(each, bottom + loss, top)
        _bound(differs, -np.inf, bottom)
    return model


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
