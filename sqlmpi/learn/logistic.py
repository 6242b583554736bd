"""The logistic model, fitted to pattern counts.

The fit starts from, and is drawn towards, the weights that would hold if attributes were
independent (Fellegi and Sunter's). So separated classes, and levels that the examples never
reach, leave sensible weights in place of infinite or zero ones.
"""

import math
import warnings
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Any

import numpy as np
from scipy import sparse
from scipy.special import expit
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from threadpoolctl import ThreadpoolController

from sqlmpi.errors import Refusal
from sqlmpi.learn.counts import Counts, Floats
from sqlmpi.plan.model import AttributeWeights, Interaction, LevelWeight, Model
from sqlmpi.plan.pairs import PairPlan

MAX_ITERATIONS = 100
# How far each kind of term is expected to stray from independence, as a standard deviation.
INTERCEPT_SPREAD, WEIGHT_SPREAD, SLOPE_SPREAD, INTERACTION_SPREAD = 3.0, 1.0, 0.3, 0.5
START_FIRMNESS = 1000  # pseudo-examples that hold the starting score's coefficient near 1
INTERACTING = 10  # attributes; their pairs grow with the square
SLIGHT = 0.35  # an interaction of less weight is left out
HOPELESS, THINNING = -10, 20  # of patterns that start below this logit, one in so many is kept
_THREADS = ThreadpoolController()


@dataclass(frozen=True)
class _Design:
    """Columns: the starting score, a constant, each level, each level's rarity, interactions."""

    matrix: Any
    start: Floats  # weights of the levels, then their slopes
    centres: Floats  # each level's mean rarity
    interactions: list[tuple[int, int]]
    chance: float  # log odds that two records of the examples are a link


def fit_logistic(pair: PairPlan, passes: list[list[str]], counts: Counts) -> Model:
    links, others = counts.links.sum(axis=1), counts.others.sum(axis=1)
    if not links.any():
        raise Refusal(
            f"Pair {pair.name} has one class only: none of its known links shares a block. "
            "Loosen its `passes`."
        )
    if pair.thesis and not others.any():
        raise Refusal(
            f"Pair {pair.name} has one class only: no two people share its key. Loosen the key."
        )
    strangers = 0 if pair.thesis else counts.strangers
    design, coefficients = _design(pair, counts), None
    if design.interactions:
        design, coefficients = _pruned(design, _fit(pair, design, links, others + strangers))
    coefficients = _fit(pair, design, links, others + strangers, coefficients)
    model = _model(pair, passes, design, coefficients)
    logits = design.matrix @ coefficients
    seen = np.unique(counts.levels + _offsets(pair)[:-1])
    names = [
        f"{each.name}: {level.name}" for each in pair.compared.values() for level in each.levels
    ]
    model.training = {
        "known_links": counts.known,
        "positives": int(links.sum()),
        "negatives": int(others.sum()),
        "pairs_completeness": round(links.sum() / counts.sampled, 6),
        "separated": bool(logits[links > 0].min() > logits[others > 0].max(initial=-np.inf)),
        "unseen_levels": [name for place, name in enumerate(names) if place not in seen],
        "folds": pair.spec.folds,
        **_cross_validate(pair, design, counts, strangers, coefficients),
    }
    return model


def _offsets(pair: PairPlan) -> Any:
    return np.cumsum([0, *(len(each.levels) for each in pair.compared.values())])


def _slope_spreads(pair: PairPlan) -> Floats:
    """The slope of `missing` is a weight in its own right: that of both values being missing."""
    spreads = np.full(_offsets(pair)[-1], SLOPE_SPREAD)
    spreads[_offsets(pair)[:-1]] = WEIGHT_SPREAD
    return spreads


def _design(pair: PairPlan, counts: Counts) -> _Design:
    offsets = _offsets(pair)
    rows, width = counts.levels.shape
    columns, starts = (counts.levels + offsets[:-1]).ravel(), np.arange(rows + 1) * width

    def by_level(values: Any) -> Any:
        return sparse.csr_array((values, columns, starts), shape=(rows, offsets[-1]))

    at_level, rarity = by_level(np.ones(rows * width)), by_level(counts.rarities.ravel())
    links = counts.links.sum(axis=1)
    mass = links + 1e-6  # a level that no link reaches is centred on the other pairs
    centres = (mass @ rarity) / np.maximum(mass @ at_level, 1e-9)
    chance = math.log(counts.sampled / max(counts.possible - counts.sampled, 1))
    start = _independent(pair, links @ at_level, counts.strangers @ at_level)
    agreeing = counts.levels == 1
    varied = np.argsort(-(links @ (counts.rarities * agreeing)), kind="stable")[:INTERACTING]
    interactions = [] if pair.thesis else list(combinations(sorted(map(int, varied)), 2))
    together = np.zeros((rows, len(interactions)), dtype=bool)
    for place, (one, other) in enumerate(interactions):
        together[:, place] = agreeing[:, one] & agreeing[:, other]
    blocks = [
        sparse.csr_array((sparse.hstack([at_level, rarity]) @ start + chance)[:, None]),
        sparse.csr_array(np.full((rows, 1), INTERCEPT_SPREAD)),
        at_level * WEIGHT_SPREAD,
        by_level((counts.rarities.ravel() - centres[columns]) * _slope_spreads(pair)[columns]),
        sparse.csr_array(together) * INTERACTION_SPREAD,
    ]
    return _Design(sparse.hstack(blocks, format="csr"), start, centres, interactions, chance)


def _pruned(design: _Design, fitted: Floats) -> tuple[_Design, Floats]:
    """Without the slight interactions, each of which would cost time for every pair."""
    first = len(fitted) - len(design.interactions)
    kept = np.flatnonzero(np.abs(fitted[first:] * INTERACTION_SPREAD) >= SLIGHT)
    columns = np.concatenate([np.arange(first), first + kept])
    interactions = [design.interactions[place] for place in kept]
    pruned = replace(design, matrix=design.matrix[:, columns], interactions=interactions)
    return pruned, fitted[columns]


def _independent(pair: PairPlan, links: Floats, strangers: Floats) -> Floats:
    """ln(m/u) for each level. Where values or keys agree, u is their frequency."""
    levels = [level for each in pair.compared.values() for level in each.levels]
    if pair.thesis:
        return np.zeros(2 * len(levels))
    width = len(pair.compared)
    m = (links + 0.5) / (links.sum() / width + 1)
    u = (strangers + 0.5) / (strangers.sum() / width + 1)
    exact = np.array(
        [each.name == "equal" or (each.keys and not each.measures) for each in levels], dtype=object
    ).astype(bool)
    weights = np.where(exact, np.log(m), np.log(m / u))
    weights = np.where((links == 0) & ~exact, np.minimum(weights, 0), weights)
    never_missing = np.array([each.name == "missing" for each in levels]) & (links + strangers == 0)
    return np.concatenate([np.where(never_missing, 0, weights), exact.astype(float)])


def _fit(
    pair: PairPlan, design: _Design, links: Floats, others: Floats, near: Floats | None = None
) -> Floats:
    begin = design.matrix[:, [0]].toarray().ravel()
    if not pair.thesis:
        hopeless = (begin < HOPELESS) & (links == 0)
        others = others * np.where(hopeless, THINNING * (np.arange(len(begin)) % THINNING == 0), 1)
    anchor = sparse.csr_array(([1.0], ([0], [0])), shape=(1, design.matrix.shape[1]))
    yes, no = np.flatnonzero(links), np.flatnonzero(others)
    features = sparse.vstack([anchor, design.matrix[yes], anchor, design.matrix[no]], format="csr")
    weights: list[Any] = [
        [START_FIRMNESS * expit(1)],
        links[yes],
        [START_FIRMNESS * expit(-1)],
        others[no],
    ]
    learner = LogisticRegression(
        solver="newton-cholesky",
        fit_intercept=False,
        warm_start=True,
        tol=1e-6,
        max_iter=MAX_ITERATIONS,
    )
    learner.coef_ = anchor.toarray() if near is None else near[None, :].copy()
    # One thread is quicker on a problem this small, and gives the same digits every time.
    with warnings.catch_warnings(), _THREADS.limit(limits=1):
        warnings.simplefilter("error", ConvergenceWarning)
        try:
            classes = np.repeat([1, 0], [len(yes) + 1, len(no) + 1])
            learner.fit(features, classes, sample_weight=np.concatenate(weights))
        except ConvergenceWarning:
            raise Refusal(
                f"The model of {pair.name} did not converge. Compare fewer attributes, or "
                "`borrow` another pair's model."
            ) from None
    return np.asarray(learner.coef_[0], dtype=np.float64)


def _model(pair: PairPlan, passes: list[list[str]], design: _Design, fitted: Floats) -> Model:
    offsets = _offsets(pair)
    count = offsets[-1]
    scale, constant, strays, tilts, joint = np.split(fitted, np.cumsum([1, 1, count, count]))
    slopes = np.round(scale * design.start[count:] + tilts * _slope_spreads(pair), 2)
    at_centre = scale * (design.start[:count] + design.start[count:] * design.centres)
    weights = at_centre + strays * WEIGHT_SPREAD - slopes * design.centres
    intercept = (scale[0] - 1) * design.chance + constant[0] * INTERCEPT_SPREAD
    attributes = {
        each.name: AttributeWeights(
            type=each.spec.type,
            levels=[
                LevelWeight(name=level.name, weight=round(weights[at], 3) + 0, slope=slopes[at] + 0)
                for at, level in enumerate(each.levels, offset)
            ],
        )
        for each, offset in zip(pair.compared.values(), offsets, strict=False)
    }
    names = list(pair.compared)
    return Model(
        pair=pair.name,
        method=pair.spec.method,
        passes=passes,
        prior=round(design.chance, 3) if pair.thesis or pair.dedupe else None,
        intercept=round(intercept, 3),
        attributes=attributes,
        interactions=[
            Interaction(levels={names[one]: 1, names[other]: 1}, weight=round(weight, 3))
            for (one, other), weight in zip(
                design.interactions, joint * INTERACTION_SPREAD, strict=True
            )
            if round(weight, 3)
        ],
    )


def _cross_validate(
    pair: PairPlan, design: _Design, counts: Counts, strangers: Any, fitted: Floats
) -> dict[str, dict[str, float]]:
    """Precision and recall of each class, with every fold classified by a fit to the others."""
    found = np.zeros((2, 2))  # true class x predicted class, links first
    for fold in range(pair.spec.folds):
        held = [counts.links[:, fold], counts.others[:, fold]]
        links, others = counts.links.sum(axis=1) - held[0], counts.others.sum(axis=1) - held[1]
        accepted = design.matrix @ _fit(pair, design, links, others + strangers, fitted) >= 0
        found += [[each[accepted].sum(), each[~accepted].sum()] for each in held]

    def share(right: float, total: float) -> float:
        return round(right / total, 6) if total else 1.0

    return {
        name: {
            "precision": share(found[row, row], found[:, row].sum()),
            "recall": share(found[row, row], found[row].sum()),
        }
        for row, name in enumerate(("link", "non_link"))
    }
