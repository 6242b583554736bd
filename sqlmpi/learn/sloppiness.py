"""Adapting a model to the residuals, whose links are sloppier than the known ones.

A weight is ln(m/u). The model tells which of some pairs of residuals are links, and so how much
more often than the known links these reach each level. That is how far m, and the weight, rise.
It is one step of EM. Further steps would take more and more relatives for sloppy links.
"""

import math

import numpy as np

from sqlmpi.learn.counts import Counts, Floats
from sqlmpi.learn.monotone import monotone
from sqlmpi.learn.scores import chance, scores
from sqlmpi.plan.model import Model

FEWEST_LINKS = 100
# The sloppiest links share no block or are not believed, so the step goes beyond what was seen.
STRIDE = 2
MOST_TIMES = 5  # as frequent as among the known links
# In disagreements: how firmly an attribute follows all the others, and a level its attribute.
ATTRIBUTE_FIRMNESS, LEVEL_FIRMNESS = 50, 5


def adapted(model: Model, residuals: Counts) -> Model:
    """`residuals` has its pairs under `others`, and as `sampled` the most links it can hold."""
    levels, rarities, pairs = residuals.levels, residuals.rarities, residuals.others.sum(axis=1)
    weights = scores(model, levels, rarities) - math.log(max(residuals.possible, 1))
    most = found = float(max(residuals.sampled, 1))
    for _ in range(5):
        found = min(max(pairs @ chance(weights + math.log(found)), 1), most)
    if found < FEWEST_LINKS:
        return model
    # Links gather in some segments, where the odds of having a partner are better than on average.
    chances = chance(weights + math.log(found * most) / 2)
    links, model = pairs * chances, model.model_copy(deep=True)
    known = [np.array(model.training["links_by_level"][name]) for name in model.attributes]
    seen = [links @ np.eye(len(each))[at] for at, each in zip(levels.T, known, strict=True)]
    model.training |= {"residual_links": round(links.sum()), "links_by_level": {}}
    for name, counts, times in zip(model.attributes, known, _times(seen, known), strict=True):
        model.training["links_by_level"][name] = [round(each) for each in counts * times]
        for level, each in zip(model.attributes[name].levels, times, strict=True):
            level.weight = round(level.weight + math.log(each), 3) + 0
    return monotone(model, levels, rarities, links * (1 - chances))


def _times(seen: list[Floats], known: list[Floats]) -> list[Floats]:
    """For each attribute, how many times as frequent each level is among the residuals' links.

    No disagreement becomes rarer, and `missing` stays: a run weighs it in the odds of a partner.
    """
    found = [each[1:] for each in seen]
    shares = [(each[1:] + 0.5) / (each[1:] + 0.5).sum() for each in known]
    due = [share * (each.sum() + 1) for share, each in zip(shares, found, strict=True)]
    overall = sum(each[1:].sum() for each in found) / sum(each[1:].sum() for each in due)
    times = []
    for counts, has, expected, share in zip(known, found, due, shares, strict=True):
        own = has[1:].sum() + ATTRIBUTE_FIRMNESS * overall
        own /= expected[1:].sum() + ATTRIBUTE_FIRMNESS
        each = (has[1:] + LEVEL_FIRMNESS * own) / (expected[1:] + LEVEL_FIRMNESS)
        each = np.minimum(np.maximum(each, max(own, 1)) ** STRIDE, MOST_TIMES)
        each = np.r_[1, np.where(counts[2:] + has[1:] < 1, 1, each)]  # no link has reached it
        times.append(np.r_[1, each / (each @ share)])
    return times
