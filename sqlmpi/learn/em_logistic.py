"""From the mixture to the logistic model that SQL scores with.

The mixture gives each pattern its odds, and the logistic regression is fitted to those: on the
patterns that were seen, on imagined ones that later passes may bring, and on any labels.
"""

from dataclasses import dataclass
from itertools import combinations

import numpy as np

from sqlmpi.learn.counts import Floats
from sqlmpi.learn.em_classes import Bools, Ints, Patterns
from sqlmpi.learn.em_mixture import Mixture
from sqlmpi.plan.model import AttributeWeights, Interaction, LevelWeight
from sqlmpi.plan.pairs import PairPlan

SEEN, IMAGINED, IMAGINED_WEIGHT = 4000, 4000, 0.1
# A label outweighs the mixture's guess about its pair and a few like it; all of them together
# weigh no more than the patterns seen.
LABEL_WEIGHT, ALL_LABELS = 5, SEEN
# Errors go together, and the passes miss most links that have many. So this share of the links is
# taken to be careless throughout, and no level is ruled out for a link.
CARELESS, LEAST_SHARE = 0.03, 0.001
# Odds are softened and shifted so that the fit is good on both sides of a decision, and most of
# all a little under even odds, where clusters and one-to-one still accept pairs.
SOFTNESS, SHIFT = 2, 2
WHOLE, WHOLE_WEIGHT = 8, 20  # the logit and weight of duplicates that are equal throughout
RIDGE, JOINT_RIDGE, SLOPE_RIDGE, STEPS = 0.01, 0.3, 1, 5
INTERACTING = 6  # attributes; their pairs grow with the square


@dataclass(frozen=True)
class Odds:
    """The mixture with rarities: by chance, values agree in proportion to their frequency."""

    mixture: Mixture
    slopes: list[Floats]  # for each attribute, by level
    centres: list[Floats]  # the rarity at which a level says what it says on average

    def plain(self, levels: Ints) -> Floats:
        """Logits for values of ordinary rarity."""
        usual = np.column_stack([self.centres[a][level] for a, level in enumerate(levels.T)])
        return self.logits(levels, usual)

    def logits(self, levels: Ints, rarities: Floats) -> Floats:
        apart = self.mixture.classes.apart
        logs = np.tile(np.log(self.mixture.sizes), (len(levels), 1))
        careless = np.full(len(levels), np.log(CARELESS * self.mixture.links))
        for a, level in enumerate(levels.T):
            factors = self.mixture.factors(a)
            factors[:, apart:] = np.maximum(factors[:, apart:], LEAST_SHARE)
            spread = np.sqrt(factors[:, apart])
            careless += np.log(np.r_[1, spread[1:] / spread[1:].sum()])[level]
            by_chance = np.minimum(factors[:, :1], factors)
            by_chance[:, apart:] = 0
            commoner = np.exp(self.slopes[a][level] * (self.centres[a][level] - rarities[:, a]))
            logs += np.log((factors - by_chance)[level] + by_chance[level] * commoner[:, None])
        other, link = (
            np.logaddexp.reduce(each, axis=1) for each in np.split(logs, [apart], axis=1)
        )
        return np.asarray(np.logaddexp(link, careless) - other)


@dataclass(frozen=True)
class Weights:
    """The log odds that a pair is a link."""

    intercept: float
    attributes: dict[str, AttributeWeights]
    interactions: list[Interaction]


@dataclass(frozen=True)
class _Lesson:
    """Patterns, how much each counts, and its softened logit and probability."""

    levels: Ints
    rarities: Floats
    weights: Floats
    logits: Floats
    chances: Floats


def fit_weights(pair: PairPlan, mixture: Mixture, patterns: Patterns) -> Weights:
    apart = mixture.classes.apart
    links = mixture.membership(patterns.levels)[:, apart:].sum(axis=1) * patterns.blocked
    odds = _odds(pair, mixture, patterns, links)
    lesson = _lesson(odds, patterns, links, pair.dedupe)
    names, levels = list(pair.compared), lesson.levels

    terms = [(a, level) for a, each in enumerate(odds.slopes) for level in range(1, len(each))]
    columns = [np.ones(len(levels))] + [levels[:, a] == level for a, level in terms]
    agreement = [int(np.argmax(each)) - 1 for each in mixture.weak]
    agrees = (levels > 0) & (levels <= agreement)
    joint = _interacting(mixture)
    columns += [agrees[:, one] & agrees[:, other] for one, other in joint]
    # One factor scales all of an attribute's slopes, which few patterns could tell apart.
    columns += [
        odds.slopes[a][level] * (lesson.rarities[:, a] - odds.centres[a][level])
        for a, level in enumerate(levels.T)
    ]
    ridge = np.repeat([RIDGE, JOINT_RIDGE, SLOPE_RIDGE], [1 + len(terms), len(joint), len(names)])
    fitted = _regress(np.column_stack(columns), lesson, ridge) * SOFTNESS
    intercept, main, together, scales = np.split(fitted, np.cumsum([1, len(terms), len(joint)]))
    at_centre = dict(zip(terms, main, strict=True))

    def weight(a: int, level: int, name: str) -> LevelWeight:
        slope = round(max(scales[a], 0) * odds.slopes[a][level], 2)
        base = at_centre.get((a, level), 0) - slope * odds.centres[a][level]
        return LevelWeight(name=name, weight=round(base, 3) + 0, slope=slope + 0)

    attributes = {
        name: AttributeWeights(
            type=each.spec.type,
            levels=[weight(a, place, level.name) for place, level in enumerate(each.levels)],
        )
        for a, (name, each) in enumerate(pair.compared.items())
    }
    interactions = [
        Interaction(levels={names[a]: agreement[a] for a in both}, weight=round(amount, 3))
        for both, amount in zip(joint, together, strict=True)
    ]
    return Weights(float(intercept[0]) - SHIFT, attributes, interactions)


def _interacting(mixture: Mixture) -> list[tuple[int, int]]:
    """Each two of the most telling attributes: a mixture's odds are no sum of their parts."""
    link = mixture.classes.apart
    telling = [-each[link, 1] * np.log(each[link, 1] / each[0, 1]) for each in mixture.shares]
    ranked = sorted(
        range(len(telling)), key=lambda a: (a not in mixture.classes.personal, telling[a])
    )
    return list(combinations(sorted(ranked[:INTERACTING]), 2))


def _lesson(odds: Odds, patterns: Patterns, links: Floats, dedupe: bool) -> _Lesson:
    random = np.random.default_rng(0)
    pairs = patterns.blocked + patterns.strangers
    logits = odds.logits(patterns.levels, patterns.rarities)
    if dedupe:
        # The values of a large entity are all common, but only because of that entity.
        whole = np.flatnonzero(_whole(odds.mixture, patterns.levels))
        least = np.minimum(odds.plain(patterns.levels[whole]), WHOLE)
        raised = least > logits[whole] + 2
        logits[whole[raised]] = least[raised]
        pairs[whole[raised]] *= WHOLE_WEIGHT
    # Patterns far from a decision teach little, so few of them stand for the rest.
    softened = (logits + SHIFT) / SOFTNESS
    use = pairs * (_chance(softened) * _chance(-softened) + 0.003)
    kept = np.minimum(1, use * SEEN / max(use.sum(), 1e-9))
    seen = np.flatnonzero(random.random(len(pairs)) < kept)

    imagined, like = _imagined(odds.mixture, patterns, links, random)
    labelled = np.flatnonzero(patterns.links + patterns.others)
    labels = (patterns.links + patterns.others)[labelled]
    each_label = min(LABEL_WEIGHT, ALL_LABELS / max(labels.sum(), 1))
    guesses = (odds.logits(imagined, patterns.rarities[like]) + SHIFT) / SOFTNESS
    unlabelled = np.r_[softened[seen], guesses]
    return _Lesson(
        levels=np.vstack([patterns.levels[seen], imagined, patterns.levels[labelled]]),
        rarities=patterns.rarities[np.r_[seen, like, labelled]],
        weights=np.r_[
            pairs[seen] / kept[seen], np.full(IMAGINED, IMAGINED_WEIGHT), labels * each_label
        ],
        logits=np.r_[unlabelled, softened[labelled]],
        chances=np.r_[_chance(unlabelled), patterns.links[labelled] / labels],
    )


def _whole(mixture: Mixture, levels: Ints) -> Bools:
    """Patterns that are equal on all that is personal, and on whatever else can be compared."""
    personal = (levels[:, list(mixture.classes.personal)] == 1).all(axis=1)
    return np.asarray(personal & (levels <= 1).all(axis=1))


def _chance(logits: Floats) -> Floats:
    return np.asarray(0.5 + 0.5 * np.tanh(logits / 2))


def _odds(pair: PairPlan, mixture: Mixture, patterns: Patterns, links: Floats) -> Odds:
    slopes, centres = [], []
    for a, each in enumerate(pair.compared.values()):
        # A typing error makes a rare value, while two common names are two names.
        near = 0.5 * (each.spec.type == "name")
        slope = np.array(
            [0, 1, *(1 if level.rarity_key else near for level in each.levels[2:-1]), 0]
        )
        level, count = patterns.levels[:, a], len(slope)
        common = np.exp(-slope[level] * patterns.rarities[:, a])
        # Three pairs' worth of other pairs stand in where links are few.
        pairs = patterns.blocked + patterns.strangers
        usual = (np.bincount(level, pairs * common, count) + 1e-3) / (
            np.bincount(level, pairs, count) + 1
        )
        usual[1] = mixture.shares[a][0, 1]
        mean = (np.bincount(level, links * common, count) + 3 * usual) / (
            np.bincount(level, links, count) + 3
        )
        slopes.append(slope)
        centres.append(-np.log(mean) / np.where(slope, slope, np.inf))
    return Odds(mixture, slopes, centres)


def _imagined(
    mixture: Mixture, patterns: Patterns, links: Floats, random: np.random.Generator
) -> tuple[Ints, Ints]:
    """Levels between those of links and of each class, and the patterns whose gaps they have."""
    belief = links + 3 * (patterns.blocked + patterns.strangers) / len(links) / 100 + 1e-9
    like = random.choice(len(links), IMAGINED, p=belief / belief.sum())
    kinds = random.integers(mixture.classes.count, size=IMAGINED)
    levels = patterns.levels[like]
    for a, shares in enumerate(mixture.shares):
        running = np.cumsum(np.sqrt(shares) + np.sqrt(shares[mixture.classes.apart]), axis=1)
        drawn = (random.random((IMAGINED, 1)) * running[kinds, -1:] > running[kinds]).sum(axis=1)
        levels[:, a] = np.where(levels[:, a] > 0, drawn, 0)
    return levels, like


def _regress(design: Floats, lesson: _Lesson, ridge: Floats) -> Floats:
    """Least squares on the logits, and from there Newton's method on the probabilities."""
    weights, wanted = lesson.weights, lesson.chances

    def solve(firmness: Floats, gradient: Floats) -> Floats:
        scaled = design * np.sqrt(firmness)[:, None]
        step = np.linalg.solve(scaled.T @ scaled + np.diag(ridge), gradient)
        return np.asarray(step, dtype=np.float64)

    def loss(coefficients: Floats) -> float:
        logits = design @ coefficients
        misfit = weights @ (np.logaddexp(0, logits) - wanted * logits)
        return float(misfit + ridge @ (coefficients - start) ** 2 / 2)

    firmness = weights * (_chance(lesson.logits) * _chance(-lesson.logits) + 0.003)
    fitted = start = solve(firmness, design.T @ (firmness * lesson.logits))
    for _ in range(STEPS):
        chances = _chance(design @ fitted)
        gradient = design.T @ (weights * (wanted - chances)) - ridge * (fitted - start)
        step = solve(weights * chances * (1 - chances), gradient)
        fitted = min((fitted + step * size for size in (1, 0.3, 0.03, 0)), key=loss)
    return fitted
