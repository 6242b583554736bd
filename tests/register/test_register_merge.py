"""Joining entities under constraints, against Kruskal's algorithm, on many random graphs."""

import random

import pytest

from sqlmpi.workflows.register import Builder

SOURCES = {1: (1, 1, 0), 2: (2, 1, 0), 3: (4, 1, 0), 4: (0, 0, 1)}  # sole, n and many of a record


def kruskal(sources, edges, apart):
    groups = {node: frozenset([node]) for node in sources}
    for a, b, _ in sorted(edges, key=lambda edge: -edge[2]):
        both = groups[a] | groups[b]
        sole = [sources[node] for node in both if sources[node] != 4]
        if len(sole) == len(set(sole)) and not any(both >= couple for couple in apart):
            groups |= dict.fromkeys(both, both)
    return {node: min(group) for node, group in groups.items()}


def merged(office, sources, edges, apart, few):
    """Each node's label, and the links that were set aside."""
    tables = {
        "member (rn, src, ent, was)": [(node, src, node, 0) for node, src in sources.items()],
        "groups (ent, sole, n, many, fresh)": [(n, *SOURCES[src], 1) for n, src in sources.items()],
        "edges (a, b, l, r, strength, method)": [(a, b, a, b, s, 1) for a, b, s in edges],
        "verdicts (l, r, verdict)": [(*each, "non_match") for each in [(0, 0), *apart]],
        "aside (l, r, method, reason, logit)": [(0, 0, 0, "none", 0)],
    }
    with office.job(2015) as job:
        register = Builder(job).register
        job.do("run/begin.sql", "test")
        for table, rows in tables.items():
            values = ", ".join(map(str, rows))
            job.engine.execute(f"CREATE TEMP TABLE tmp_register_{table} AS VALUES {values}")
        job.do("register/merge.sql", "test")  # defines macros only
        statements = job.renderer._emitted
        job.renderer.plugin("register", "merge").merge(register, "test", few)
        job.execute(statements)
        labels = job.engine.fetch("SELECT rn, ent FROM tmp_register_member").rows
        groups = job.engine.fetch("SELECT ent FROM tmp_register_groups").rows
        aside = job.engine.fetch("SELECT l, r, reason FROM tmp_register_aside WHERE l > 0").rows
    assert sorted(groups) == sorted({(ent,) for _, ent in labels})
    return dict(labels), {(left, right): reason for left, right, reason in aside}


@pytest.mark.parametrize("few", [False, True])
def test_the_weakest_links_go(new_office, few):
    rng, sources, couples, apart = random.Random(few), {}, set(), []
    numbers = iter(rng.sample(range(1, 10**5), 10**4))
    for _ in range(400):
        nodes = [next(numbers) for _ in range(rng.randint(2, 12))]
        sources |= {node: rng.choice([1, 2, 3, 4, 4]) for node in nodes}
        couples |= {tuple(sorted(rng.sample(nodes, 2))) for _ in range(rng.randint(1, 16))}
        apart += [set(rng.sample(nodes, 2)) for _ in range(rng.choice([0, 0, 1, 2]))]
    chain = range(10**5, 10**5 + 40)
    sources |= dict.fromkeys(chain, 4)
    couples |= {(node, node + 1) for node in chain[:-1]}
    strengths = rng.sample(range(len(couples)), len(couples))
    edges = [(*couple, s) for couple, s in zip(sorted(couples), strengths, strict=True)]
    labels, aside = merged(new_office, sources, edges, apart, few)
    assert labels == kruskal(sources, edges, apart)
    assert aside.keys() == {(a, b) for a, b in couples if labels[a] != labels[b]}
    assert set(aside.values()) == {"two of one source", "kept apart"}


def test_a_tie_is_not_broken(new_office):
    sources = {1: 1, 2: 2, 3: 2, 4: 3}
    labels, aside = merged(new_office, sources, [(1, 2, 5), (1, 3, 5), (1, 4, 5)], [], False)
    assert labels == {1: 1, 2: 2, 3: 3, 4: 1}
    assert aside == {(1, 2): "tie", (1, 3): "tie"}
