"""The logistic model, fitted to pairs that are links in any fractions.

It is drawn towards the weights that would hold if attributes were independent.
"""

import numpy as np

from sqlmpi.learn.counts import Floats
from sqlmpi.learn.monotone import monotone
from sqlmpi.learn.regression import regress
from sqlmpi.learn.scores import chance as chance_of
from sqlmpi.learn.scores import scores, terms
from sqlmpi.learn.unlabelled.patterns import Chance, Patterns, by_chance
from sqlmpi.plan.model import AttributeWeights, LevelWeight, Model

# How far each kind of term is expected to stray, as a standard deviation.
INTERCEPT_SPREAD, LEVEL_SPREAD, FACTOR_SPREAD = 5, 1, 0.3
TREND_SPREAD, RUNG_SPREAD = 0.5, 0.1
BELIEF, DIFFERS = 4, 0.05  # links' worth of the expected levels, of which so many differ outright
HEAVIEST = 100  # pairs that a random one may stand for; more would only add noise
NEGLIGIBLE = 1e-4  # of a pair
SOFTNESS = 3  # where links stand far apart, no pair would be in doubt, and any bound would do


def fit_weights(patterns: Patterns, links: Floats, others: Floats) -> Model:
    """A model of the log odds that a pair is a link, with neither name nor passes.

    `links` and `others` are the pairs of each pattern that are taken to be such.
    """
    traits, pairs = patterns.traits, patterns.pairs
    unrelated = np.maximum(pairs - links, 0)
    weight = np.where(patterns.near, 1, min(patterns.stands_for, HEAVIEST))
    links, others = (weight * each * (each > NEGLIGIBLE) for each in (links, others))
    chances = [by_chance(patterns, a, links, unrelated) for a in range(len(traits))]
    blocks = [_attribute(patterns, a, links, chance) for a, chance in enumerate(chances)]
    features, expected, spreads = zip(*blocks, strict=True)
    prior = np.log((links.sum() + 0.5) / patterns.possible)
    fitted = regress(
        np.vstack([*features, np.ones(len(pairs))], dtype=np.float64).T,
        links,
        others,
        np.hstack([*spreads, INTERCEPT_SPREAD]),
        np.hstack([*expected, prior]),
    )
    *own, intercept = np.split(fitted, np.cumsum([len(each) for each in expected]))
    attributes = {}
    for trait, chance, (missing, *steps, trend, factor) in zip(traits, chances, own, strict=True):
        steps = np.array(steps) + trend * trait.rungs
        factor = max(factor, 0)
        weights = np.r_[missing, np.cumsum(steps[::-1])[::-1]] - factor * chance.centres
        slopes = factor * trait.slopes
        if trait.overcounted:
            slopes[1] = -factor * trait.overcounted
            weights[1] += slopes[1] * np.log(trait.column.chance)
        levels = zip(trait.levels, weights, slopes, strict=True)
        attributes[trait.name] = AttributeWeights(
            type=trait.type,
            rarity=trait.rarity,
            levels=[LevelWeight(name=name, weight=at, slope=slope) for name, at, slope in levels],
        )
    model = Model(pair="unnamed", passes=[], intercept=intercept[0], attributes=attributes)
    return _reweighed(_bounded(model, patterns), patterns, links, others)


def logits_of(model: Model, patterns: Patterns) -> Floats:
    return scores(model, patterns.levels.T, patterns.rarities.T)


def scaled(model: Model, patterns: Patterns, factors: Floats, intercept: float) -> Model:
    """With each attribute's weights multiplied, and rounded as a model file shows them."""
    model = model.model_copy(update={"intercept": round(float(intercept), 3)}, deep=True)
    for attribute, factor in zip(model.attributes.values(), factors, strict=True):
        for level in attribute.levels:
            for part, digits in {"weight": 3, "slope": 2, "least": 3, "most": 3}.items():
                if (amount := getattr(level, part)) is not None:
                    setattr(level, part, round(float(factor * amount), digits) + 0)
    return _bounded(model, patterns)  # rounding may have crossed a bound, if only just


def _bounded(model: Model, patterns: Patterns) -> Model:
    """So that more agreement never lowers a pair's weight."""
    chances = chance_of(logits_of(model, patterns) / SOFTNESS)
    doubts = patterns.pairs * chances * (1 - chances)
    return monotone(model, patterns.levels.T, patterns.rarities.T, doubts)


def _reweighed(model: Model, patterns: Patterns, links: Floats, others: Floats) -> Model:
    """Bounds take something away, so each attribute is then weighed again as a whole."""
    parts = terms(model, patterns.levels.T, patterns.rarities.T)
    ones = np.ones(parts.shape[1])
    *factors, intercept = regress(
        np.column_stack([parts, np.ones(len(parts))]),
        links,
        others,
        np.r_[FACTOR_SPREAD * ones, INTERCEPT_SPREAD],
        np.r_[ones, model.intercept],
    )
    return scaled(model, patterns, np.maximum(factors, 0), intercept)


def _attribute(
    patterns: Patterns, a: int, links: Floats, chance: Chance
) -> tuple[Floats, Floats, Floats]:
    """Features, with their expected coefficients and spreads: missing, the step up to each level
    from the next, and rarity. Steps let a level that is seldom seen lean on its neighbours."""
    trait, level = patterns.traits[a], patterns.levels[a]
    count = len(trait.levels)
    believed = (1 - DIFFERS) * trait.recorded + DIFFERS * chance.shares
    shares = (patterns.tally(a, links) + BELIEF * believed)[1:]
    ratios = np.log(shares / shares.sum() / chance.shares[1:])
    reached = (level > 0) & (level <= np.arange(1, count)[:, None])
    steps, rungs = np.r_[-np.diff(ratios), ratios[-1]], trait.rungs
    if rungs.any():
        steps[rungs] = steps[rungs].mean()
    spreads = np.where(rungs, RUNG_SPREAD, min(1, 2 / np.sqrt(count - 2)))
    spreads[-1] = 1
    rarer = chance.rarer - patterns.overcounted(a)
    return (
        np.vstack([level == 0, reached, reached[rungs].sum(axis=0), rarer]),
        np.r_[0, steps, 0, 1],
        np.r_[LEVEL_SPREAD * np.r_[1, spreads], TREND_SPREAD, FACTOR_SPREAD],
    )
