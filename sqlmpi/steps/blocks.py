"""Passes as equi-joins, on any two sets of records."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from sqlmpi.db.script import Joins, Script
from sqlmpi.plan.pairs import PairPlan
from sqlmpi.plan.terms import Pass
from sqlmpi.steps.values import add_keys

CROWD_SAMPLED = 32  # records of the smallest crowd that its sample should hold; a quarter will do
# A stream's blocks are sized from one record in so many, and skipped if they have over so many.
STREAM_SAMPLED, STREAM_WIDEST = 8, 200
# In a block of any size most records are strangers. So a screened stream only keeps a pair whose
# equal values, less one logit for each other value of the seeker, come this near to singling out
# one record. In a block of a dozen or so they may be further off. Both are in tenths of a logit.
SHORTFALL, LENIENCE = 45, 60


@dataclass(frozen=True)
class Blocks:
    """Records ready to be joined. `meeting` in match/blocks/_meeting.sql is the FROM of a pass."""

    pair: PairPlan
    name: str
    passes: Sequence[Pass]
    earlier: Sequence[Pass]  # joined before these; the records still have their keys
    one_side: bool  # the records meet each other, each pair once

    def table(self, what: str) -> str:
        """A round that follows another shares its tables, but for those of the records."""
        later = "loose" if self.earlier and what in ("keyed", "blocked") else ""
        return self.pair.renderer.tmp(*filter(None, (self.pair.name, self.name, later, what)))

    @property
    def records(self) -> str:
        """The table of the records, each with its `side`, 1 or 2, and pass_N_block."""
        return self.table("keyed")

    @property
    def blocked(self) -> str:
        """The same, with the pass_N_key on which they are joined."""
        return self.table("blocked")

    @property
    def keyed(self) -> list[str]:
        """`records`, as a relation for each side."""
        side = partial(self.pair.renderer.text, "match/blocks/side.sql", table=self.records)
        return [side(side=number) for number in ((1,) if self.one_side else (1, 2))]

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
        """The passes of its own round whose pairs this one leaves out.

        After a strict pass few pairs meet twice, and scoring those again is the cheaper way.
        """
        return [] if self.earlier else list(self.passes[: self.passes.index(blocking)])


@dataclass(frozen=True)
class Stream:
    """Some records that search very many, whose blocks are computed as they pass, and never stored.

    `meetings` in match/blocks/stream/_meeting.sql is the FROM of all passes.
    """

    pair: PairPlan
    name: str
    passes: Sequence[Pass]
    screened: bool
    most_sampled = STREAM_WIDEST // STREAM_SAMPLED

    def table(self, *what: object) -> str:
        return self.pair.renderer.tmp(self.pair.name, self.name, *what)

    def keyed(self, blocking: Pass) -> str:
        return self.table("pass", blocking.number)


def key_records(
    script: Script,
    pair: PairPlan,
    name: str,
    passes: Sequence[Pass],
    records: str | Sequence[str],
    earlier: Sequence[Pass] = (),
) -> Blocks:
    """`records` have record_key, draw, ATTRIBUTE_code and any other columns, which are kept.

    They are a relation for each side, or one with a column `side`.
    """
    one_side = pair.dedupe if isinstance(records, str) else len(records) == 1
    blocks = Blocks(pair, name, passes, earlier, one_side)
    add_keys(script, pair, pair.extra_keys(passes))
    given = {"pair": pair, "passes": passes, "records": records}
    script.create(blocks.records, "match/blocks/keyed.sql", Joins.WRITTEN, **given)
    return blocks


def split_oversized(script: Script, blocks: Blocks) -> None:
    """Makes `blocked`, and the tables `members` and `oversized`. No pair is built yet."""
    pair, table = blocks.pair, blocks.table
    single = [each for each in blocks.passes if not each.many]
    given: dict[str, Any] = {"pair": pair, "blocks": blocks, "passes": single}
    if blocks.lists:
        script.create(table("item_blocks"), "match/blocks/item_blocks.sql", **given)
    script.view(table("members"), "match/blocks/members.sql", **given)
    one_in = max(pair.crowd // CROWD_SAMPLED, 1)
    sample = {"one_in": one_in, "crowd": pair.crowd if one_in == 1 else pair.crowd // one_in // 4}
    if not blocks.earlier:
        script.view(table("crowded"), "match/blocks/oversized.sql", **given, **sample)
    write = script.insert if blocks.earlier else script.create
    found: dict[str, Any] = {
        "of": table("crowded"),
        "sentence": "Find them before any pair is built.",
    }
    write(table("oversized"), "run/copy.sql", joins=Joins.SIDES, **found)
    script.view(blocks.blocked, "match/blocks/blocked.sql", **given)


def list_pairs(script: Script, blocks: Blocks) -> None:
    """After `split_oversized`: builds the pairs of the passes that give a record many keys."""
    if blocks.lists:
        further = [
            (each.number, predicate)
            for each in blocks.passes
            for predicate in each.predicates
            if predicate.key in each.many[1:]
        ]
        given: dict[str, Any] = {"pair": blocks.pair, "blocks": blocks, "further": further}
        script.create(blocks.table("listed"), "match/blocks/listed.sql", **given)


def block(
    script: Script, pair: PairPlan, name: str, passes: Sequence[Pass], records: Sequence[str]
) -> Blocks:
    """All three, for a caller that need not count pairs before they are built."""
    blocks = key_records(script, pair, name, passes, records)
    split_oversized(script, blocks)
    list_pairs(script, blocks)
    return blocks


def sample_of(script: Script, records: str, name: str, pair: PairPlan) -> None:
    """Makes the table from which a stream sizes its blocks."""
    template = "match/blocks/stream/sample.sql"
    script.create(name, template, records=records, pair=pair, one_in=STREAM_SAMPLED)


def stream_past(
    script: Script,
    stream: Stream,
    sample: str,
    seekers: tuple[str, Sequence[str]],
    among: tuple[str, Sequence[str]],
    shelves: str,
    limits: str,
) -> None:
    """`seekers` and `among` are each a relation, and those of its numbers that a meeting reads.

    Both have record_key and ATTRIBUTE_code. Each record `among` lies on a `shelf`, one of those in
    `shelves`, and a seeker passes over the shelves that share a bit with its `shunned`. `limits` is
    one row with `singling_out`, which is ln of how many could be found, in thousandths.
    """
    pair, table, folder = stream.pair, stream.table, "match/blocks/stream"
    asked, kept = seekers[0], ["shunned", *seekers[1]]
    if stream.screened:
        given = {"pair": pair, "records": asked}
        asked = script.create(table("asked"), f"{folder}/asked.sql", Joins.WRITTEN, **given)
        kept += ["held", *(f"{name}_gain" for name in pair.compared)]
    columns = dict.fromkeys([*kept, "shelf", *among[1]])
    read = partial(script.view, table("over"), f"{folder}/over.sql", pair=pair, columns=columns)
    add_keys(script, pair, pair.extra_keys(stream.passes))
    over = read(records=sample, held=(), what="the sample")
    for each in stream.passes:
        keying = {"pair": pair, "passes": [each], "records": over}
        script.view(stream.keyed(each), "match/blocks/keyed.sql", **keying)
    script.create(table("sizes"), f"{folder}/sizes.sql", Joins.SIDES, stream=stream)
    read(records=asked, held=kept, what="the records that search")
    screen = {"limits": limits, "shortfall": SHORTFALL, "lenience": LENIENCE, "kept": kept}
    script.create(table("seekers"), f"{folder}/seekers.sql", Joins.SIDES, stream=stream, **screen)
    script.view(table("shelved"), f"{folder}/shelved.sql", stream=stream, shelves=shelves)
    read(records=among[0], held=["shelf", *among[1]], what="all records")
    script.drop(table("asked"), table("sizes"))
