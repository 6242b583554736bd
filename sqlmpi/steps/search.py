"""Passes for some records against very many, whose blocks are computed as they stream past."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlmpi.db.script import Joins, Script
from sqlmpi.plan.pairs import PairPlan
from sqlmpi.plan.terms import Pass
from sqlmpi.steps.values import add_keys

ONE_IN, WIDEST = 8, 200  # blocks are sized from one record in so many, and skipped above so many
# In a block of any size most records are strangers. So a pair is only scored if its equal values,
# less one logit for each other value that it searches by, come this near to singling out one record.
# In a block of a dozen or so they may be further off. Both are in tenths of a logit.
SHORTFALL, LENIENCE = 45, 60


@dataclass(frozen=True)
class Search:
    """`meeting` in match/search/_meeting.sql is the FROM of a pass."""

    pair: PairPlan
    name: str
    passes: Sequence[Pass]
    screened: bool
    most_sampled = WIDEST // ONE_IN

    def table(self, *what: object) -> str:
        return self.pair.renderer.tmp(self.pair.name, self.name, *what)

    def blocked(self, blocking: Pass) -> str:
        return self.table("pass", blocking.number)


def prepare_search(
    script: Script, search: Search, seekers: str, among: str, singling_out: str
) -> None:
    """Both relations have record_key and ATTRIBUTE_code, and keep their other columns.

    `singling_out` is a table of one row with that column: ln of how many could be found, in
    thousandths. Only the seekers are stored, so the cost is one read of `among` for each pass.
    """
    pair, table = search.pair, search.table
    add_keys(script, pair, pair.extra_keys(search.passes))
    over = script.view(table("over"), "match/search/sample.sql", records=among, one_in=ONE_IN)
    for each in search.passes:
        given = {"pair": pair, "pass": each, "records": over}
        script.view(search.blocked(each), "match/search/blocked.sql", **given)
    script.create(table("sizes"), "match/search/sizes.sql", Joins.SIDES, search=search)
    if search.screened:
        given = {"pair": pair, "records": seekers}
        seekers = script.create(table("asked"), "match/search/asked.sql", Joins.WRITTEN, **given)
    script.view(over, "match/search/over.sql", records=seekers, what="the records that search")
    limits = {"limits": singling_out, "shortfall": SHORTFALL, "lenience": LENIENCE}
    script.create(table("keyed"), "match/search/keyed.sql", Joins.SIDES, search=search, **limits)
    script.view(over, "match/search/over.sql", records=among, what="all records")
    script.drop(table("asked"), table("sizes"))
