"""The logistic model, fitted to pairs that are links in any fractions.

It is drawn towards the weights that would hold if attributes were independent.
"""

from dataclasses import dataclass, replace
from itertools import combinations
from typing import Self

import numpy as np
from scipy import sparse

from sqlmpi.learn.counts import Floats
from sqlmpi.learn.regression import regress
from sqlmpi.learn.unlabelled.patterns import Chance, Patterns, by_chance
from sqlmpi.plan.model import AttributeWeights, Interaction, LevelWeight

# How far each kind of term is expected to stray from independence, as a standard deviation.
INTERCEPT_SPREAD, LEVEL_SPREAD, SLOPE_SPREAD, INTERACTION_SPREAD = 5, 1, 0.3, 1
BELIEF, DIFFERS = 4, 0.05  # links' worth of the expected levels, of which so many differ outright
INTERACTING = 6  # attributes; their pairs grow with the square
SELDOM = 0.02  # of strangers, those that reach a level which counts as agreement there
HEAVIEST = 100  # pairs that a random one may stand for; more would only add noise
NEGLIGIBLE = 1e-4  # of a pair


@dataclass(frozen=True)
class Weights:
    """The log odds that a pair is a link."""

    intercept: float
    levels: list[Floats]
    slopes: list[Floats]
    interactions: list[tuple[dict[int, int], float]]
    logits: Floats  # of each pattern

    def shifted(self, by: float) -> Self:
        return replace(self, intercept=self.intercept + by, logits=self.logits + by)

    def attributes(self, patterns: Patterns, scale: float) -> dict[str, AttributeWeights]:
        return {
            trait.name: AttributeWeights(
                type=trait.type,
                levels=[
                    LevelWeight(name=name, weight=round(weight, 3) + 0, slope=round(slope, 2) + 0)
                    for name, weight, slope in zip(
                        trait.levels, scale * weights, scale * slopes, strict=True
                    )
                ],
            )
            for trait, weights, slopes in zip(
                patterns.traits, self.levels, self.slopes, strict=True
            )
        }

    def joint(self, patterns: Patterns, scale: float) -> list[Interaction]:
        return [
            Interaction(
                levels={patterns.traits[a].name: level for a, level in levels.items()},
                weight=round(scale * weight, 3),
            )
            for levels, weight in self.interactions
            if round(weight, 1)
        ]


def fit_weights(patterns: Patterns, links: Floats, others: Floats) -> Weights:
    """`links` and `others` are the pairs of each pattern that are taken to be such."""
    traits, pairs = patterns.traits, patterns.pairs
    links = np.where(links > NEGLIGIBLE, links, 0)
    others = np.where(others > NEGLIGIBLE, others, 0)
    unrelated = np.maximum(pairs - links, 0)
    weight = np.where(patterns.near, 1, min(patterns.stands_for, HEAVIEST))
    chances = [by_chance(patterns, a, links * weight, unrelated) for a in range(len(traits))]
    blocks = [_attribute(patterns, a, links, chance) for a, chance in enumerate(chances)]
    reach = [max(int((np.cumsum(each.shares[1:]) < SELDOM).sum()), 1) for each in chances]
    agrees = (patterns.levels > 0) & (patterns.levels <= np.array(reach)[:, None])
    telling = sorted(range(len(traits)), key=lambda a: -traits[a].column.telling)[:INTERACTING]
    twos = list(combinations(sorted(telling), 2))
    prior = np.log((links @ weight + 0.5) / patterns.possible)
    blocks += [(agrees[a] & agrees[b], 0, INTERACTION_SPREAD) for a, b in twos]
    blocks.append((np.ones(len(pairs)), prior, INTERCEPT_SPREAD))

    features = sparse.csr_array(np.vstack([block[0] for block in blocks], dtype=np.float64).T)
    expected, spreads = (np.hstack([block[part] for block in blocks]) for part in (1, 2))
    fitted = regress(features, links * weight, others * weight, spreads, expected)
    *own, joint, intercept = np.split(
        fitted, np.cumsum([*(len(each.levels) + 1 for each in traits), len(twos)])
    )
    levels, slopes = [], []
    for trait, chance, (missing, *steps, slope) in zip(traits, chances, own, strict=True):
        slope = max(slope, 0)
        levels.append(np.r_[missing, np.cumsum(steps[::-1])[::-1]] - slope * chance.centres)
        slopes.append(slope * trait.slopes)
    interactions = [
        ({a: reach[a], b: reach[b]}, each) for (a, b), each in zip(twos, joint, strict=True)
    ]
    return Weights(float(intercept[0]), levels, slopes, interactions, features @ fitted)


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
    step = min(1, 2 / np.sqrt(count - 2))
    return (
        np.vstack([level == 0, reached, chance.rarer]),
        np.r_[0, -np.diff(ratios), ratios[-1], 1],
        np.r_[LEVEL_SPREAD * np.r_[1, np.full(count - 2, step), 1], SLOPE_SPREAD],
    )
