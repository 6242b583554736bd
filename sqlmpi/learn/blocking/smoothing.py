"""Imagined links: the errors of the examples, recombined and made more frequent.

A cover of the examples alone fails on new links for two reasons. A few examples show few of the
ways in which a link can go wrong, and pairs that share an identifier are cleaner than those
that do not.
"""

import numpy as np
from numpy.typing import NDArray

from sqlmpi.learn.blocking.evidence import Bools, Evidence, Floats, Masks

IMAGINED = 10_000
# Errors cluster: this share of the imagined links has a mistake in most attributes.
SLOPPY, SLOPPY_ROWS, SLOPPY_ERRORS = 0.05, 2_000, 0.7
SCALE = 100_000_000  # the total weight of the result
UNSEEN = 3.0  # per attribute, examples' worth of belief in outcomes that no example shows
TRUST = 300.0  # the number of examples at which they weigh as much as the imagined links
LEAST_IMAGINED = 0.2
LOOKALIKES = 10.0  # examples' worth of belief in the unlabelled pairs that resemble links
SHARPNESS = 8


def plausible_links(evidence: Evidence, seed: int) -> Masks:
    """The examples and the imagined links together, with weights that sum to about SCALE."""
    random = np.random.default_rng(seed)
    groups = _groups(evidence)
    evidence = evidence.with_links(_with_lookalikes(evidence))
    links = evidence.links
    if links.total:
        imagined = links.bits[_draw(links.weight, random)]
    else:
        imagined = np.ones((IMAGINED, len(evidence.predicates)), dtype=bool)
    sloppy = np.arange(IMAGINED) < SLOPPY_ROWS
    for columns in groups:
        outcomes, belief = _outcomes(evidence, columns)
        redrawn = np.flatnonzero(random.random(IMAGINED) < 0.5)
        imagined[redrawn[:, None], columns] = outcomes[_draw(belief, random)[redrawn]]
        worse = np.flatnonzero(random.random(IMAGINED) < 1 / len(groups))
        imagined[worse[:, None], columns] &= outcomes[_draw(belief, random)[worse]]
        # The first predicate of a group is equality.
        mistaken = np.flatnonzero(sloppy & (random.random(IMAGINED) < SLOPPY_ERRORS))
        mistakes = outcomes[_draw(belief * ~outcomes[:, 0], random)]
        imagined[mistaken[:, None], columns] = mistakes[mistaken]

    share = max(TRUST / (TRUST + links.total), LEAST_IMAGINED)
    each = np.where(sloppy, SLOPPY / SLOPPY_ROWS, (1 - SLOPPY) / (IMAGINED - SLOPPY_ROWS))
    weight = np.concatenate([links.weight * (1 - share) / max(links.total, 1), each * share])
    return Masks.merged(np.vstack([links.bits, imagined]), np.ceil(weight * SCALE))


def _with_lookalikes(evidence: Evidence) -> Masks:
    """The examples, and the sampled pairs that pass a test which nearly only links pass.

    Links per pair, at its lower confidence bound, says how telling a predicate is. These pairs
    show variations, such as a title with a word in front, that a few examples miss.
    """
    links, pairs = evidence.links, evidence.pairs
    hits = links.extended(frozenset())
    surely = np.maximum(hits - 2 * np.sqrt(hits * (1 - hits / (links.total + 1))), 0)
    telling = surely / (pairs.extended(frozenset()) + 1)
    if not telling.any():
        return links
    weight = pairs.weight * (pairs.bits * (telling / telling.max())).max(axis=1) ** SHARPNESS
    alike = Masks(pairs.bits, weight).where(weight > weight.max(initial=0) / 10_000)
    return Masks(
        np.vstack([links.bits, alike.bits]),
        np.concatenate([links.weight, alike.weight * LOOKALIKES / (alike.total or 1)]),
    )


def _groups(evidence: Evidence) -> list[list[int]]:
    groups: dict[str, list[int]] = {}
    for position, predicate in enumerate(evidence.predicates):
        groups.setdefault(predicate.group, []).append(position)
    return list(groups.values())


def _outcomes(evidence: Evidence, columns: list[int]) -> tuple[Bools, Floats]:
    """The masks that one attribute can give a link, and the belief in each."""
    seen = Masks.merged(evidence.links.bits[:, columns], evidence.links.weight)
    possible = Masks.merged(evidence.pairs.bits[:, columns], evidence.pairs.weight).bits
    nothing = np.zeros((1, len(columns)), dtype=bool)
    unseen = np.full(len(possible), UNSEEN / 2 / max(len(possible), 1))
    return (
        np.vstack([seen.bits, possible, nothing]),
        np.concatenate([seen.weight, unseen, [UNSEEN / 2]]),
    )


def _draw(weight: Floats, random: np.random.Generator) -> NDArray[np.int64]:
    return random.choice(len(weight), IMAGINED, p=weight / weight.sum())
