"""From patterns to a model: which pairs to take for links, and how far to trust the result."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from sqlmpi.learn.scores import chance
from sqlmpi.learn.unlabelled.kinds import choose_kinds, with_variants
from sqlmpi.learn.unlabelled.mixture import link_logits
from sqlmpi.learn.unlabelled.no_links import (
    anchored,
    borne_out,
    left_open,
    stand_clear,
    without_coincidences,
)
from sqlmpi.learn.unlabelled.patterns import Patterns
from sqlmpi.learn.unlabelled.weights import fit_weights, logits_of
from sqlmpi.plan.model import Model

FULLEST = 0.97  # of a side's records, the most that are taken to have a partner
FEWEST = 0.02  # and the fewest: a run estimates their share anew, but never as next to none
LIFT = 3  # log odds; beyond that, pairs that rivals will beat would pass for links
WRONG_LABELS = 0.05  # the share of labels that may be wrong themselves
FEW_LINKS, UNSURE = 10, 0.25  # of the links, the expected share that is mistaken


@dataclass(frozen=True)
class Fit:
    patterns: Patterns
    weights: Model  # of the log odds that a pair is a link
    links: float  # of the sample
    partnered: float = 0  # the log odds that one-to-one adds to a pair without rivals
    shift: float | None = None  # of a fit to seeds: the log odds by which it was made bolder
    mistaken: float = 0  # of the sample's pairs, those expected to be decided wrongly
    alone: bool = False  # one text is all that its one file of things has to go by
    adrift: bool = False  # nothing shows that its links of things are more than lookalikes

    @property
    def prior(self) -> float:
        """The log odds that any one pair is a link."""
        least = FEWEST * self.patterns.records if self.partnered else 0.5
        links = max(self.links, least)
        return math.log(links / max(self.patterns.possible - links, 1))

    @property
    def odds_of_link(self) -> float:
        """What turns the model's weight into the log odds of a pair without rivals."""
        return round(self.prior + self.partnered, 3)

    def model(self, pair: str) -> Model:
        """Without passes."""
        intercept = round(self.weights.intercept - self.prior, 3)
        return self.weights.model_copy(update={"pair": pair, "intercept": intercept}, deep=True)


def fit_mixture(patterns: Patterns, one_to_one: bool) -> Fit:
    """Links are what the mixture's other kinds cannot explain."""
    kinds = choose_kinds(patterns)
    logits, adrift, alone = link_logits(patterns, kinds, one_to_one), False, False
    if kinds.people or kinds.commonplace:
        twice = sum(np.maximum(patterns.overcounted(a), 0) for a in range(len(patterns.traits)))
        logits = without_coincidences(patterns, logits - twice + patterns.labels)
    else:
        main, links = kinds.own[0], patterns.pairs * patterns.near * chance(logits)
        # Of two files, the seeds have already shown no links that are worded otherwise.
        adrift = not anchored(patterns, links, main)
        doubtful = adrift and (one_to_one or not stand_clear(patterns, links, main))
        series = any(each.type == "model_number" for each in patterns.traits)
        if series or doubtful or not borne_out(patterns, links, main):
            logits, adrift = (
                link_logits(patterns, with_variants(patterns, kinds), one_to_one),
                False,
            )
        alone = not one_to_one and sum(each.family != "category" for each in patterns.traits) == 1
        logits = (left_open(patterns, logits, main) if alone else logits) + patterns.labels
    links = patterns.pairs * chance(logits)
    unseen = max(float(links @ ~patterns.near) - 3, 0) * patterns.stands_for
    found = float(links @ patterns.near + unseen)
    partnered = odds_of_partners(patterns, found) * one_to_one
    # A logistic fit is closest to the mixture at even odds, so put those where decisions fall.
    lift = min(partnered, LIFT)
    links = patterns.pairs * chance(logits + lift)
    weights = fit_weights(patterns, links, patterns.pairs - links)
    weights.intercept -= lift
    chances = chance(logits_of(weights, patterns) + partnered) * patterns.near
    mistaken = float(patterns.pairs @ np.minimum(chances, 1 - chances))
    return Fit(patterns, weights, found, partnered, mistaken=mistaken, adrift=adrift, alone=alone)


def belied(fit: Fit) -> bool:
    """Whether labels contradict the fit clearly more often than it expects to be wrong.

    Labels that all give one answer were chosen for it, and may hold all its mistakes of that kind.
    """
    patterns, (yes, no) = fit.patterns, fit.patterns.answers
    chances = chance(logits_of(fit.weights, patterns) + fit.partnered)
    linked = chances > 0.5
    if yes.any() == no.any():
        among = yes + no
    else:
        among = patterns.pairs * patterns.near * (linked if no.any() else ~linked)
    expected = among @ np.minimum(chances, 1 - chances)
    allowed = expected + 3 * math.sqrt(expected) + WRONG_LABELS * patterns.answers.sum()
    return bool(yes @ ~linked + no @ linked > allowed)


def odds_of_partners(patterns: Patterns, links: float) -> float:
    shares = np.clip([links / patterns.records, links / patterns.others], 1e-6, FULLEST)
    return float(-np.log1p(-shares).sum())


def report(fit: Fit, scale: float) -> dict[str, Any]:
    """`scale` turns the sample's links into those of the whole."""
    patterns, links = fit.patterns, fit.links
    unsure = fit.mistaken / max(links, 1)
    seeds: dict[str, float] = {}
    if fit.shift is not None:
        seeds = {"seeds": int(patterns.seeded[0].sum()), "shift": round(fit.shift, 2)}
    none, few = links < 1, links < FEW_LINKS
    signs = {
        "No records are alike beyond chance, so there may be no link. If there should be, check "
        "how the columns are paired.": none,
        "Few likely links were seen, so the weights are mostly defaults. Review the links.": few
        and not none,
        "Many pairs could be links or not. Add an attribute that tells them apart, or labels.": (
            not few and unsure > UNSURE
        ),
        "One text is all there is to go by, so different things of one name are linked, and a "
        "thing that is worded otherwise is not. Add an attribute, and see the pairs for review.": (
            fit.alone and not few
        ),
        "Few of the links agree exactly, so they may be variants of one thing and not duplicates. "
        "Review some, or give labels.": fit.adrift and not few,
    }
    return {
        "trainer": "em",
        "pairs": int(patterns.pairs @ patterns.near),
        "labels": int(patterns.answers.sum()),
        "labels_heeded": bool(patterns.labels.any()),
        "estimated_links": round(links * scale),
        "unsure": round(unsure, 4),
        **seeds,
        "doubts": [doubt for doubt, present in signs.items() if present],
    }
