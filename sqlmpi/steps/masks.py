"""What the learners of passes read: which predicates hold, for links and for sampled pairs.

Random pairs hardly ever share a selective key. So pairs are also drawn from the blocks of each
stratum (an attribute, or a key with items), at a rate that its key frequencies set: records are
dealt into lots, and meet only within a lot. Stratum 0 is one block of all the records.
"""

from functools import partial

from sqlmpi.db.script import Joins, Script
from sqlmpi.learn.blocking.reading import PARTS
from sqlmpi.plan.catalogue import Catalogue
from sqlmpi.plan.pairs import PairPlan
from sqlmpi.steps.blocks import block


def count_masks(
    script: Script, pair: PairPlan, catalogue: Catalogue, examples: str, residuals_only: bool
) -> None:
    """Asks for `masks` and `rates`. `examples` is a table of links (left_record, right_record)."""
    before = set(script.scratch)
    learn = partial(script.tmp, pair.name, "learn")
    shared = {"pair": pair, "learn": learn, "catalogue": catalogue, "examples": examples}

    def create(name: str, template: str = "", joins: Joins = Joins.FREE, **values: object) -> None:
        script.create(learn(name), f"blocking/{template or name}.sql", joins, **shared, **values)

    leaving = pair.exclusive if residuals_only else []
    create("draws", leaving=leaving)
    for side in pair.sides:
        create(side.name, "sampled_records", side=side, leaving=leaving)
    create("links", parts=PARTS)
    for each in catalogue.attributes:
        if each.looked_up or each.many:
            create(f"keys_{each.name}", "keys", attribute=each)
        if each.many:
            create(f"items_{each.name}", "items", attribute=each)
    create("strata")
    create("lots")
    create("trials")
    for each in catalogue.attributes:
        if each.many:
            create(f"shared_{each.name}", "shared_items", Joins.WRITTEN, attribute=each)
    script.query("masks", "blocking/masks.sql", **shared)
    script.query("rates", "blocking/rates.sql", **shared)
    script.drop(*(name for name in script.scratch if name not in before))


def list_candidates(script: Script, pair: PairPlan, scheme: list[list[str]]) -> None:
    """Runs passes on all the records, in the order written, and asks for figures on `passes`."""
    table = partial(script.tmp, pair.name, "blocking")
    records = [
        script.view(table("all", side.name), "blocking/all_records.sql", pair=pair, side=side)
        for side in pair.distinct_sides
    ]
    passes = sorted(pair.passes(scheme), key=lambda each: each.number)
    given = {"pair": pair, "blocks": block(script, pair, "blocking", passes, records)}
    candidates = script.create(table("candidates"), "blocking/candidates.sql", **given)
    script.query("passes", "blocking/pass_figures.sql", candidates=candidates, **given)
