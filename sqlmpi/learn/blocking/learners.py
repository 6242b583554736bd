"""The five learners behind one call, with what they all promise: a scheme, within the budget."""

import statistics
from dataclasses import replace

import numpy as np

from sqlmpi.errors import Refusal
from sqlmpi.learn.blocking import baselines, budgeted, genetic
from sqlmpi.learn.blocking.conjunctions import Searcher
from sqlmpi.learn.blocking.evidence import Conjunction, Evidence, Search
from sqlmpi.learn.blocking.smoothing import plausible_links

METHODS = ("default", "bgp-sr", "bgp-pr", "dnf", "bsl")
PAIRS_PER_RECORD = 2
SMALL_PAIRS_PER_RECORD, SMALL_BUDGETS = 40, (100_000, 1_500_000)
# A cascade with known examples gained no link from more, on censuses of 100,000 and 200,000 people.
SMALL_CASCADE = 400_000
SMALL_GUESSED = 750_000  # twice as many added at most 0.005 to the F1 of a public set
PUBLISHED_BUDGET = 20_000_000  # the published learners know no budget; this only keeps a run finite


def usual_budget(records: int, method: str, most: int = SMALL_BUDGETS[1]) -> int:
    """Small sources get more pairs to a record, since they take no time anyway."""
    small = min(max(SMALL_PAIRS_PER_RECORD * records, SMALL_BUDGETS[0]), most)
    return max(int(PAIRS_PER_RECORD * records), small if method == "default" else PUBLISHED_BUDGET)


def default_budget(evidence: Evidence, method: str, links: int = 0) -> int:
    """Where no record leaves between the passes, there is room for the links too.

    `links` is how many there are thought to be, if the examples are guessed.
    """
    if evidence.cascade and not links:
        return usual_budget(evidence.records, method, SMALL_CASCADE)
    budget = usual_budget(evidence.records, method, SMALL_GUESSED if links else SMALL_BUDGETS[1])
    if evidence.cascade:
        return budget
    return budget + min(2 * max(_links_at_most(evidence), links), 10 * SMALL_BUDGETS[1])


def _links_at_most(evidence: Evidence) -> int:
    """Where records repeat, links can far outnumber them. Each common mask bounds their number."""
    links = evidence.links
    commonest = links.bits[np.argsort(-links.weight, kind="stable")[:5]]
    schemes = [[frozenset(np.flatnonzero(mask).tolist())] for mask in commonest]
    bounds = [evidence.pairs.count(each) * links.total / links.count(each) for each in schemes]
    return round(statistics.median(bounds)) if bounds else 0


def search(
    evidence: Evidence, method: str, budget: int, seed: int, thrifty: bool = False
) -> Search:
    """A scheme of at least one pass, whose estimated pairs fit the budget."""
    every = range(len(evidence.predicates))
    if method == "default":
        found = budgeted.cover(evidence, budget, seed, thrifty)
    elif method == "bgp-sr":
        found = genetic.evolve(evidence, every, budget, seed)
    elif method == "bgp-pr":  # table 1 of the paper: only runs of words and of characters
        runs = [p for p in every if evidence.predicates[p].multivalued]
        found = genetic.evolve(evidence, runs or every, budget, seed)
    elif method == "dnf":
        found = baselines.dnf(evidence, every)
    elif method == "bsl":
        found = baselines.bsl(evidence, every)
    else:
        raise Refusal(f"There is no blocking method {method!r}. Choose from {', '.join(METHODS)}.")

    if method != "default":
        found = replace(found, scheme=_affordable(evidence, found, budget))
    return found if found.scheme else replace(found, scheme=[_last_resort(evidence, budget)])


def _affordable(evidence: Evidence, found: Search, budget: int) -> list[Conjunction]:
    kept: list[Conjunction] = []
    for conjunction in found.scheme:
        if evidence.pairs.count([*kept, conjunction]) <= budget:
            kept.append(conjunction)
    return kept


def _last_resort(evidence: Evidence, budget: int) -> Conjunction:
    """One pass for a learner that found none: the widest cover that fits."""
    links = plausible_links(evidence, seed=0)
    option = Searcher(evidence, links).best([], lambda gain, cost, scans: gain, budget)
    if option is None:
        # With no records, or no two that share anything, equality is as good as any pass.
        groups = [each.group for each in evidence.predicates]
        equalities: Conjunction = frozenset()
        for group in dict.fromkeys(groups):
            equalities |= {groups.index(group)}  # an attribute's first predicate
            if evidence.pairs.count([equalities]) <= budget:
                return equalities
        raise Refusal(
            f"No blocking pass that could find a link fits in {budget:,} pairs. "
            "Raise the budget, or add an attribute that tells records apart."
        )
    return option.conjunction
