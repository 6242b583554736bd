"""Joining entities under constraints, against Kruskal's algorithm, on many random graphs."""

import random

import pytest

from sqlmpi.cli import options
from sqlmpi.plan.scoring import plan_scoring
from sqlmpi.steps.register import link, recall
from sqlmpi.steps.register.entities import Entities
from sqlmpi.workflows.register import Builder
from sqlmpi.workflows.train import stored_models

SCHOOL = 8  # the bit of the one source with duplicates


def kruskal(sources, edges, apart):
    groups = {node: frozenset([node]) for node in sources}
    for a, b, _ in sorted(edges, key=lambda edge: -edge[2]):
        both = groups[a] | groups[b]
        sole = [sources[node] for node in both if sources[node] != SCHOOL]
        if len(sole) == len(set(sole)) and not any(both >= couple for couple in apart):
            groups |= dict.fromkeys(both, both)
    return {node: min(group) for node, group in groups.items()}


def merged(office, sources, edges, apart):
    """Each node's label, and the links that were set aside."""
    tables = {
        "records (record_key, source_bit)": list(sources.items()),
        "members": [(node, bit, node, bit, 2, 1) for node, bit in sources.items()],
        "links": [(a, b, a, b, strength, 0, "search") for a, b, strength in edges],
        "verdicts": [(*each, "non_match", 1) for each in [(0, 0), *apart]],
        "aside": [(0, 0, "none", "none", 0)],
    }
    with options.open_job(office.setup(2015), None, ":memory:") as job:
        builder = Builder(job.session, job.setup, job.plan)
        scoring = plan_scoring(builder.register, stored_models(job.setup, job.plan, {}))
        entities = Entities(builder.tables, scoring)
        recall.check_year(builder.tables)
        recall.read_sources(builder.tables)
        recall.recall(builder.tables, "")
        link.identify(entities)
        builder.tables.create("copy", "links", sentence="", origin="tmp_register_tangled")
        job.session.run()
        for column in ("place_1", "place_2"):
            job.engine.execute(f"ALTER TABLE tmp_register_links DROP {column}")
        for table, rows in tables.items():
            job.engine.execute(f"DELETE FROM tmp_register_{table.split()[0]}")
            job.engine.execute(f"INSERT INTO tmp_register_{table} VALUES {str(rows)[1:-1]}")
        entities.merge()
        job.session.run()
        labels = job.engine.fetch("SELECT record_key, label FROM tmp_register_members").rows
        aside = job.engine.fetch("FROM tmp_register_aside WHERE left_record > 0").rows
    return dict(labels), {(left, right): reason for left, right, _, reason, _ in aside}


@pytest.mark.parametrize("seed", [0, 1])
def test_the_weakest_links_go(new_office, seed):
    rng, sources, couples, apart = random.Random(seed), {}, set(), []
    numbers = iter(rng.sample(range(1, 10**5), 10**4))
    for _ in range(400):
        nodes = [next(numbers) for _ in range(rng.randint(2, 12))]
        sources |= {node: rng.choice([1, 2, 4, SCHOOL, SCHOOL]) for node in nodes}
        couples |= {tuple(sorted(rng.sample(nodes, 2))) for _ in range(rng.randint(1, 16))}
        apart += [set(rng.sample(nodes, 2)) for _ in range(rng.choice([0, 0, 1, 2]))]
    chain = range(10**5, 10**5 + 40)
    sources |= dict.fromkeys(chain, SCHOOL)
    couples |= {(node, node + 1) for node in chain[:-1]}
    strengths = rng.sample(range(len(couples)), len(couples))
    edges = [(*couple, s) for couple, s in zip(sorted(couples), strengths, strict=True)]
    labels, aside = merged(new_office, sources, edges, apart)
    assert labels == kruskal(sources, edges, apart)
    assert aside.keys() == {(a, b) for a, b in couples if labels[a] != labels[b]}
    assert set(aside.values()) == {"two of one source", "kept apart"}


def test_a_tie_is_not_broken(new_office):
    sources = {1: 1, 2: 2, 3: 2, 4: 4} | {11: 1, 12: 2, 13: 4, 14: 1}
    direct, through_a_third = [(1, 2, 5), (1, 3, 5), (1, 4, 5)], [(11, 12, 5), (13, 14, 5)]
    labels, aside = merged(new_office, sources, [*direct, *through_a_third, (12, 13, 9)], [])
    assert labels == {1: 1, 2: 2, 3: 3, 4: 1, 11: 11, 12: 12, 13: 12, 14: 14}
    assert aside == dict.fromkeys([(1, 2), (1, 3), (11, 12), (13, 14)], "tie")
