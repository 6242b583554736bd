"""A published result as rows that are alike for a pair, a deduplication and the register."""

from dataclasses import dataclass

from sqlmpi.db.session import Session
from sqlmpi.plan.pairs import PairPlan
from sqlmpi.steps import review
from sqlmpi.workflows.published import Published, PublishedPair, PublishedRegister


@dataclass(frozen=True)
class Result:
    records: str  # (source_name, record_id, entity); the entity means nothing unless `clustered`
    weighed: str  # (left_source, left_id, right_source, right_id, probability, made)
    pair: PairPlan | None

    @property
    def clustered(self) -> bool:
        return not self.pair or self.pair.dedupe


def result_of(session: Session, published: Published) -> Result:
    """Two scratch views, which the next call defines anew."""
    script = session.script
    records, weighed = script.tmp("result", "records"), script.tmp("result", "weighed")
    if isinstance(published, PublishedRegister):
        linked = session.has_table(script.kept("register_links"))
        script.view(records, "evaluate/register_entities.sql", year=published.year)
        script.view(weighed, "evaluate/register_weighed.sql", year=published.year, linked=linked)
        return Result(records, weighed, None)
    assert isinstance(published, PublishedPair)
    pair = published.plan(session)
    template = "evaluate/pair_entities.sql" if pair.dedupe else "evaluate/pair_records.sql"
    script.view(records, template, pair=pair, source=pair.left.source)
    script.view(
        weighed, "evaluate/pair_weighed.sql", pair=pair, result=review.published(script, pair)
    )
    return Result(records, weighed, pair)
