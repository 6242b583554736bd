"""A pair's score, term by term."""

from sqlmpi.plan.model import Model
from sqlmpi.plan.pairs import PairPlan
from sqlmpi.review.cases import Scored, Term

ROUNDING = 0.02  # score.sql keeps three decimals of each weight
PRIOR, RIVALS, INTERCEPT = BEFOREHAND = ("prior odds", "prior odds and rivals", "intercept")
INTERACTIONS = "interactions"


def terms(pair: PairPlan, model: Model | None, scored: Scored) -> list[Term]:
    """They add up to the pair's published log odds or, where it has none, to the model's score."""
    found = _of_model(pair, model, scored) if model else []
    if scored.weight is None or scored.logit is None:
        return found
    rest = scored.weight / 1000 - sum(term.weight for term in found)
    if not model:
        found.append(Term("the run's model", "", rest))
    elif abs(rest) > ROUNDING:
        found.append(
            Term("edits to score.sql" if model.edited else "model since changed", "", rest)
        )
    name = PRIOR if pair.dedupe or pair.thesis else RIVALS
    return [Term(name, "", (scored.logit - scored.weight) / 1000), *found]


def _of_model(pair: PairPlan, model: Model, scored: Scored) -> list[Term]:
    levels = dict(zip(pair.compared, scored.levels, strict=True))
    found = [Term(INTERCEPT, "", model.intercept)]
    for name, rarity in zip(pair.compared, scored.rarities, strict=True):
        if name in model.attributes:
            level = model.attributes[name].levels[levels[name]]
            found.append(Term(name, level.name, level.at(rarity)))
    together = [
        term.weight
        for term in model.interactions
        if all(1 <= levels[name] <= worst for name, worst in term.levels.items())
    ]
    return [*found, Term(INTERACTIONS, "", sum(together))] if together else found
