"""The results of templates/blocking/counts.sql as evidence, however they were fetched."""

import numpy as np

from sqlmpi.db.engines import Results
from sqlmpi.errors import Refusal
from sqlmpi.learn.blocking.catalogue import Catalogue, Offer
from sqlmpi.learn.blocking.evidence import Evidence, Masks, Predicate
from sqlmpi.plan.pairs import PairPlan

PARTS = 5
DRAWS = 1_000_000
# What a predicate adds to the fixed work of a pass, in scans of the pools.
# An attribute that a pass holds equal need not be compared again, which is why any key costs.
COLUMN, KEY, UNCOMPARED_KEY, ITEMS = 0.03, 0.15, 0.6, 8.0


def read_evidence(
    pair: PairPlan, catalogue: Catalogue, results: Results, cascade: bool
) -> tuple[Evidence, list[Masks]]:
    """The evidence with all the examples, and the examples again in PARTS parts."""
    masks = results[f"{pair.name}_blocking_masks"]
    rates = results[f"{pair.name}_blocking_rates"].dicts()
    if masks.columns != ["part", *(f"m_{name}" for name in pair.compared), "n"]:
        raise Refusal(f"The counts are for other attributes than {pair.name} has. Count again.")
    table = np.array(masks.rows, dtype=np.int64).reshape(-1, len(masks.columns))
    part, count = table[:, 0], table[:, -1].astype(np.float64)
    columns = [masks.columns.index(f"m_{offer.attribute}") for offer in catalogue.offers]
    bits = table[:, columns] & [offer.bit for offer in catalogue.offers] > 0

    sizes = rates[0] if rates else {"lefts": 0, "rights": 0, "below_l": DRAWS, "below_r": DRAWS}
    left_share, right_share = int(sizes["below_l"]) / DRAWS, int(sizes["below_r"]) / DRAWS
    # A pair can be drawn once through each anchor that it satisfies, and twice if it has no sides.
    rate = {int(row["anchor"]): 1 / int(row["lots"]) for row in rates}
    sampled = bits[part < 0]
    drawn = np.full(len(sampled), rate.get(0, 1.0))
    for number, anchor in enumerate(catalogue.anchors, 1):
        drawn += sampled[:, catalogue.offers.index(anchor)] * rate.get(number, 0.0)
    unit = 1 / (drawn * left_share * right_share * (2 if pair.dedupe else 1))
    coarsest = 1 / (rate.get(0, 1.0) * left_share * right_share)
    resolution = (sampled * unit[:, None]).max(axis=0, initial=0)

    evidence = Evidence(
        predicates=tuple(_predicate(pair, offer) for offer in catalogue.offers),
        links=Masks.merged(bits[part >= 0], count[part >= 0]),
        pairs=Masks.merged(sampled, np.round(16 * unit * count[part < 0]) / 16),
        resolution=np.where(resolution > 0, resolution, min(coarsest, unit.max(initial=1))),
        left=round(int(sizes["lefts"]) / left_share),
        right=round(int(sizes["rights"]) / right_share),
        deduplicating=pair.dedupe,
        leaving=(cascade and pair.left in pair.exclusive, cascade and pair.right in pair.exclusive),
    )
    return evidence, [Masks.merged(bits[part == n], count[part == n]) for n in range(PARTS)]


def _predicate(pair: PairPlan, offer: Offer) -> Predicate:
    attribute = pair.compared[offer.attribute]
    setup = COLUMN + (KEY if offer.key else 0)
    if offer.many:
        setup += ITEMS
    elif offer.key and offer.key.column not in {key.column for key in attribute.keys}:
        setup += UNCOMPARED_KEY
    group = min(attribute.name, attribute.swaps_with or attribute.name)
    return Predicate(offer.text, group, offer.many, setup)
