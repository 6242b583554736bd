"""Pairs to show to a person, with their records and rivals."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from sqlmpi.review.verdict import Records, Ref

TIE = 0.1  # the worth of a pair that its rival equals: no weight could tell them apart
Values = Mapping[str, str | None]


@dataclass(frozen=True, slots=True)
class Scored:
    """The fields from `status` to `logit` are None for a pair that is not in the result."""

    records: Records
    status: str | None = None
    method: str | None = None
    pass_no: int | None = None
    probability: float | None = None
    weight: int | None = None  # the model's score and the final log odds, in thousandths
    logit: int | None = None
    levels: tuple[int, ...] = ()  # for each compared attribute
    rarities: tuple[float, ...] = ()


@dataclass(frozen=True)
class Term:
    """One part of a score."""

    name: str
    level: str  # for an attribute, how its two values compare
    weight: float  # log odds


class Cases:
    """`asked` leaves out a pair of which a record is not there. The rest of `scored` are rivals."""

    def __init__(
        self,
        asked: Iterable[Records],
        scored: Iterable[Scored],
        records: Mapping[Ref, Values],
        attributes: Sequence[str],
        terms: Callable[[Scored], list[Term]] = lambda _: [],
    ) -> None:
        self.records, self.attributes, self.terms = records, attributes, terms
        self.cleaned = False  # whether some values are clean ones, for want of their spellings
        found = {frozenset(each.records): each for each in scored}
        self._of_record: dict[Ref, list[Scored]] = defaultdict(list)
        for each in found.values():
            for record in each.records:
                self._of_record[record].append(each)
        self.asked = [found[frozenset(each)] for each in asked if frozenset(each) in found]

    def rivals(self, scored: Scored, record: Ref) -> list[Scored]:
        """The record's other pairs in the result, the likeliest first."""
        others = (each for each in self._of_record[record] if each.status and each is not scored)
        return sorted(others, key=lambda each: (-(each.probability or 0), each.records))

    def by_worth(self, exclusive: bool) -> list[Scored]:
        """The asked pairs, those that would teach the model most coming first.

        A verdict teaches in proportion to the model's doubt, p(1 - p), and to the number of
        doubtful pairs with the same levels. Each further pair with those levels teaches less.
        """

        def doubt(scored: Scored) -> float:
            rivals = (each for record in scored.records for each in self.rivals(scored, record))
            tied = exclusive and any(each.weight == scored.weight for each in rivals)
            probability = scored.probability or 0
            return probability * (1 - probability) * (TIE if tied else 1)

        doubts = {scored: doubt(scored) for scored in self.asked}
        alike = Counter(scored.levels for scored in self.asked)
        taken: Counter[tuple[int, ...]] = Counter()
        worth = {}
        for scored in sorted(self.asked, key=lambda each: -doubts[each]):
            taken[scored.levels] += 1
            worth[scored] = doubts[scored] * alike[scored.levels] / taken[scored.levels] ** 2
        return sorted(self.asked, key=lambda each: -worth[each])


@dataclass(frozen=True)
class Case:
    """A pair, with the batch that holds its records and rivals."""

    scored: Scored
    batch: Cases

    @property
    def options(self) -> list[Scored]:
        """The pair and its rivals: all that a verdict on this case may be about."""
        scored = self.scored
        return [scored, *(r for each in scored.records for r in self.batch.rivals(scored, each))]

    @property
    def records(self) -> set[Ref]:
        return {record for each in self.options for record in each.records}
