"""The learners on made-up masks, where the cost and cover of any scheme can be computed exactly."""

import itertools
from dataclasses import replace
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sqlmpi.errors import Refusal
from sqlmpi.learn.blocking import budgeted, genetic
from sqlmpi.learn.blocking.evidence import Evidence, Masks, Predicate, absorb
from sqlmpi.learn.blocking.learners import METHODS, search

CHANCE = [0.001, 0.002, 0.01, 0.02, 0.05, 0.5]  # that two strangers agree on each attribute
AGREE = [0.8, 0.7, 0.9, 0.9, 0.85, 0.99]  # that a link does
EVERY_MASK = np.array(list(itertools.product([False, True], repeat=len(CHANCE))))


def independent(rates, total):
    return Masks(
        EVERY_MASK, np.round(total * np.where(EVERY_MASK, rates, 1 - np.array(rates)).prod(1))
    )


def evidence(examples=500, records=10_000, seed=0, **changes):
    bits = np.random.default_rng(seed).random((examples, len(AGREE))) < AGREE
    whole = Evidence(
        predicates=tuple(Predicate(f"a{n}", f"a{n}") for n in range(len(AGREE))),
        links=Masks.merged(bits, np.ones(examples)),
        pairs=independent(CHANCE, records**2),
        resolution=np.ones(len(AGREE)),
        left=records,
        right=records,
    )
    return replace(whole, **changes)


def completeness(scheme):
    links = independent(AGREE, 1e9)
    return links.count(scheme) / links.total


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("budget", [3_000, 400_000])
def test_a_scheme_fits_its_budget_and_finds_links(method, budget):
    scheme = search(evidence(), method, budget, seed=1).scheme
    assert evidence().pairs.count(scheme) <= budget
    assert completeness(scheme) > 0.5


@pytest.mark.parametrize("method", METHODS)
def test_the_same_seed_gives_the_same_scheme(method):
    assert search(evidence(), method, 50_000, 7) == search(evidence(), method, 50_000, 7)


def test_the_seed_steers_evolution():
    assert len({tuple(search(evidence(), "bgp-sr", 10**7, s).scheme) for s in range(5)}) > 1


@pytest.mark.parametrize("method", METHODS)
def test_no_examples_still_give_a_scheme(method):
    assert search(evidence(examples=0), method, 200_000, 0).scheme


def test_spare_budget_goes_to_rules_that_no_example_asks_for():
    perfect = Masks(np.ones((1, len(AGREE)), dtype=bool), np.array([5.0]))
    assert completeness(search(evidence(links=perfect), "default", 400_000, 0).scheme) > 0.99


def test_the_default_is_close_to_the_best_of_all_three_pass_schemes():
    budget, whole = 30_000, evidence(examples=5_000)
    options = [frozenset(c) for n in (1, 2, 3) for c in itertools.combinations(range(6), n)]
    options = [c for c in options if whole.pairs.count([c]) <= budget]
    schemes = itertools.combinations(options, 3)
    best = max(completeness(s) for s in schemes if whole.pairs.count(s) <= budget)
    assert completeness(search(whole, "default", budget, 0).scheme) >= best


def test_a_cascade_starts_with_a_pass_that_makes_few_pairs_and_finds_most_links():
    whole = evidence(leaving=(True, True))
    strict = search(whole, "default", 400_000, 0).scheme[:1]
    assert whole.pairs.count(strict) <= 1.5 * whole.left
    assert completeness(strict) > 0.75


@pytest.mark.parametrize("leaving", [(True, True), (False, True)])
def test_pools_with_nobody_in_common_do_not_shrink_so_the_budget_holds(leaving):
    whole = evidence(leaving=leaving)
    assert whole.pairs.count(search(whole, "default", 50_000, 0).scheme) <= 1.5 * 50_000


def test_thrift_drops_passes_once_nearly_all_examples_are_covered():
    links = independent([0.995] * 6, 100_000)
    large = evidence(records=300_000, links=links)
    spent, saved = (search(large, "default", 10**8, 0, thrifty).scheme for thrifty in (False, True))
    assert len(saved) < len(spent)
    assert links.count(saved) >= 0.9987 * links.total


def test_the_wide_passes_reach_most_of_what_a_pairs_own_miss():
    whole = evidence(examples=20_000, leaving=(True, True))
    own, wide = search(whole, "default", 30_000, 0).scheme, budgeted.wide_cover(whole, 0)
    assert 1 - completeness(wide) < (1 - completeness(own)) / 3
    assert whole.pairs.count(wide) <= 20 * whole.records


def test_keys_that_no_sampled_pair_shares_are_not_taken_for_free():
    records = 10**7
    random_pairs = independent(CHANCE, 20_000)
    unit = records**2 / 20_000
    thin = evidence(
        records=records,
        pairs=Masks(random_pairs.bits, random_pairs.weight * unit),
        resolution=np.full(len(AGREE), unit),
    )
    scheme = search(thin, "default", 10**8, 0).scheme
    assert independent(CHANCE, records**2).count(scheme) <= 2 * 10**8


def test_an_empty_source_with_one_attribute_still_gets_a_scheme():
    nothing = Masks(np.zeros((0, 1), dtype=bool), np.zeros(0))
    empty = Evidence((Predicate("a", "a"),), nothing, nothing, np.ones(1), 0, 0, True)
    assert search(empty, "default", 100_000, 0).scheme == [frozenset([0])]


def test_a_budget_that_no_pass_fits_is_refused():
    with pytest.raises(Refusal, match="Raise the budget"):
        search(evidence(records=10**9), "default", 1, 0)


def test_fitness_is_equation_one():
    assert genetic.fitness(0.9, 0.6, 3) == pytest.approx(0.72 + 0.03)


def holds(tree, mask):
    if isinstance(tree, int):
        return mask[tree]
    return (all if tree.is_and else any)([holds(tree.left, mask), holds(tree.right, mask)])


@settings(derandomize=True, max_examples=50)
@given(st.integers(0, 10**6))
def test_offspring_stay_within_the_depth_and_equal_their_normal_form(seed):
    random, allowed = Random(seed), range(len(CHANCE))
    parents = [genetic.grow(allowed, 4, random) for _ in range(2)]
    tree = genetic.mutate(
        genetic.crossover(*parents, 4, random), allowed, genetic.PUBLISHED, random
    )
    assert genetic.depth(tree) <= 4
    covered = Masks(EVERY_MASK, np.ones(len(EVERY_MASK))).covered(genetic.conjunctions(tree))
    assert covered.tolist() == [holds(tree, mask) for mask in EVERY_MASK]


def test_elitism_never_loses_the_best_scheme():
    whole = evidence()

    def fitness(generations):
        chosen = genetic.Settings(generations=generations)
        scheme = genetic.evolve(whole, range(6), 10**9, 3, chosen).scheme
        reduction = 1 - whole.pairs.count(scheme) / whole.pairs.total
        return genetic.fitness(whole.links.count(scheme) / 500, reduction, len(scheme))

    scores = [fitness(n) for n in range(1, 6)]
    assert scores == sorted(scores)
    assert scores[-1] > scores[0]


def test_absorb_drops_conjunctions_that_add_nothing():
    a, ab, bc = frozenset([0]), frozenset([0, 1]), frozenset([1, 2])
    assert absorb([ab, bc, a, bc]) == [bc, a]
