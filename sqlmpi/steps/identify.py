"""The identify stage: links that need no model. A verdict outranks an identifier."""

from functools import partial
from typing import Any

from sqlmpi.db.script import Script
from sqlmpi.plan.pairs import PairPlan
from sqlmpi.steps.compare import Comparer
from sqlmpi.steps.metrics import measure
from sqlmpi.steps.values import describe_values
from sqlmpi.steps.verdicts import standing_verdicts

FIGURES = ("claims", "contradicted", "disputed", "overruled", "links", "placeholders")
SMALLER = 4  # a side with so many times fewer records cuts the bridges down to its own identifiers


def identify(script: Script, pair: PairPlan) -> None:
    """Makes tmp_PAIR_known (left_record, right_record, method), _cannot_link and _contradicted."""
    table = partial(script.tmp, pair.name)
    given: dict[str, Any] = {
        "pair": pair,
        "identified": table("identified"),
        "verdicts": table("verdicts"),
    }
    describe_values(script, pair)
    if pair.repeatable:
        script.create(table("placeholders"), "identify/placeholders.sql", pair=pair)
    most = max(side.source.rows for side in pair.sides)
    small = [side for side in pair.sides if 0 < SMALLER * side.source.rows < most]
    script.create(table("identified"), "identify/identified.sql", pair=pair, small=small)
    script.create(table("doubtful"), "identify/doubtful.sql", pair=pair)
    find_unconfirmed(script, pair, table("doubtful"), table("unconfirmed"))
    standing_verdicts(script, pair)
    script.create(table("set_aside"), "identify/set_aside.sql", **given)
    script.view(table("contradicted"), "identify/contradicted.sql", pair=pair)
    script.create(table("known"), "identify/known.sql", **given)
    script.create(table("cannot_link"), "identify/cannot_link.sql", **given)
    measure(script, pair.name, "identify", FIGURES, "identify/figures.sql", **given)
    for side in pair.sides:
        if side.flag:
            measure(script, pair.name, "identify", ["excluded"], "identify/excluded.sql", side=side)
    script.drop(table("identified"))


def find_unconfirmed(script: Script, pair: PairPlan, pairs: str, into: str) -> None:
    """Those of a few `pairs` that have a `balance` of 0, or below it if they are contradicted."""
    comparer = Comparer(script, pair)
    comparer.offer_pairs(pairs, "They are the candidates for now.")
    given = {"pair": pair, "comparisons": comparer.comparisons}
    script.create(into, "identify/unconfirmed.sql", comparer.joins, **given)
