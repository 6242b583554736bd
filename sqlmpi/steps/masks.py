"""What the learners of passes read: which predicates hold, for links and for sampled pairs.

Random pairs hardly ever share a selective key. So pairs are also drawn from the blocks of each
stratum (an attribute, or a key with items), at a rate that its key frequencies set: records are
dealt into lots, and meet only within a lot. Stratum 0 is one block of all the records.
"""

from collections.abc import Sequence
from functools import partial
from typing import Any

from sqlmpi.db.script import Joins, Script
from sqlmpi.learn.blocking.reading import PARTS
from sqlmpi.plan.catalogue import Catalogue
from sqlmpi.plan.pairs import PairPlan, Side
from sqlmpi.plan.terms import Pass
from sqlmpi.steps.blocks import block, key_records, split_oversized
from sqlmpi.steps.values import add_keys


def count_masks(
    script: Script, pair: PairPlan, catalogue: Catalogue, examples: str, residuals_only: bool
) -> None:
    """Asks for `masks` and `rates`. `examples` is a table of links (left_record, right_record)."""
    learn = partial(script.tmp, pair.name, "learn")
    shared: dict[str, Any] = {
        "pair": pair,
        "learn": learn,
        "catalogue": catalogue,
        "examples": examples,
    }

    def create(name: str, template: str = "", joins: Joins = Joins.FREE, **values: object) -> None:
        script.create(learn(name), f"blocking/{template or name}.sql", joins, **shared, **values)

    _sample(script, pair, examples, pair.exclusive if residuals_only else [])
    create("links", joins=Joins.WRITTEN, parts=PARTS)
    for each in catalogue.attributes:
        if each.looked_up or each.many:
            create(f"keys_{each.name}", "keys", attribute=each)
        if each.many:
            add_keys(script, pair, [o.key.among for o in each.many if o.key and o.key.among])
            create(f"items_{each.name}", "items", attribute=each)
    create("strata")
    create("lots")
    create("trials")
    for each in catalogue.attributes:
        if each.many:
            create(f"shared_{each.name}", "shared_items", Joins.WRITTEN, attribute=each)
    script.query("masks", "blocking/masks.sql", **shared)
    script.query("rates", "blocking/rates.sql", **shared)
    drop_all(script, learn(""))


def size_passes(script: Script, pair: PairPlan, passes: Sequence[Pass]) -> None:
    """Asks for `sizes`: about how many pairs each pass would make of the residuals."""
    learn = partial(script.tmp, pair.name, "learn")
    samples = _sample(script, pair, script.tmp(pair.name, "known"), pair.exclusive)
    blocks = key_records(script, pair, "learn_blocks", passes, samples)
    split_oversized(script, blocks)
    script.query("sizes", "blocking/pass_sizes.sql", pair=pair, blocks=blocks, draws=learn("draws"))
    drop_all(script, learn(""))


def drop_all(script: Script, start: str) -> None:
    """Drops the scratch whose names start so."""
    script.drop(*(name for name in reversed(script.scratch) if name.startswith(start)))


def _sample(script: Script, pair: PairPlan, examples: str, leaving: Sequence[Side]) -> list[str]:
    """Some records of each side, without the linked ones of the sides that are `leaving`."""
    learn = partial(script.tmp, pair.name, "learn")
    given: dict[str, Any] = {"pair": pair, "leaving": leaving}
    draws = script.create(learn("draws"), "blocking/draws.sql", examples=examples, **given)
    template = "blocking/sampled_records.sql"
    return [
        script.create(learn(s.name), template, side=s, draws=draws, **given) for s in pair.sides
    ]


def list_candidates(script: Script, pair: PairPlan, scheme: list[list[str]]) -> None:
    """Runs passes on all the records, in the order written, and asks for figures on `passes`."""
    table = partial(script.tmp, pair.name, "blocking")
    records = [
        script.view(table("all", side.name), "blocking/all_records.sql", pair=pair, side=side)
        for side in pair.distinct_sides
    ]
    passes = sorted(pair.passes(scheme), key=lambda each: each.number)
    given: dict[str, Any] = {
        "pair": pair,
        "blocks": block(script, pair, "blocking", passes, records),
    }
    candidates = script.create(table("candidates"), "blocking/candidates.sql", **given)
    script.query("passes", "blocking/pass_figures.sql", candidates=candidates, **given)
