"""What a model is fitted to: how often each comparison vector is a link, and how often not."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from sqlmpi.db.script import Joins, Script
from sqlmpi.plan.catalogue import starting_passes
from sqlmpi.plan.pairs import PairPlan
from sqlmpi.plan.terms import Pass
from sqlmpi.steps.blocks import block
from sqlmpi.steps.compare import Comparer
from sqlmpi.steps.masks import drop_all

KINDS = {"stranger": 0, "other": 1, "link": 2}
MOST_IN_A_STRATUM = 8_000  # pairs, or else a third as many as there are examples
# The samples of the residuals could hold so many links, within these bounds on a side's records.
RESIDUAL_SAMPLE: dict[str, Any] = {"links": 6_000, "fewest": 80_000, "most": 300_000}


def count_patterns(script: Script, pair: PairPlan, passes: Sequence[Pass]) -> None:
    """Asks for `patterns` and `totals`: known links, other pairs of their records that meet in
    `passes`, and random pairs."""
    table = partial(script.tmp, pair.name, "train")
    examples = script.create(table("examples"), "train/examples.sql", Joins.WRITTEN, pair=pair)
    given: dict[str, Any] = {"pair": pair, "examples": examples}
    records = [
        script.create(table("known", side.name), "train/example_records.sql", side=side, **given)
        for side in pair.sides
    ]
    blocks = block(script, pair, "train", passes, records)
    trials = script.create(table("trials"), "train/trials.sql", pair=pair, blocks=blocks)
    sampling: dict[str, Any] = {"trials": trials, "most": MOST_IN_A_STRATUM, "kinds": KINDS}
    script.create(table("kept"), "train/kept.sql", **sampling, **given)
    script.query("totals", "train/totals.sql", blocks=blocks, **given)
    _count(script, pair, table("kept"))


def count_residual_patterns(script: Script, pair: PairPlan) -> None:
    """Asks for the same two results, with pairs of sampled residuals under `others`."""
    table, samples = partial(script.tmp, pair.name, "train"), _pair_residuals(script, pair)
    given: dict[str, Any] = {"pair": pair, "samples": samples, "draws": table("draws")}
    script.query("totals", "train/residual_totals.sql", **given)
    _count(script, pair, table("kept"))


def likely_links(script: Script, pair: PairPlan, score: str, least_weight: int) -> str:
    """A table of the pairs of sampled residuals that weigh so many thousandths under `score`."""
    _pair_residuals(script, pair)
    comparer = Comparer(script, pair, name="train")
    comparer.offer_pairs(script.tmp(pair.name, "train", "kept"), "They are the candidates.")
    given: dict[str, Any] = {"scores": comparer.scores(score), "least_weight": least_weight}
    links = script.tmp(pair.name, "likely_links")
    script.create(links, "train/likely_links.sql", comparer.joins, **given)
    drop_all(script, script.tmp(pair.name, "train", ""))
    return links


def _pair_residuals(script: Script, pair: PairPlan) -> list[str]:
    """Enough of each side to hold some links, and those of their pairs that may be."""
    table = partial(script.tmp, pair.name, "train")
    script.create(table("draws"), "train/residual_draws.sql", pair=pair, **RESIDUAL_SAMPLE)
    given: dict[str, Any] = {"pair": pair, "draws": table("draws"), "leaving": pair.exclusive}
    samples = [
        script.create(
            table("sample", side.name), "blocking/sampled_records.sql", side=side, **given
        )
        for side in pair.distinct_sides
    ]
    drawn: dict[str, Any] = {"samples": samples, "passes": starting_passes(pair), "kinds": KINDS}
    script.create(table("kept"), "train/residual_pairs.sql", pair=pair, **drawn)
    return samples


def _count(script: Script, pair: PairPlan, pairs: str) -> None:
    comparer = Comparer(script, pair, ("kind", "stands_for", "fold"), "train")
    comparer.offer("train/candidates.sql", pairs=pairs)
    given: dict[str, Any] = {"pair": pair, "comparisons": comparer.comparisons, "kinds": KINDS}
    script.query("patterns", "train/patterns.sql", comparer.joins, **given)
    drop_all(script, script.tmp(pair.name, "train", ""))
