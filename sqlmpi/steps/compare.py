"""Comparing and scoring, as views over whatever the view `candidates` holds: each stands once."""

from dataclasses import dataclass
from typing import Any

from sqlmpi.db.script import Joins, Script
from sqlmpi.plan.pairs import PairPlan
from sqlmpi.plan.terms import Compared, Term

CARRIED = ("left_record", "right_record", "pass_no", "left_segment", "right_segment")


@dataclass(frozen=True)
class Comparer:
    """Offer it candidates, then read `comparisons` or `scores(...)` with its `joins`.

    Candidates have the `carried` columns, then left_ATTRIBUTE_code and right_ATTRIBUTE_code. Both
    views pass the carried ones on. A comparer that carries others needs a `name` of its own.
    """

    script: Script
    pair: PairPlan
    carried: tuple[str, ...] = CARRIED
    name: str = ""

    @property
    def comparisons(self) -> str:
        """The view with each attribute's _level, _rarity, and that rarity in whole _tenths."""
        return self._view("comparisons")

    @property
    def joins(self) -> Joins:
        """A measure that is a subquery must be left to the optimiser to plan."""
        measures = (each for one in self.pair.compared.values() for each in one.measures)
        asks = any(each.macros.reads == "items" and not each.aggregates for each in measures)
        return Joins.SIDES if asks else Joins.WRITTEN

    def offer(self, template: str, /, **values: Any) -> None:
        """Define the candidates. Write the smaller side of each join on the right."""
        candidates = self.script.view(self._view("candidates"), template, pair=self.pair, **values)
        if self.comparisons not in self.script.scratch:
            slow = {name: self._slow(each) for name, each in self.pair.compared.items()}
            given = {"candidates": candidates, "slow": slow, "stored": any(slow.values())}
            given["reordered"] = self.joins is not Joins.WRITTEN
            self._define(self.comparisons, "match/comparisons.sql", **given)

    def offer_pairs(self, pairs: str, sentence: str) -> None:
        """The candidates are a table of a few pairs: left_record, right_record."""
        self.offer("match/given_pairs.sql", pairs=pairs, sentence=sentence)

    def scores(self, score: str) -> str:
        """The view with each _level, `agreements` and `weight`. `score` is a model's expression."""
        if (view := self._view("scores")) not in self.script.scratch:
            self._define(view, "match/scores.sql", comparisons=self.comparisons, score=score)
        return view

    def _slow(self, attribute: Compared) -> list[Term]:
        """The measures that are computed once for each distinct pair of values."""
        call = self.script.renderer.db.slow_call
        return [
            each
            for each in attribute.measures
            if each.macros.reads == "items" or (call and call in each.sql)
        ]

    def _define(self, view: str, template: str, **values: Any) -> None:
        self.script.view(view, template, pair=self.pair, carried=self.carried, **values)

    def _view(self, what: str) -> str:
        return self.script.tmp(*filter(None, (self.pair.name, self.name, what)))
