"""Scored pairs with their records and rivals, as templates/review/pairs.sql returns them."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from sqlmpi.db.engines import Results
from sqlmpi.plan.model import Model
from sqlmpi.plan.pairs import PairPlan
from sqlmpi.review.ledger import Ids
from sqlmpi.review.published import model_of
from sqlmpi.review.store import has_table
from sqlmpi.review.verdict import Ref
from sqlmpi.workflows.link import Linkage

BATCH = 20_000  # doubtful pairs that are ranked together
TIE = 0.1  # the worth of a pair that its rival equals: no weight could tell them apart


@dataclass(frozen=True, slots=True)
class Scored:
    """The fields from `status` to `logit` are None for a pair that is not in the result."""

    ids: Ids
    status: str | None
    method: str | None
    pass_no: int | None
    probability: float | None
    weight: int | None  # the model's score and the final log odds, in thousandths
    logit: int | None
    levels: tuple[int, ...]  # for each of the pair's compared attributes
    rarities: tuple[float, ...]


class Cases:
    def __init__(self, pair: PairPlan, model: Model | None, results: Results) -> None:
        self.pair, self.model = pair, model
        self.beyond: int = results["beyond"].rows[0][0] if "beyond" in results else 0
        self.records: dict[Ref, dict[str, str | None]] = {}
        for source in {side.source for side in pair.sides}:
            for id_, *values in results[f"records_{source.name}"].rows:
                self.records[source.name, id_] = dict(zip(source.attributes, values, strict=True))
        self._of_record: dict[Ref, list[Scored]] = defaultdict(list)
        places = {}
        for row in results["pairs"].dicts():
            scored = Scored(
                ids=(row["left_id"], row["right_id"]),
                status=row["status"],
                method=row["method"],
                pass_no=row["pass_no"],
                probability=row["probability"],
                weight=row["weight"],
                logit=row["logit"],
                levels=tuple(row[f"{name}_level"] for name in pair.compared),
                rarities=tuple(float(row[f"{name}_rarity"]) for name in pair.compared),
            )
            for record in self.refs(scored.ids):
                self._of_record[record].append(scored)
            if row["place"]:
                places[row["place"]] = scored
        self.asked = [places[place] for place in sorted(places)]

    def refs(self, ids: Ids) -> tuple[Ref, Ref]:
        return (self.pair.spec.left, ids[0]), (self.pair.spec.right, ids[1])

    def rivals(self, scored: Scored, record: Ref) -> list[Scored]:
        """The record's other pairs, the likeliest first."""
        others = (each for each in self._of_record[record] if each.ids != scored.ids)
        return sorted(others, key=lambda each: (-(each.probability or 0), each.ids))

    @property
    def attributes(self) -> list[str]:
        """Those compared, then any other that either side has."""
        held = [name for side in self.pair.sides for name in side.source.attributes]
        return list(dict.fromkeys([*self.pair.compared, *held]))


def doubtful(job: Linkage, pair: PairPlan) -> Cases:
    """The pairs that await a verdict, those that would teach the model most coming first.

    A verdict teaches in proportion to the model's doubt, p(1 - p), and to the number of doubtful
    pairs with the same pattern of levels. Each further pair of one pattern teaches less.
    """
    any_verdicts = has_table(job, "sqlmpi_verdicts")
    results = job.do("review/queue.sql", "review", pair=pair, most=BATCH, any_verdicts=any_verdicts)
    cases = Cases(pair, model_of(job, pair), results)

    def doubt(scored: Scored) -> float:
        rivals = (each for ref in cases.refs(scored.ids) for each in cases.rivals(scored, ref))
        tied = bool(pair.exclusive) and any(each.weight == scored.weight for each in rivals)
        probability = scored.probability or 0
        return probability * (1 - probability) * (TIE if tied else 1)

    doubts = {scored.ids: doubt(scored) for scored in cases.asked}
    alike = Counter(scored.levels for scored in cases.asked)
    taken: Counter[tuple[int, ...]] = Counter()
    worth = {}
    for scored in sorted(cases.asked, key=lambda each: -doubts[each.ids]):
        taken[scored.levels] += 1
        worth[scored.ids] = doubts[scored.ids] * alike[scored.levels] / taken[scored.levels] ** 2
    cases.asked.sort(key=lambda each: -worth[each.ids])
    return cases


def sampled(job: Linkage, pair: PairPlan) -> Cases:
    return Cases(pair, None, job.do("review/sampled.sql", "review", pair=pair))
