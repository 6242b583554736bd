"""Passes as equi-joins, on any two sets of records."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlmpi.db.script import Joins, Script
from sqlmpi.plan.pairs import PairPlan
from sqlmpi.plan.terms import Pass
from sqlmpi.steps.values import add_keys

CROWD_SAMPLED = 32  # records of the smallest crowd that its sample should hold; a quarter will do


@dataclass(frozen=True)
class Blocks:
    """Records ready to be joined. `meeting` in match/blocks/_meeting.sql is the FROM of a pass."""

    pair: PairPlan
    name: str
    passes: Sequence[Pass]
    earlier: Sequence[Pass]  # joined before these; the records still have their keys
    one_side: bool  # the records meet each other, each pair once

    def table(self, what: str) -> str:
        return self.pair.renderer.tmp(self.pair.name, self.name, what)

    @property
    def keyed(self) -> list[str]:
        """The tables of the records, each with pass_N_block."""
        sides = self.pair.sides[: 1 if self.one_side else 2]
        return [self.table(f"keyed_{side.name}") for side in sides]

    @property
    def left(self) -> str:
        """The left records, with the pass_N_key on which they are joined."""
        return self.table("left")

    @property
    def right(self) -> str:
        return self.table("left" if self.one_side else "right")

    @property
    def lists(self) -> bool:
        """Whether some pass gives a record many keys."""
        return any(each.many for each in self.passes)

    @property
    def order(self) -> str:
        """How the two records of a deduplication's pair compare."""
        return "<" if self.one_side else "<>" * self.pair.dedupe

    @property
    def left_is_smaller(self) -> bool:
        return self.pair.left.source.rows < self.pair.right.source.rows

    def before(self, blocking: Pass) -> list[Pass]:
        """The passes whose pairs this one leaves out.

        After a strict pass few pairs meet twice, and scoring those again is the cheaper way.
        """
        return list(self.earlier or self.passes[: self.passes.index(blocking)])


def key_records(
    script: Script,
    pair: PairPlan,
    name: str,
    passes: Sequence[Pass],
    records: Sequence[str],
    earlier: Sequence[Pass] = (),
) -> Blocks:
    """Makes `keyed`. `records` are one or two relations with record_key, draw and ATTRIBUTE_code.

    Their other columns are kept.
    """
    blocks = Blocks(pair, name, passes, earlier, len(records) == 1)
    add_keys(script, pair, pair.extra_keys(passes))
    for side, table, relation in zip(pair.sides, blocks.keyed, records, strict=False):
        given = {"pair": pair, "side": side, "passes": passes, "records": relation}
        script.create(table, "match/blocks/keyed.sql", Joins.WRITTEN, **given)
    return blocks


def split_oversized(script: Script, blocks: Blocks) -> None:
    """Makes `left` and `right`, and the tables `members` and `oversized`. No pair is built yet."""
    pair, table = blocks.pair, blocks.table
    given = {"pair": pair, "blocks": blocks}
    if blocks.lists:
        script.create(table("item_blocks"), "match/blocks/item_blocks.sql", **given)
    script.view(table("members"), "match/blocks/members.sql", **given)
    one_in = max(pair.crowd // CROWD_SAMPLED, 1)
    sample = {"one_in": one_in, "crowd": pair.crowd if one_in == 1 else pair.crowd // one_in // 4}
    script.create(table("oversized"), "match/blocks/oversized.sql", Joins.SIDES, **given, **sample)
    passes = [each for each in blocks.passes if not each.many]
    for side in pair.sides[: len(blocks.keyed)]:
        script.view(
            table(side.name),
            "match/blocks/blocked.sql",
            **given,
            side=side,
            number=side.number,
            passes=passes,
        )


def list_pairs(script: Script, blocks: Blocks) -> None:
    """After `split_oversized`: builds the pairs of the passes that give a record many keys."""
    if blocks.lists:
        further = [
            (each.number, predicate)
            for each in blocks.passes
            for predicate in each.predicates
            if predicate.key in each.many[1:]
        ]
        given = {"pair": blocks.pair, "blocks": blocks, "further": further}
        script.create(blocks.table("listed"), "match/blocks/listed.sql", **given)


def block(
    script: Script, pair: PairPlan, name: str, passes: Sequence[Pass], records: Sequence[str]
) -> Blocks:
    """All three, for a caller that need not count pairs before they are built."""
    blocks = key_records(script, pair, name, passes, records)
    split_oversized(script, blocks)
    list_pairs(script, blocks)
    return blocks
