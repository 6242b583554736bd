"""What a model is fitted to: how often each comparison vector is a link, and how often not."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from sqlmpi.db.script import Script
from sqlmpi.plan.catalogue import starting_passes
from sqlmpi.plan.pairs import PairPlan
from sqlmpi.plan.terms import Pass
from sqlmpi.steps.blocks import Blocks, block
from sqlmpi.steps.compare import Comparer
from sqlmpi.steps.masks import drop_all

KINDS = {"stranger": 0, "other": 1, "link": 2}
MOST_IN_A_PASS = 100_000
RESIDUAL_LINKS = 6_000  # the most that the sample of the residuals can hold
FEWEST_RESIDUALS = 100_000  # of a side
SMALL_BLOCK = 16  # pairs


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


def count_residual_patterns(script: Script, pair: PairPlan) -> None:
    """Asks for the same two results, with pairs of sampled residuals under `others`."""
    table, blocks = partial(script.tmp, pair.name, "train"), _pair_residuals(script, pair)
    given = {"pair": pair, "blocks": blocks, "draws": table("draws")}
    script.query("totals", "train/residual_totals.sql", **given)
    _count(script, pair, table("kept"))


def likely_links(script: Script, pair: PairPlan, score: str, least_weight: int) -> str:
    """A table of the pairs of sampled residuals that weigh so many thousandths under `score`."""
    _pair_residuals(script, pair)
    comparer = Comparer(script, pair, name="train")
    comparer.offer_pairs(script.tmp(pair.name, "train", "kept"), "They are the candidates.")
    given = {"scores": comparer.scores(score), "least_weight": least_weight}
    links = script.tmp(pair.name, "likely_links")
    script.create(links, "train/likely_links.sql", comparer.joins, **given)
    drop_all(script, script.tmp(pair.name, "train", ""))
    return links


def _pair_residuals(script: Script, pair: PairPlan) -> Blocks:
    """Enough of each side to hold some links, in the small blocks of any two telling attributes."""
    table = partial(script.tmp, pair.name, "train")
    sizes = {"links": RESIDUAL_LINKS, "fewest": FEWEST_RESIDUALS}
    script.create(table("draws"), "train/residual_draws.sql", pair=pair, **sizes)
    given = {"pair": pair, "draws": table("draws"), "leaving": pair.exclusive}
    records = [
        script.create(
            table("sample", side.name), "blocking/sampled_records.sql", side=side, **given
        )
        for side in pair.sides
    ]
    small = replace(pair, spec=pair.spec.model_copy(update={"max_block_pairs": SMALL_BLOCK}))
    blocks = block(script, small, "train", pair.passes(starting_passes(pair)), records)
    script.create(table("kept"), "train/residual_pairs.sql", blocks=blocks, kinds=KINDS)
    return blocks


def _count(script: Script, pair: PairPlan, pairs: str) -> None:
    comparer = Comparer(script, pair, ("kind", "stands_for", "fold"), "train")
    comparer.offer("train/candidates.sql", pairs=pairs)
    given = {"pair": pair, "comparisons": comparer.comparisons, "kinds": KINDS}
    script.query("patterns", "train/patterns.sql", comparer.joins, **given)
    drop_all(script, script.tmp(pair.name, "train", ""))
