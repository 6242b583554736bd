"""Learning a pair's passes: one batch of counts, then a search in Python."""

from dataclasses import dataclass

from sqlmpi.db.session import Session
from sqlmpi.learn.blocking.learners import default_budget
from sqlmpi.learn.blocking.reading import read_evidence
from sqlmpi.learn.blocking.scheme import Learner, Scheme
from sqlmpi.plan.catalogue import Catalogue
from sqlmpi.plan.pairs import PairPlan
from sqlmpi.steps.masks import count_masks


@dataclass(frozen=True)
class Sizes:
    known_links: int
    identifier_links: int
    left_records: int
    right_records: int


def sizes_of(session: Session, pair: PairPlan) -> Sizes:
    return Sizes(*map(int, session.ask("train/sizes.sql", pair=pair).rows[0]))


def learn_passes(
    session: Session, pair: PairPlan, examples: str | None = None, links: int = 0
) -> Scheme:
    """The project file's passes, or else learned ones. The identify stage has run.

    `examples` is a table of links to use in place of the known ones, and `links` is how many there
    are thought to be in all.
    """
    if pair.spec.passes:
        return Scheme([list(each) for each in pair.spec.passes], {})
    learner, given = learner_for(session, pair, examples), pair.spec.blocking.budget
    budget = given or default_budget(learner.evidence, learner.method, links)
    # Guessed examples lack the hardest links, so covering nearly all of them is not enough.
    return learner.learn(budget, thrifty=not (given or links))


def learner_for(
    session: Session, pair: PairPlan, examples: str | None = None, cascade: bool = True
) -> Learner:
    """Without `cascade`, the passes are for all the records, and none leaves between them."""
    catalogue, known = Catalogue(pair), session.script.tmp(pair.name, "known")
    count_masks(session.script, pair, catalogue, examples or known, cascade)
    counts = session.run()
    left, right = (cascade and side in pair.exclusive for side in pair.sides)
    evidence, parts = read_evidence(
        catalogue, counts["masks"].rows, counts["rates"].dicts(), pair.dedupe, (left, right)
    )
    return Learner(evidence, parts, pair.spec.blocking.method, pair.spec.blocking.seed)
