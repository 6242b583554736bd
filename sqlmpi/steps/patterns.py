"""What a model is fitted to: how often each comparison vector is a link, and how often not."""

from collections.abc import Sequence
from functools import partial

from sqlmpi.db.script import Script
from sqlmpi.plan.pairs import PairPlan
from sqlmpi.plan.terms import Pass
from sqlmpi.steps.blocks import block
from sqlmpi.steps.compare import Comparer

KINDS = {"stranger": 0, "other": 1, "link": 2}
MOST_IN_A_PASS = 100_000


def count_patterns(script: Script, pair: PairPlan, passes: Sequence[Pass]) -> None:
    """Asks for `patterns` and `totals`: known links, other pairs of their records that meet in
    `passes`, and random pairs."""
    table = partial(script.tmp, pair.name, "train")
    examples = script.create(table("examples"), "train/examples.sql", pair=pair)
    given = {"pair": pair, "examples": examples}
    records = [
        script.create(table("known", side.name), "train/example_records.sql", side=side, **given)
        for side in pair.sides
    ]
    blocks = block(script, pair, "train", passes, records)
    trials = script.create(table("trials"), "train/trials.sql", pair=pair, blocks=blocks)
    rates = {"strict": passes[0], "most": MOST_IN_A_PASS}
    script.create(table("kept"), "train/kept.sql", trials=trials, kinds=KINDS, **rates, **given)
    script.query("totals", "train/totals.sql", blocks=blocks, **given)
    _count(script, pair, table("kept"))


def _count(script: Script, pair: PairPlan, pairs: str) -> None:
    comparer = Comparer(script, pair, ("kind", "stands_for", "fold"), "train")
    comparer.offer("train/candidates.sql", pairs=pairs)
    given = {"pair": pair, "comparisons": comparer.comparisons, "kinds": KINDS}
    script.query("patterns", "train/patterns.sql", comparer.joins, **given)
    drop_training(script, pair)


def drop_training(script: Script, pair: PairPlan) -> None:
    start = script.tmp(pair.name, "train", "")
    script.drop(*(name for name in reversed(script.scratch) if name.startswith(start)))
