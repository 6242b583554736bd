"""The resolve stage: from weights to probabilities, links and pairs for review."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from sqlmpi.db.script import Script
from sqlmpi.plan.model import Model
from sqlmpi.plan.pairs import PairPlan
from sqlmpi.report.estimates import overconfidence
from sqlmpi.steps.cluster import cluster
from sqlmpi.steps.match import links_without_model
from sqlmpi.steps.metrics import measure

# In thousandths of a logit:
CLOSE = 500  # a rival this near sends both pairs to review
LEAD = 2000  # what a pair keeps over a rival that it agrees more than
LEAST = -6000  # a pair below this is no rival

# How much of a segment's difference from the usual odds counts. The weights already reckon with
# relatives, and a relative who is in an unlikely segment by mistake is as rare as a partner there.
HEED = 0.7

SEEDED_ROUNDS = 8  # of weighing rivals, where a record's partner is often its second choice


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
        # A fit to seeds is bold, and leaves it to the rivals to sort its pairs out.
        seeded = "seeds" in model.training
        _estimate_odds(script, pair, by_segment=not seeded)
        given: dict[str, Any] = {"scored": table("scored"), "lead": LEAD, "least": LEAST}
        logits = script.create(table("logits"), "resolve/logits.sql", pair=pair, **given)
        weigh_rivals(script, pair, logits, SEEDED_ROUNDS if seeded else 2)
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
            table("floor"),
            "resolve/precision.sql",
            pair=pair,
            links=table("result"),
            overconfidence=overconfidence(model),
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


def weigh_rivals(script: Script, pair: PairPlan, logits: str, rounds: int = 2) -> str:
    """From (left_record, right_record, pass_no, weight, logit) to tmp_PAIR_decided and a status."""
    table = partial(script.tmp, pair.name)
    earlier = script.view(table("earlier_penalties"), "resolve/undiscounted.sql", logits=logits)
    better = script.view(table("penalties"), "resolve/discounted.sql", pair=pair, earlier=earlier)
    columns = ("left_record", "right_record", "pass_no", "weight", "logit", "right_penalty")
    for number in range(1, rounds):
        _round(script, better, earlier, columns, number)
    return script.create(
        table("decided"), "resolve/decided.sql", pair=pair, pairs=better, close=CLOSE
    )


def _estimate_odds(script: Script, pair: PairPlan, by_segment: bool) -> None:
    """Log odds that add up over categories and decades, then each segment's own."""
    table = partial(script.tmp, pair.name)
    steps = [Grouping(f"by_{s.attribute}", s.unit, s.size) for s in pair.segments if s.size > 2]
    whole = [Grouping("whole_sides")]
    steps = (
        [*(steps or whole), Grouping("each_segment", 2, 2**30)]
        if by_segment
        else [*whole, Grouping("again")]
    )
    script.create(table("settled_segments"), "resolve/settled_segments.sql", pair=pair)
    earlier = script.view(table("earlier_odds"), "resolve/first_odds.sql", pair=pair)
    given = {"pair": pair, "scored": table("scored"), "earlier": earlier, "steps": steps}
    better = script.view(table("better_odds"), "resolve/odds.sql", heed=HEED, **given)
    _round(script, better, earlier, ("side", "segment", "own_odds", "log_share"), 1)
    script.create(table("odds"), "run/copy.sql", of=better, sentence="Round 2.")


def _round(script: Script, better: str, earlier: str, columns: Sequence[str], number: int) -> None:
    """The view `better` improves on the view `earlier`. After this it gives the next round."""
    done = script.create(
        f"{better}_{number}", "run/copy.sql", of=better, sentence=f"Round {number}."
    )
    script.view(earlier, "resolve/again.sql", of=done, columns=columns)
