"""The pairs that training without labels learns from."""

from functools import partial
from typing import Any

from sqlmpi.db.script import Joins, Script
from sqlmpi.plan.study import Study
from sqlmpi.steps.compare import Comparer

# Holders of an item. One that `few` hold is not combined with another; two together are an item
# if chance would give them to no more than `some`; nobody meets a `crowd`.
HOLDERS = {"few": 10, "some": 60, "crowd": 1000}
BUDGET = 200  # the holders that a record meets by its keys, and again by its texts
FEWEST, MOST, NEAREST = 4, 60, 6  # neighbours of a record, and their mean if they are near enough


def compare_neighbours(script: Script, study: Study) -> str:
    """Makes and names a table of comparison vectors."""
    pair = study.pair
    table = partial(script.tmp, pair.name, "study")
    given: dict[str, Any] = {"pair": pair, "study": study, **HOLDERS}
    create = partial(script.create, **given)
    sample = create(
        table("sample"),
        "unlabelled/keyed.sql",
        joins=Joins.WRITTEN,
        side=study.own,
        draws=study.draws,
    )
    others = create(
        table("others"), "unlabelled/keyed.sql", joins=Joins.WRITTEN, side=study.other, draws=10**6
    )
    sample_items = create(table("sample_items"), "unlabelled/items.sql", keyed=sample)
    items = script.view(table("items"), "unlabelled/items.sql", keyed=others, **given)
    held = create(
        table("held"),
        "unlabelled/held.sql",
        joins=Joins.SIDES,
        items=items,
        sample_items=sample_items,
    )
    met = create(
        table("met"), "unlabelled/met.sql", held=held, sample_items=sample_items, budget=BUDGET
    )
    neighbours = create(
        table("neighbours"),
        "unlabelled/neighbours.sql",
        joins=Joins.WRITTEN,
        met=met,
        sample=sample,
        others=others,
        fewest=FEWEST,
        most=MOST,
        nearest=NEAREST * max(study.sampled, 5000),
    )
    pairs = create(
        table("pairs"), "unlabelled/pairs.sql", sample=sample, others=others, neighbours=neighbours
    )
    comparer = Comparer(script, pair, ("left_record", "right_record", "is_near"), "study")
    comparer.offer("unlabelled/candidates.sql", pairs=pairs)
    vectors = create(
        table("vectors"),
        "unlabelled/vectors.sql",
        joins=comparer.joins,
        comparisons=comparer.comparisons,
    )
    script.drop(sample, others, sample_items, held, met, neighbours, pairs)
    return vectors
