"""Learning a pair's passes: one batch of counts, then a search in Python."""

import math
from dataclasses import dataclass, replace

from sqlmpi.db.session import Session
from sqlmpi.learn.blocking.budgeted import SETTLED
from sqlmpi.learn.blocking.learners import default_budget, usual_budget
from sqlmpi.learn.blocking.reading import read_evidence
from sqlmpi.learn.blocking.scheme import Learner, Scheme
from sqlmpi.plan.catalogue import Catalogue
from sqlmpi.plan.model import Model
from sqlmpi.plan.pairs import PairPlan
from sqlmpi.steps.masks import count_masks, size_passes
from sqlmpi.steps.patterns import likely_links

GROWTH = 2  # passes suit up to so many times the pairs of residuals that they were learned for
EXCESS = 4  # and beyond that, while they make no more than so many times the budget
PLENTY = 500  # identifier links
SURE = 2  # log odds


@dataclass(frozen=True)
class Sizes:
    known_links: int
    identifier_links: int
    left_records: int
    right_records: int

    def residuals(self, pair: PairPlan) -> tuple[int, int]:
        left, right = (self.known_links * (side in pair.exclusive) for side in pair.sides)
        return max(self.left_records - left, 0), max(self.right_records - right, 0)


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
    if links > 1:  # only records that have a partner can leave after the strict pass
        evidence = learner.evidence
        partnered = min(links / max(min(evidence.left, evidence.right), 1), 1)
        learner = replace(learner, evidence=replace(evidence, partnered=partnered))
    budget = given or default_budget(learner.evidence, learner.method, links)
    # Guessed examples lack the hardest links, so covering nearly all of them is not enough.
    return learner.learn(budget, thrifty=not (given or links))


def with_suitable_passes(session: Session, pair: PairPlan, model: Model) -> Model:
    """The model, or one with new passes if its own make far too many pairs of today's residuals."""
    if pair.spec.passes or not model.training:
        return model
    sizes = sizes_of(session, pair)
    left, right = sizes.residuals(pair)
    settings = pair.spec.blocking
    budget = settings.budget or usual_budget(left + right * (not pair.dedupe), settings.method)
    budget = max(budget, model.blocking.get("budget", 0))
    if left * right <= max(GROWTH * math.prod(model.blocking.get("residuals", [0])), budget):
        return model
    pairs = _pairs_of(session, pair, model.passes, left, right)
    if pairs <= EXCESS * budget:
        return model
    if sizes.identifier_links >= PLENTY:
        scheme = learn_passes(session, pair)
    else:
        least_weight = round(1000 * (math.log(max(left, right)) + SURE))
        examples = likely_links(session.script, pair, model.expression(pair), least_weight)
        scheme = learn_passes(session, pair, examples, links=1)
    session.progress.note(
        f"{pair.name}: the model's passes would make about {pairs:,.0f} pairs of these records, so "
        f"this run uses {'; '.join(map(' & '.join, scheme.passes))}."
    )
    report = scheme.report | {"residuals": [left, right]}
    return model.model_copy(update={"passes": scheme.passes, "blocking": report})


def _pairs_of(
    session: Session, pair: PairPlan, scheme: list[list[str]], left: int, right: int
) -> float:
    """What a run would make: the loose passes see only the records that the strict one leaves."""
    passes = pair.passes(scheme)
    size_passes(session.script, pair, passes)
    sizes = {int(number): float(pairs) for number, pairs in session.run()["sizes"].rows}
    strict = sizes.pop(passes[0].number, 0)
    gone = SETTLED * min(strict, left, right)
    sides = zip(pair.sides, (left, right), strict=True)
    kept = math.prod(1 - gone / records for side, records in sides if side in pair.exclusive)
    return strict + kept * sum(sizes.values())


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
