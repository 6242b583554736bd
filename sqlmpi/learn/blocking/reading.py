"""Counts of predicate masks as evidence, however they were fetched."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from sqlmpi.learn.blocking.evidence import Evidence, Masks, Predicate
from sqlmpi.plan.catalogue import Catalogue, Offer

PARTS = 5
DRAWS = 1_000_000
# What a predicate adds to the fixed work of a pass, in scans of the residuals.
# An attribute that a pass holds equal need not be compared again, which is why any key costs.
COLUMN, KEY, UNCOMPARED_KEY, ITEMS = 0.03, 0.15, 0.6, 8.0


def read_evidence(
    catalogue: Catalogue,
    masks: Sequence[Sequence[Any]],
    rates: Sequence[Mapping[str, Any]],
    deduplicating: bool,
    leaving: tuple[bool, bool],
) -> tuple[Evidence, list[Masks]]:
    """The evidence with all the examples, and the examples again in PARTS parts.

    A row of `masks` has its part (-1 for sampled pairs), each attribute's mask, and a count.
    """
    places = {each.name: place for place, each in enumerate(catalogue.attributes, 1)}
    table = np.array(masks, dtype=np.int64).reshape(-1, len(places) + 2)
    part, count = table[:, 0], table[:, -1].astype(np.float64)
    columns = [places[offer.attribute] for offer in catalogue.offers]
    bits = table[:, columns] & [offer.bit for offer in catalogue.offers] > 0

    sizes = rates[0]
    left_share, right_share = int(sizes["left_draws"]) / DRAWS, int(sizes["right_draws"]) / DRAWS
    # A pair can be drawn once through each stratum that holds it, and twice if it has no sides.
    rate = {int(row["stratum"]): 1 / int(row["lots"]) for row in rates if row["lots"]}
    sampled = bits[part < 0]
    drawn = np.full(len(sampled), rate.get(0, 1.0))
    for number, stratum in enumerate(catalogue.strata, 1):
        drawn += sampled[:, catalogue.offers.index(stratum)] * rate.get(number, 0.0)
    unit = 1 / (drawn * left_share * right_share * (2 if deduplicating else 1))
    coarsest = 1 / (rate.get(0, 1.0) * left_share * right_share)
    resolution = (sampled * unit[:, None]).max(axis=0, initial=0)

    evidence = Evidence(
        predicates=tuple(map(_predicate, catalogue.offers)),
        links=Masks.merged(bits[part >= 0], count[part >= 0]),
        pairs=Masks.merged(sampled, np.round(16 * unit * count[part < 0]) / 16),
        resolution=np.where(resolution > 0, resolution, min(coarsest, unit.max(initial=1))),
        left=round(int(sizes["left_records"]) / left_share),
        right=round(int(sizes["right_records"]) / right_share),
        deduplicating=deduplicating,
        leaving=leaving,
    )
    return evidence, [Masks.merged(bits[part == n], count[part == n]) for n in range(PARTS)]


def _predicate(offer: Offer) -> Predicate:
    setup = COLUMN + (KEY if offer.key else 0)
    if offer.many:
        setup += ITEMS
    elif not offer.compared:
        setup += UNCOMPARED_KEY
    return Predicate(offer.text, offer.group, offer.many, setup)
