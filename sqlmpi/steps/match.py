"""The match stage: match keys, then the passes over the residuals.

The strict pass finds a near-certain partner for most records that have one. That makes the loose
passes affordable: such a record leaves if no rival could agree on more, and otherwise meets only
the rivals that agree on nearly as much.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from sqlmpi.db.script import Joins, Script
from sqlmpi.learn.blocking.budgeted import FEW
from sqlmpi.plan.model import Model
from sqlmpi.plan.pairs import MOST_COMPARED, PairPlan
from sqlmpi.plan.terms import Pass
from sqlmpi.steps.blocks import Blocks, key_records, list_pairs, split_oversized
from sqlmpi.steps.compare import Comparer
from sqlmpi.steps.metrics import measure


@dataclass(frozen=True)
class Limit:
    """For many residuals, and for few, which can afford to be more careful."""

    many: int
    few: int


LIMITS: dict[str, Any] = {
    "few": FEW,  # residuals on the smaller side; for `slack`, on the larger
    "counted": 50_000,  # residuals of a side, from which the passes are sized
    # Log odds, in thousandths, for a record that is as likely to have a partner as not.
    "kept_from": Limit(-6000, -10000),
    "rival_from": Limit(-2000, -2000),
    "certain_from": Limit(2000, 6000),
    # How many equal attributes fewer a rival of a near-certain pair may have, and still be scored.
    # Categories say too little to rule a rival out, and do not count.
    "slack": Limit(1, MOST_COMPARED),
}


def match(script: Script, pair: PairPlan, model: Model) -> None:
    """Makes tmp_PAIR_settled, the pairs that have no rival, and tmp_PAIR_scored, the others."""
    table = partial(script.tmp, pair.name)
    passes = pair.passes(pair.spec.passes or model.passes)
    if pair.match_keys:
        _link_by_keys(script, pair)
    if pair.exclusive and not pair.thesis and not passes[0].many:
        _cascade(script, pair, model, passes[0], passes[1:])
    else:
        _score(script, model, _start(script, pair, model, passes), table("scored"))
        script.create(table("settled"), "match/settled.sql", pair=pair, certain=None)
    figures = partial(measure, script, pair.name, "match", pair=pair)
    figures(["pairs", "most_partners", "blocked_records"], "match/pass_figures.sql")
    figures(["oversized_blocks", "skipped_records"], "match/oversized_figures.sql")
    figures(["open_records", "unblocked", "counted_one_in"], "match/side_figures.sql")
    script.drop(table("keyed"), table("loose_keyed"))


def links_without_model(script: Script, pair: PairPlan) -> list[str]:
    names = ("known", "key_links") if pair.match_keys else ("known",)
    return [script.tmp(pair.name, name) for name in names]


def _cascade(script: Script, pair: PairPlan, model: Model, strict: Pass, loose: list[Pass]) -> None:
    table = partial(script.tmp, pair.name)
    blocks, weighed = _start(script, pair, model, [strict]), [table("strict_pairs")]
    _score(script, model, blocks, weighed[0])
    script.create(
        table("rivalled"), "match/rivalled.sql", pair=pair, weighed=weighed[0], strict=True
    )
    certain = script.view(table("certain"), "match/certain.sql", pair=pair)
    if loose:
        given = {"pair": pair, "strict": strict, "records": blocks.blocked}
        remaining = script.view(table("remaining"), "match/remaining.sql", **given)
        rest = key_records(script, pair, "", loose, remaining, earlier=[strict])
        script.drop(blocks.records)
        weighed.append(table("loose_pairs"))
        _score(script, model, rest, weighed[1])
        script.insert(
            table("rivalled"), "match/rivalled.sql", pair=pair, weighed=weighed[1], strict=False
        )
    script.create(table("settled"), "match/settled.sql", pair=pair, certain=certain)
    script.create(table("scored"), "match/unsettled.sql", pair=pair, strict=strict, tables=weighed)
    script.drop(*weighed)


def _start(script: Script, pair: PairPlan, model: Model, passes: list[Pass]) -> Blocks:
    """The residuals with their first blocks, and what depends on how many they are."""
    table = partial(script.tmp, pair.name)
    residuals = _residuals(script, pair, links_without_model(script, pair))
    blocks = key_records(script, pair, "", passes, residuals)
    prior = None if model.prior is None else round(1000 * model.prior)
    script.create(table("segments"), "match/segments.sql", pair=pair, records=blocks.records)
    script.create(table("limits"), "match/limits.sql", pair=pair, prior=prior, **LIMITS)
    script.create(table("reach"), "match/reach_start.sql", pair=pair, records=blocks.records)
    script.view(table("pass_sizes"), "match/pass_sizes.sql", pair=pair)
    return blocks


def _residuals(script: Script, pair: PairPlan, links: Sequence[str]) -> str:
    """An odd `segment` marks a record that has a known partner, and may have more."""
    return script.view(
        script.tmp(pair.name, "residuals"), "match/residuals.sql", pair=pair, links=links
    )


def _score(script: Script, model: Model, blocks: Blocks, into: str) -> None:
    pair = blocks.pair
    split_oversized(script, blocks)
    partners = script.tmp(pair.name, "partners")
    if not blocks.earlier:
        script.view(partners, "match/reach.sql", pair=pair, blocks=blocks)
    counted: dict[str, Any] = {"of": partners, "sentence": "Count them."}
    script.insert(script.tmp(pair.name, "reach"), "run/copy.sql", joins=Joins.SIDES, **counted)
    script.check("match/too_many_pairs.sql", pair=pair)
    list_pairs(script, blocks)
    comparer = Comparer(script, pair)
    # The usual budget keeps the pairs of learned passes to a few for each record.
    budgeted = bool(blocks.passes[1:]) and not (pair.spec.passes or pair.spec.blocking.budget)
    screened = bool(blocks.earlier)
    comparer.offer("match/candidates.sql", blocks=blocks, screened=screened, budgeted=budgeted)
    levels = [f"{name}_level" for name in pair.compared]
    columns = ["left_segment", "right_segment", *levels, "agreements", "weight"]
    given = {"scores": comparer.scores(model.expression(pair)), "decided": _decided(script, pair)}
    script.create(
        into,
        "match/weighed.sql",
        comparer.joins,
        pair=pair,
        repeats=bool(blocks.earlier),
        columns=columns,
        **given,
    )


def _decided(script: Script, pair: PairPlan) -> list[str]:
    """The pairs that are not to be scored. Exclusive sides have lost their linked records."""
    links = [] if pair.exclusive else links_without_model(script, pair)
    return [script.tmp(pair.name, "cannot_link"), *links]


def _link_by_keys(script: Script, pair: PairPlan) -> None:
    known, links = links_without_model(script, pair)
    residuals = _residuals(script, pair, [known])
    blocks = key_records(script, pair, "key", pair.match_keys, residuals)
    script.create(links, "match/no_links.sql", pair=pair)
    for key in pair.match_keys:
        given: dict[str, Any] = {
            "key": key,
            "keyed": blocks.keyed,
            "decided": _decided(script, pair),
        }
        script.insert(links, "match/key_links.sql", pair=pair, **given)
    script.drop(blocks.records)
