"""A pair's score, term by term."""

from dataclasses import dataclass

from sqlmpi.plan.model import Model
from sqlmpi.plan.pairs import PairPlan
from sqlmpi.review.cases import Scored

ROUNDING = 0.02  # score.sql keeps three decimals of each weight


@dataclass(frozen=True)
class Part:
    name: str
    level: str  # for an attribute, how its two values compare
    weight: float  # log odds


def parts(pair: PairPlan, model: Model | None, scored: Scored) -> list[Part]:
    """They add up to the pair's published log odds or, where it has none, to the model's score."""
    found = _of_model(pair, model, scored) if model else []
    if scored.weight is None or scored.logit is None:
        return found
    rest = scored.weight / 1000 - sum(part.weight for part in found)
    if not model:
        found.append(Part("the run's model", "", rest))
    elif abs(rest) > ROUNDING:
        found.append(
            Part("edits to score.sql" if model.edited else "model since changed", "", rest)
        )
    name = "prior odds" if pair.dedupe or pair.thesis else "prior odds and rivals"
    return [Part(name, "", (scored.logit - scored.weight) / 1000), *found]


def _of_model(pair: PairPlan, model: Model, scored: Scored) -> list[Part]:
    levels = dict(zip(pair.compared, scored.levels, strict=True))
    found = [Part("intercept", "", model.intercept)]
    for name, rarity in zip(pair.compared, scored.rarities, strict=True):
        if name in model.attributes:
            level = model.attributes[name].levels[levels[name]]
            found.append(Part(name, level.name, level.weight + level.slope * rarity))
    together = [
        term.weight
        for term in model.interactions
        if all(1 <= levels[name] <= worst for name, worst in term.levels.items())
    ]
    return [*found, Part("interactions", "", sum(together))] if together else found
