"""The resolve stage: from weights to probabilities, links and pairs for review."""

from dataclasses import dataclass
from functools import partial

from sqlmpi.db.script import Script
from sqlmpi.plan.model import Model
from sqlmpi.plan.pairs import PairPlan
from sqlmpi.steps.cluster import cluster
from sqlmpi.steps.match import links_without_model
from sqlmpi.steps.metrics import measure

ROUNDS = 2  # of weighing rivals, for each side
# In thousandths of a logit:
CLOSE = 500  # a rival this near sends both pairs to review
LEAD = 2000  # what a pair keeps over a rival that it agrees more than
LEAST = -6000  # a pair below this is no rival


@dataclass(frozen=True)
class Grouping:
    """Segments whose number has the same digit, of this `size`, at this `unit`."""

    name: str
    unit: int = 1
    size: int = 0


def resolve(script: Script, pair: PairPlan, model: Model) -> None:
    """Makes tmp_PAIR_result. Its `weight` is the model's, and its `logit` the final one."""
    table = partial(script.tmp, pair.name)
    settled = None
    if pair.dedupe:
        cluster(script, pair, model)
    elif pair.thesis:
        prior = round(1000 * (model.prior or 0))
        script.create(
            table("decided"), "resolve/thesis.sql", pair=pair, scored=table("scored"), prior=prior
        )
    else:
        settled = table("settled")
        _estimate_odds(script, pair)
        given = {"scored": table("scored"), "lead": LEAD, "least": LEAST}
        weigh_rivals(
            script, pair, script.create(table("logits"), "resolve/logits.sql", pair=pair, **given)
        )
    script.create(table("modelled"), "resolve/probabilities.sql", pair=pair, settled=settled)
    script.drop(table("decided"), table("scored"), table("settled"))
    result = partial(
        script.view,
        table("result"),
        "resolve/result.sql",
        pair=pair,
        links=links_without_model(script, pair),
    )
    result(floor=None)
    if pair.spec.precision and not pair.dedupe:
        floor = script.create(
            table("floor"), "resolve/precision.sql", pair=pair, links=table("result")
        )
        result(floor=floor)
        measure(
            script,
            pair.name,
            "resolve",
            ["raised_threshold"],
            "resolve/raised_threshold.sql",
            floor=floor,
        )
    measure(script, pair.name, "resolve", ["links", "for_review"], "resolve/figures.sql", pair=pair)


def weigh_rivals(script: Script, pair: PairPlan, logits: str) -> str:
    """From (left_record, right_record, pass_no, weight, logit) to tmp_PAIR_decided, with a status."""
    pairs = logits
    for side in pair.sides * ROUNDS:
        given = {"pair": pair, "side": side, "pairs": pairs, "first": pairs == logits}
        pairs = script.create(
            script.tmp(pair.name, side.name, "rivals"), "resolve/discounted.sql", **given
        )
    decided = script.tmp(pair.name, "decided")
    return script.create(decided, "resolve/decided.sql", pair=pair, pairs=pairs, close=CLOSE)


def _estimate_odds(script: Script, pair: PairPlan) -> None:
    """Log odds that add up over the digits of a segment, then each segment's own."""
    table = partial(script.tmp, pair.name)
    fit = partial(script.create, pair=pair, scored=table("scored"))
    script.create(table("settled_segments"), "resolve/settled_segments.sql", pair=pair)
    digits = [Grouping(f"by_{each.attribute}", each.unit, each.size) for each in pair.segments]
    steps = [Grouping("whole_sides"), *digits]
    first = fit(table("first_odds"), "resolve/odds.sql", earlier=None, steps=steps)
    steps = [*(each for each in digits if each.size > 2), Grouping("each_segment", 2, 2**30)]
    fit(table("odds"), "resolve/odds.sql", earlier=first, steps=steps)
