"""What score.sql gives, for patterns whose columns are the model's attributes, in order."""

import numpy as np

from sqlmpi.learn.counts import Floats, Ints
from sqlmpi.plan.model import Model


def scores(model: Model, levels: Ints, rarities: Floats) -> Floats:
    total = model.intercept + terms(model, levels, rarities).sum(axis=1)
    for term in model.interactions:
        reached = levels[:, [list(model.attributes).index(name) for name in term.levels]]
        total += term.weight * ((reached > 0) & (reached <= [*term.levels.values()])).all(axis=1)
    return np.asarray(total)


def terms(model: Model, levels: Ints, rarities: Floats) -> Floats:
    """What each attribute adds."""
    found = np.zeros(levels.shape)
    for place, attribute in enumerate(model.attributes.values()):
        table = [[each.weight, each.slope, each.least, each.most] for each in attribute.levels]
        weight, slope, least, most = np.array(table, dtype=np.float64)[levels[:, place]].T
        found[:, place] = np.fmin(np.fmax(weight + slope * rarities[:, place], least), most)
    return found


def chance(logits: Floats) -> Floats:
    return np.asarray(0.5 + 0.5 * np.tanh(logits / 2))
