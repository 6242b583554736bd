"""What the register takes from its pairs' models: who scores which records, and by which passes."""

import hashlib
import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import chain, zip_longest

from sqlmpi.plan.model import Model
from sqlmpi.plan.pairs import PairPlan
from sqlmpi.plan.register import RegisterPlan
from sqlmpi.plan.terms import Pass

FEWEST_PASSES = 3  # of the search's, that a pair must be able to use to be left to it
MOST_PASSES = 12  # taken from the pairs' own, for the search


@dataclass(frozen=True)
class Scorer:
    pair: PairPlan
    model: Model
    sources: int  # the sum of its two sources' bits
    bits: int  # the same as a set


@dataclass(frozen=True)
class Scoring:
    scorers: list[Scorer]  # the first compares most, and serves any two sources without their own
    strict: list[Pass]
    loose: list[Pass]
    own_runs: list[PairPlan]  # the pairs that the search cannot stand in for
    models: Mapping[str, Model]
    settings: str  # a digest of all that decides links


def plan_scoring(register: RegisterPlan, models: Mapping[str, Model]) -> Scoring:
    pairs = list(register.plan.pairs.values())
    alike = [pair for pair in pairs if _reads_alike(pair, register.pair)]
    scorers = []
    for pair in scoring_pairs(register):
        left, right = (each.bit for each in register.ends(pair))
        scorers.append(Scorer(pair, models[pair.name], left + right, left | right))
    loose = _loose_passes(register, models) if scorers else []
    firsts = [pair.spec.passes or models[pair.name].passes for pair in alike]
    strict = register.pair.passes(register.spec.passes or chain(*firsts))[:1] if scorers else []
    read = [{each.attribute for each in one.predicates} for one in loose]
    own_runs = [
        pair
        for pair in pairs
        if pair.dedupe
        or pair.spec.match_keys
        or pair.spec.passes
        or pair not in alike
        or sum(each <= pair.compared.keys() for each in read) < FEWEST_PASSES
    ]
    decisive = [
        (pair.spec.model_dump(exclude_defaults=True), _score(model, pair), model.prior)
        for pair, model in ((pair, models[pair.name]) for pair in pairs)
    ]
    text = json.dumps(
        [decisive, register.sole_bits, list(map(str, strict + loose))], sort_keys=True
    )
    settings = hashlib.sha256(text.encode()).hexdigest()[:16]
    return Scoring(scorers, strict, loose, own_runs, models, settings)


def scoring_pairs(register: RegisterPlan) -> list[PairPlan]:
    """The pairs whose models can score any two records, from the one that compares most."""
    alike = [pair for pair in register.plan.pairs.values() if _reads_alike(pair, register.pair)]
    return sorted(alike, key=lambda each: -len(each.compared))


def _score(model: Model, pair: PairPlan) -> str:
    """Its score without the layout, and without the suffix that an engine gives a real number."""
    return re.sub(r"(?<=[0-9])(e0|[dD])\b|\s", "", model.expression(pair))


def _reads_alike(pair: PairPlan, any_two: PairPlan) -> bool:
    """Whether its model reads what the register's comparisons hold."""
    levels = (any_two.compared[name].levels == each.levels for name, each in pair.compared.items())
    return all(levels) and not pair.thesis


def _loose_passes(register: RegisterPlan, models: Mapping[str, Model]) -> list[Pass]:
    """Those of [register]; or else all that the pairs declare, then learned ones."""
    pairs, parse = register.plan.pairs.values(), register.pair.passes
    declared = {tuple(sorted(each)): None for pair in pairs for each in pair.spec.passes}
    schemes = [
        (pair, models[pair.name].blocking.get("wide_passes") or models[pair.name].passes)
        for pair in pairs
        if not pair.spec.passes
    ]
    # One whole scheme reaches nearly every link. The others add most by what it cannot read.
    known = schemes[0][0].compared if schemes else {}
    rest = [each for row in zip_longest(*(s for _, s in schemes[1:])) for each in row if each]
    rest.sort(key=lambda each: all(text.partition(".")[0] in known for text in each))
    passes = parse(declared)
    room = max(MOST_PASSES, len(declared) + len(schemes))
    for texts in chain(*(first for _, first in schemes[:1]), rest):
        [each] = parse([texts])
        if len(passes) < room and not any(each.within(other) for other in passes):
            passes.append(each)
    scheme = [[predicate.text for predicate in each.predicates] for each in passes]
    return parse(register.spec.passes or scheme)
