"""From patterns to a model: which pairs to take for links, and how far to trust the result."""

import math
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from scipy.special import expit

from sqlmpi.learn.counts import Floats
from sqlmpi.learn.unlabelled.mixture import choose_kinds, link_logits
from sqlmpi.learn.unlabelled.patterns import Patterns
from sqlmpi.learn.unlabelled.weights import bounded, fit_weights, logits_of, scaled
from sqlmpi.plan.model import Model

FULLEST = 0.97  # of a side's records, the most that are taken to have a partner
FEWEST = 0.02  # and the fewest: a run estimates their share anew, but never as next to none
SHARPENING = 4  # the log odds of a shift that double the weights
LIFT = 3  # log odds; beyond that, pairs that rivals will beat would pass for links
SURELY = 0.8  # of the average crowding; a weak first choice may lie where records are sparse
SIGNIFICANT = 2  # standard deviations
FEW_LINKS, UNSURE = 10, 0.25  # of the links, the expected share that is mistaken


@dataclass(frozen=True)
class Fit:
    patterns: Patterns
    weights: Model  # of the log odds that a pair is a link
    links: float  # of the sample
    partnered: float = 0  # the log odds that one-to-one adds to a pair without rivals
    shift: float = 0
    found: float = 0  # links, with those of the shift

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
        scale = 1 + self.shift / SHARPENING
        intercept = scale * (self.weights.intercept + self.partnered + self.shift)
        factors = np.full(len(self.patterns.traits), scale)
        model = scaled(self.weights, factors, intercept - self.odds_of_link)
        # Rounding may have crossed a bound, if only just.
        return bounded(model, self.patterns).model_copy(update={"pair": pair})

    @property
    def logits(self) -> Floats:
        """Of each pattern's pairs, if they have no rival."""
        return logits_of(self.weights, self.patterns) + self.partnered + self.shift


def fit_mixture(patterns: Patterns, one_to_one: bool) -> Fit:
    """Links are what the mixture's other kinds cannot explain."""
    logits = link_logits(patterns, choose_kinds(patterns), one_to_one) + patterns.labels
    links = patterns.pairs * expit(logits)
    unseen = max(links @ ~patterns.near - 3, 0) * patterns.stands_for
    found = float(links @ patterns.near + unseen)
    partnered = _partnered(patterns, found) * one_to_one
    # A logistic fit is closest to the mixture at even odds, so put those where decisions fall.
    lift = min(partnered, LIFT)
    links = patterns.pairs * expit(logits + lift)
    weights = fit_weights(patterns, links, patterns.pairs - links)
    weights.intercept -= lift
    return Fit(patterns, weights, found, partnered)


def fit_rivals(patterns: Patterns) -> Fit:
    """Each record's link against its own rivals, who are surely not links."""
    links, rivals = patterns.rivalry[:2] / 1000
    share = (links.sum() + 0.5) / (patterns.records + 1)
    weights = fit_weights(patterns, links, rivals / share)
    learned = _share_with_partner(patterns, logits_of(weights, patterns) - math.log(share), share)
    found = patterns.records * learned
    weights.intercept += math.log(learned / share)
    return Fit(patterns, weights, found, _partnered(patterns, found))


def corroborated(fit: Fit) -> Fit | None:
    """The fit, made as bold as one-to-one bears out, or None if that shows no links at all.

    A record's first choice that is no link is lost to a better pair at least as often as its
    crowding says. So first choices that are lost less often are links, however weak they look.
    A fit is too shy of them where some records have many near rivals and others none.
    """
    logits = fit.logits
    order = np.argsort(-logits, kind="stable")
    order = order[fit.patterns.rivalry[2, order] > 0]
    logits, (firsts, lost, crowding) = logits[order], fit.patterns.rivalry[2:, order]
    crowding = crowding * SURELY
    expected = np.cumsum(crowding / 1000)
    if not (expected - np.cumsum(lost) > SIGNIFICANT * np.sqrt(expected)).any():
        return None
    crowded = np.clip(crowding / firsts / 1000, 1e-3, 1)
    unseen = (1 - crowded) / crowded  # false first choices that are kept, for each that is lost
    gain = np.cumsum((firsts - lost - 2 * lost * unseen) * (logits < 0))
    gain -= SIGNIFICANT * 2 * np.sqrt(np.cumsum(firsts * unseen * (logits < 0)))
    shift = float(-logits[gain.argmax()]) if gain.max() > 0 else 0.0
    return replace(fit, shift=shift, found=float((firsts - lost) @ expit(logits + shift)))


def _partnered(patterns: Patterns, links: float) -> float:
    shares = np.clip([links / patterns.records, links / patterns.others], 1e-6, FULLEST)
    return float(-np.log1p(-shares).sum())


def _share_with_partner(patterns: Patterns, ratios: Floats, share: float) -> float:
    """EM over all records, so it counts the links that are not yet found."""
    firsts = patterns.rivalry[2]
    for _ in range(30 if firsts.any() else 0):
        found = firsts @ expit(ratios + math.log(share / (1 - share)))
        share = min((found + 0.5) / (patterns.records + 1), FULLEST)
    return share


def report(fit: Fit, scale: float) -> dict[str, Any]:
    """`scale` turns the sample's links into those of the whole."""
    patterns, links = fit.patterns, max(fit.links, fit.found)
    chances = expit(fit.logits) * patterns.near
    contenders = (
        patterns.rivalry[2] - patterns.rivalry[3] if len(patterns.rivalry) else patterns.pairs
    )
    unsure = float(contenders @ np.minimum(chances, 1 - chances) / max(links, 1))
    none, few = links < 1, links < FEW_LINKS
    signs = {
        "No records are alike beyond chance, so there may be no link. If there should be, check "
        "how the columns are paired.": none,
        "Few likely links were seen, so the weights are mostly defaults. Review the links.": few
        and not none,
        "Many pairs could be links or not. Add an attribute that tells them apart, or labels.": (
            not few and unsure > UNSURE
        ),
    }
    return {
        "trainer": "em",
        "pairs": int(patterns.pairs @ patterns.near),
        "labels": int(patterns.pairs @ (patterns.labels != 0)),
        "estimated_links": round(links * scale),
        "unsure": round(unsure, 4),
        "shift": round(fit.shift, 2),
        "doubts": [doubt for doubt, present in signs.items() if present],
    }
