"""The logistic model, fitted to pattern counts.

The fit starts from, and is drawn towards, the weights that would hold if attributes were
independent (Fellegi and Sunter's). So separated classes, and levels that the examples never
reach, leave sensible weights in place of infinite or zero ones.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from scipy import sparse

from sqlmpi.errors import Refusal
from sqlmpi.learn.counts import Counts, Floats, Ints
from sqlmpi.learn.interactions import SPREAD, Together, choose, holds
from sqlmpi.learn.monotone import monotone
from sqlmpi.learn.regression import regress
from sqlmpi.learn.scores import chance
from sqlmpi.plan.model import AttributeWeights, Interaction, LevelWeight, Model
from sqlmpi.plan.terms import Compared

# How far each kind of term is expected to stray from independence, as a standard deviation.
INTERCEPT_SPREAD, WEIGHT_SPREAD, SLOPE_SPREAD = 3.0, 1.0, 0.3
# Mistakes turn a category into a common one, so two rare ones that differ say far more.
DIFFERING_CATEGORY_SPREAD = 1.5
FEWEST_DIFFER = 0.05  # of strangers, even if all the examples happen to be of one category
INTERACTING = 10  # attributes; their pairs grow with the square
SLIGHT = 0.1  # an interaction that ends with less weight is left out
HOPELESS, THINNING = -10, 20  # of patterns that start below this logit, one in so many is kept

LEAD_STEEPNESS, LEAD_LINKS = 8, 5
COMMON = 0.7  # the rarity at which `equal` should still lead, as a share of its mean


@dataclass(frozen=True)
class _Design:
    """Columns: a constant, each level, each level's rarity less its centre, the interactions."""

    matrix: Any
    expected: Floats
    spreads: Floats
    centres: Floats  # each level's mean rarity
    interactions: list[Together]
    thesis: bool
    leads: Floats  # rows whose product with the coefficients should not be negative

    def fit(self, links: Floats, others: Floats, near: Floats | None = None) -> Floats:
        if not self.thesis:
            hopeless = (self.matrix @ self.expected < HOPELESS) & (links == 0)
            kept = THINNING * (np.arange(len(links)) % THINNING == 0)
            others = others * np.where(hopeless, kept, 1)
        # Each lead stands as a few links, whose odds fall steeply where it is negative.
        rows = sparse.vstack([self.matrix, sparse.csr_array(self.leads * LEAD_STEEPNESS)])
        links = np.r_[links, np.full(len(self.leads), LEAD_LINKS)]
        others = np.r_[others, np.zeros(len(self.leads))]
        return regress(rows, links, others, self.spreads, self.expected, near)


def fit_logistic(name: str, attributes: Sequence[Compared], counts: Counts) -> Model:
    """The model of pair `name`, with no passes yet. Its `prior` is that of the examples."""
    thesis = attributes[0].thesis
    links, others = counts.links.sum(axis=1), counts.others.sum(axis=1)
    if not links.any():
        raise Refusal(
            f"Pair {name} has one class only: none of its known links shares a block. "
            "Loosen its `passes`."
        )
    if thesis and not others.any():
        raise Refusal(
            f"Pair {name} has one class only: no two people share its key. Loosen the key."
        )
    strangers = counts.strangers * (not thesis)
    prior = math.log(counts.sampled / max(counts.possible - counts.sampled, 1))
    design, fitted = _design(attributes, counts, prior), None
    if not thesis:
        design, fitted = _with_interactions(attributes, design, counts)
        design = replace(design, leads=_leads(attributes, design, fitted))
    fitted = design.fit(links, others + strangers, fitted)
    model = _model(name, attributes, design, fitted, prior)
    logits = design.matrix @ fitted
    if not thesis:
        doubts = (links + others) * chance(logits) * chance(-logits)
        model = monotone(model, counts.levels, counts.rarities, doubts)
    seen = np.unique(counts.levels + _offsets(attributes)[:-1])
    names = [f"{each.name}: {level.name}" for each in attributes for level in each.levels]
    model.training = {
        "positives": int(links.sum()),
        "negatives": int(others.sum()),
        "pairs_completeness": round(links.sum() / counts.sampled, 6),
        "separated": bool(logits[links > 0].min() > logits[others > 0].max(initial=-np.inf)),
        "unseen_levels": [each for place, each in enumerate(names) if place not in seen],
        "links_by_level": {
            each.name: np.bincount(level, links, len(each.levels)).astype(int).tolist()
            for each, level in zip(attributes, counts.levels.T, strict=True)
        },
        "folds": counts.links.shape[1],
        **_cross_validate(design, counts, strangers, fitted),
    }
    return model


def _offsets(attributes: Sequence[Compared]) -> Ints:
    return np.cumsum([0, *(len(each.levels) for each in attributes)])


def _design(attributes: Sequence[Compared], counts: Counts, prior: float) -> _Design:
    offsets, thesis = _offsets(attributes), attributes[0].thesis
    rows, width = counts.levels.shape
    columns, starts = (counts.levels + offsets[:-1]).ravel(), np.arange(rows + 1) * width

    def by_level(values: Any) -> Any:
        return sparse.csr_array((values, columns, starts), shape=(rows, offsets[-1]))

    at_level, links = by_level(np.ones(rows * width)), counts.links.sum(axis=1)
    mass = links + 1e-6  # a level that no link reaches is centred on the other pairs
    centres = (mass @ by_level(counts.rarities.ravel())) / np.maximum(mass @ at_level, 1e-9)
    weights, slopes = _independent(attributes, links @ at_level, counts.strangers @ at_level)
    # The slope of `missing` is a weight in its own right: that of both values being missing.
    slope_spreads = np.full(offsets[-1], SLOPE_SPREAD)
    slope_spreads[offsets[:-1]] = WEIGHT_SPREAD
    categories = np.array([each.category and not thesis for each in attributes])
    slope_spreads[offsets[1:][categories] - 1] = DIFFERING_CATEGORY_SPREAD
    centred = by_level(counts.rarities.ravel() - centres[columns])
    blocks = [np.ones((rows, 1)), at_level, centred]
    return _Design(
        matrix=sparse.hstack([sparse.csr_array(each) for each in blocks], format="csr"),
        expected=np.r_[prior, weights + slopes * centres, slopes],
        spreads=np.r_[INTERCEPT_SPREAD, np.full(offsets[-1], WEIGHT_SPREAD), slope_spreads],
        centres=centres,
        interactions=[],
        thesis=thesis,
        leads=np.zeros((0, 1 + 2 * offsets[-1])),
    )


def _with_interactions(
    attributes: Sequence[Compared], design: _Design, counts: Counts
) -> tuple[_Design, Floats]:
    """The design with those that it most lacks, and roughly its coefficients."""
    links, others = counts.links.sum(axis=1), counts.others.sum(axis=1) + counts.strangers
    fitted = design.fit(links, others)
    chances = chance(design.matrix @ fitted)
    telling = links @ (counts.rarities * (counts.levels == 1))
    varied = sorted(map(int, np.argsort(-telling, kind="stable")[:INTERACTING]))
    reached = ((place, int(at)) for place in varied for at in np.unique(counts.levels[:, place]))
    agreements = [(place, level) for place, level in reached if 0 < level <= attributes[place].near]
    chosen = choose(
        counts.levels,
        agreements,
        design.matrix @ sparse.diags_array(design.spreads),
        links - (links + others) * chances,
        (links + others) * chances * (1 - chances),
    )
    terms = [term for term, _ in chosen]
    together = sparse.csr_array(holds(counts.levels, terms))
    extended = replace(
        design,
        matrix=sparse.hstack([design.matrix, together], format="csr"),
        expected=np.r_[design.expected, np.zeros(len(terms))],
        spreads=np.r_[design.spreads, np.full(len(terms), SPREAD)],
        interactions=terms,
    )
    return extended, np.r_[fitted, [weight for _, weight in chosen]]


def _leads(attributes: Sequence[Compared], design: _Design, fitted: Floats) -> Floats:
    """How far `equal` is ahead of each other level, after the interactions that take from it alone.

    Where these hold for a common value, the bounds that make the model monotone change little.
    """
    offsets, first = _offsets(attributes), len(fitted) - len(design.interactions)
    unit, leads, reached = np.eye(len(fitted)), [], design.matrix.sum(axis=0)[1:] != 0

    def term(level: int, rarity: float) -> Floats:
        slope = unit[1 + offsets[-1] + level]
        return np.asarray(unit[1 + level] + (rarity - design.centres[level]) * slope)

    for place, (each, start) in enumerate(zip(attributes, offsets, strict=False)):
        equal = term(start + 1, COMMON * design.centres[start + 1])
        nearer = [(level, design.centres[start + level]) for level in range(2, len(each.levels))]
        for level, rarity in [(0, 0), (0, 1), *nearer]:
            taking = [
                at
                for at, both in enumerate(design.interactions, first)
                if place in both and fitted[at] < 0 and not 0 < level <= both[place]
            ]
            if reached[start + level]:
                leads.append(equal + unit[taking].sum(axis=0) - term(start + level, rarity))
    return np.array(leads).reshape(-1, len(fitted))


def _independent(
    attributes: Sequence[Compared], links: Floats, strangers: Floats
) -> tuple[Floats, Floats]:
    """Each level's weight and slope: ln(m/u). Where values or keys agree, u is their frequency."""
    levels = [level for each in attributes for level in each.levels]
    if attributes[0].thesis:
        return np.zeros(len(levels)), np.zeros(len(levels))
    m = (links + 0.5) / (links.sum() / len(attributes) + 1)
    u = (strangers + 0.5) / (strangers.sum() / len(attributes) + 1)
    exact = np.array([v.name == "equal" or bool(v.keys and not v.measures) for v in levels])
    u = np.maximum(u, [FEWEST_DIFFER * (each.name == "differs") for each in levels])
    weights = np.where(exact, np.log(m), np.log(m / u))
    weights = np.where((links == 0) & ~exact, np.minimum(weights, 0), weights)
    never_missing = np.array([each.name == "missing" for each in levels]) & (links + strangers == 0)
    return np.where(never_missing, 0, weights), exact.astype(np.float64)


def _model(
    name: str, attributes: Sequence[Compared], design: _Design, fitted: Floats, prior: float
) -> Model:
    offsets = _offsets(attributes)
    constant, at_centre, slopes, joint = np.split(fitted, np.cumsum([1, offsets[-1], offsets[-1]]))
    slopes = np.round(slopes, 2) + 0
    weights = np.round(at_centre - slopes * design.centres, 3) + 0
    return Model(
        pair=name,
        method="thesis" if design.thesis else "default",
        passes=[],
        prior=round(prior, 3),
        intercept=round(constant[0] - prior, 3),
        attributes={
            each.name: AttributeWeights(
                rarity=each.spec.rarity,
                type=each.spec.type,
                levels=[
                    LevelWeight(name=level.name, weight=weights[at], slope=slopes[at])
                    for at, level in enumerate(each.levels, offset)
                ],
            )
            for each, offset in zip(attributes, offsets, strict=False)
        },
        interactions=[
            Interaction(levels={attributes[at].name: both[at] for at in both}, weight=weight)
            for both, weight in zip(design.interactions, np.round(joint, 3), strict=True)
            if abs(weight) >= SLIGHT
        ],
    )


def _cross_validate(
    design: _Design, counts: Counts, strangers: Floats, fitted: Floats
) -> dict[str, dict[str, float]]:
    """Precision and recall of each class, with every fold classified by a fit to the others."""
    found = np.zeros((2, 2))  # true class x predicted class, links first
    for held in zip(counts.links.T, counts.others.T, strict=True):
        links, others = counts.links.sum(axis=1) - held[0], counts.others.sum(axis=1) - held[1]
        accepted = design.matrix @ design.fit(links, others + strangers, fitted) >= 0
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
