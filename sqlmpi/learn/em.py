"""Training without labels: survey, count patterns, run EM, and write the result as a model."""

from __future__ import annotations

import math
from typing import Any

from threadpoolctl import threadpool_limits

from sqlmpi.learn.em_classes import Patterns, choose_classes
from sqlmpi.learn.em_logistic import fit_weights
from sqlmpi.learn.em_mixture import Mixture, fit_mixture
from sqlmpi.learn.em_survey import Survey
from sqlmpi.plan.model import Model
from sqlmpi.plan.pairs import PairPlan

LEAST_SHARE = 0.02
CAUTION = 4  # log odds taken off every pair where no clear link was seen
FEW_LINKS = 10
UNSURE = 0.15  # of the links, the expected share that is mistaken
LEAST_FOUND = 0.4  # of the links, those in the starting passes
OVERFULL = 1.25
DISPUTED = 0.2  # of the labels


def fit_unlabelled(
    pair: PairPlan, survey: Survey, passes: list[list[str]], patterns: Patterns
) -> tuple[Model, float]:
    """A model with the starting passes, and the weight that makes a link as likely as not."""
    classes = choose_classes(pair, survey, patterns)
    # The arrays are small: more threads only spin, and sum in another order.
    with threadpool_limits(1):
        mixture = fit_mixture(pair, survey, passes, patterns, classes)
        weights = fit_weights(pair, mixture, patterns)
    # One-to-one estimates the share of records that have a partner anew, but never as next to none.
    fewest = 0 if pair.dedupe else LEAST_SHARE * min(survey.anchors, survey.rights)
    links = max(mixture.links, fewest)
    prior = math.log(links / max(survey.pairs - links, 1))
    model = Model(
        pair=pair.name,
        passes=passes,
        prior=round(prior, 3) if pair.dedupe else None,
        intercept=round(weights.intercept - prior - CAUTION * mixture.empty, 3),
        attributes=weights.attributes,
        interactions=weights.interactions,
        training=_report(pair, survey, passes, patterns, mixture),
    )
    return model, round(-prior, 3)


def _report(
    pair: PairPlan, survey: Survey, passes: list[list[str]], patterns: Patterns, mixture: Mixture
) -> dict[str, Any]:
    names = list(pair.compared)
    everyone = survey.lefts * ((survey.rights - 1) / 2 if pair.dedupe else survey.rights)
    links = mixture.links * everyone / max(survey.pairs, 1)
    room = max(min(survey.lefts, survey.rights), 1) if len(pair.exclusive) == 2 else math.inf
    personal = [names[a] for a in mixture.classes.personal]
    return {
        "trainer": "em",
        "starting_passes": passes,
        "pairs": int(patterns.blocked.sum()),
        "labels": int((patterns.links + patterns.others).sum()),
        "personal": personal,
        "repeats": survey.repeats,
        "estimated_links": round(max(links, mixture.crowded * everyone)),
        "doubts": _doubts(mixture, patterns, personal, links / room),
    }


def _doubts(mixture: Mixture, patterns: Patterns, personal: list[str], fill: float) -> list[str]:
    """`fill` is the links over the most that one-to-one allows."""
    chances = mixture.membership(patterns.levels)[:, mixture.classes.apart :].sum(axis=1)
    found = chances @ patterns.blocked
    disputed = patterns.others @ (chances > 0.99) + patterns.links @ (chances < 0.01)
    labels = (patterns.links + patterns.others).sum()
    none, few = mixture.empty, mixture.agreeing < FEW_LINKS
    signs = {
        f"No two records agree on {', '.join(personal)} beyond chance: there may be no link.": none,
        "Few likely links were seen, so the weights are mostly defaults.": few and not none,
        "Many pairs could be links or not. Add an attribute that tells them apart, or labels.": (
            not few and (chances * (1 - chances)) @ patterns.blocked > UNSURE * found
        ),
        "Most links seem to differ on nearly everything. Check how the columns are paired.": (
            not few and mixture.found < LEAST_FOUND
        ),
        "There seem to be more links than records. If a source holds duplicates, declare so.": (
            not few and fill > OVERFULL
        ),
        "EM did not settle. Review some pairs, or add labels.": not few and not mixture.settled,
        f"{disputed:.0f} of {labels:.0f} labels contradict it flatly. Check them.": (
            disputed > max(DISPUTED * labels, 2)
        ),
    }
    return [doubt for doubt, present in signs.items() if present]
