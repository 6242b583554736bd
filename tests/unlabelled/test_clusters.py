"""The cluster stage, on graphs whose logits are given."""

import random
from itertools import combinations

import pyarrow as pa
import pyarrow.parquet as pq
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.core.tiny import job_of, people, rows_of


def entities(count, logits, known=(), apart=(), seed=0, suffixes=(), **settings):
    """The entities of several records, among records 0 to count - 1. `seed` shuffles their ids."""
    order = random.Random(seed).sample(range(count), count)
    rows = [{"v": f"V{record}"} for record in order]
    attributes = {"v": "code"} | ({"g": "generation"} if suffixes else {})
    if suffixes:
        rows = [row | {"g": suffixes[record]} for row, record in zip(rows, order, strict=True)]
    with job_of({"a": rows}, attributes, pair={"right": "a", **settings}) as job:
        job.models["ab"].prior = 0
        job.run_to("match")
        path = job.setup.data / "graph.parquet"
        edges = [(*ends, "scored", round(1000 * logit)) for ends, logit in logits.items()]
        edges += [(*ends, "known", 0) for ends in known]
        edges += [(*ends, "cannot_link", 0) for ends in apart]
        columns = zip(*edges, (0, 0, "none", 0), strict=True)
        pq.write_table(pa.table(dict(zip(["a", "b", "kind", "w"], columns, strict=True))), path)
        records = (
            "(SELECT record_key, val[2:]::INT AS n FROM tmp_a_records "
            "JOIN tmp_dictionary ON code = v_code WHERE attribute = 'v')"
        )
        for kind, more in {"scored": ", w AS weight", "known": "", "cannot_link": ""}.items():
            job.engine.execute(
                f"INSERT INTO tmp_ab_{kind} BY NAME SELECT least(x.record_key, y.record_key) AS "
                f"left_record, greatest(x.record_key, y.record_key) AS right_record{more} "
                f"FROM '{path}' JOIN {records} x ON x.n = a JOIN {records} y ON y.n = b "
                f"WHERE kind = '{kind}'"
            )
        job.run_to("resolve")
        found = f"SELECT list(n) FROM tmp_ab_entities NATURAL JOIN {records} GROUP BY entity"
        groups = [sorted(members) for (members,) in rows_of(job, found)]
    assert sorted(n for members in groups for n in members) == list(range(count))
    return sorted(members for members in groups if len(members) > 1)


def clique(records, logit=9):
    return dict.fromkeys(combinations(records, 2), logit)


def test_a_record_that_resembles_two_people_does_not_join_them():
    bridge = {(n, 6): 8 for n in (0, 1, 2)} | {(n, 6): 5 for n in (3, 4, 5)}
    graph = clique([0, 1, 2]) | clique([3, 4, 5]) | bridge
    assert entities(7, graph) == [[0, 1, 2, 6], [3, 4, 5]]
    assert entities(3, {(0, 1): 20, (1, 2): 15}) == [[0, 1]]


def test_a_record_that_fits_two_people_equally_joins_neither():
    graph = clique([0, 1]) | clique([2, 3]) | {(n, 4): 5 for n in range(4)}
    assert entities(5, graph) == [[0, 1], [2, 3]]


def test_one_strong_pair_does_not_merge_two_entities():
    graph = clique(range(4)) | clique(range(4, 8)) | {(0, 4): 6}
    assert entities(8, graph) == [[0, 1, 2, 3], [4, 5, 6, 7]]


def test_a_sparse_record_joins_on_a_share_of_its_pairs():
    assert entities(6, clique(range(5)) | {(0, 5): 4, (1, 5): 4}) == [list(range(6))]
    assert entities(6, clique(range(5)) | {(0, 5): 4}) == [list(range(5))]


def test_a_precision_parts_the_weakest_entities():
    sure = {(n, n + 1): 12 for n in range(0, 200, 2)}
    weak = {(n, n + 1): 1.5 for n in range(200, 220, 2)} | {(0, 220): 1.5, (1, 220): 1.5}
    assert len(entities(221, sure | weak)) == 110
    assert entities(221, sure | weak, precision=0.995) == sorted(map(list, sure))


def test_an_entity_of_a_thousand_records_completes():
    draw = random.Random(1)
    graph = {ends: draw.uniform(-2, 25) for ends in clique(range(1000)) if draw.random() < 0.7}
    assert entities(1002, graph | {(1000, 1001): 3}) == [list(range(1000)), [1000, 1001]]


def test_a_long_chain_of_known_links_completes():
    assert entities(1000, {}, known=[(n, n + 1) for n in range(999)]) == [list(range(1000))]


@settings(max_examples=6)
@given(st.integers(0, 10**6))
def test_tangled_graphs_obey_verdicts_and_ignore_ids(seed):
    draw = random.Random(seed)
    graph = {
        (a, b): draw.choice([-3, 0.3, 2, 9, 9, 9])
        for a, b in clique(range(120))
        if draw.random() < (0.8 if a // 8 == b // 8 else 0.01)
    }
    apart = draw.sample(sorted(graph), 15)
    known = [(n, n + 60) for n in range(0, 60, 20) if (n, n + 60) not in apart]
    graph = {ends: logit for ends, logit in graph.items() if ends not in apart + known}
    found = entities(120, graph, known, apart)
    together = {ends for members in found for ends in combinations(members, 2)}
    assert len(together) > 100
    assert together.isdisjoint(apart)
    assert together.issuperset(known)
    assert found == entities(120, graph, known, apart, seed=seed + 1)


def test_entities_are_published_under_their_least_ids(tmp_path):
    rows = people("ANA LIMA 1980-02-03 F", "RUI PAZ 1975-01-01 M", "ANA LIMA 1980-02-03 F")
    with job_of({"a": rows}, pair={"right": "a"}, db=str(tmp_path / "db.duckdb")) as job:
        job.models["ab"].prior = -5
        job.run_to()
        published = rows_of(job, "SELECT record_id, entity FROM entity_ab ORDER BY 1")
    assert published == [("1", "1"), ("2", "2"), ("3", "1")]


def test_a_mistaken_cannot_link_costs_an_entity_one_record():
    draw = random.Random(1)
    graph = {ends: draw.uniform(6, 9) for ends in combinations(range(20), 2) if ends != (0, 1)}
    [entity] = entities(20, graph, apart=[(0, 1)])
    assert {*range(20)} - {*entity} in ({0}, {1})


def test_many_cannot_links_to_other_records_do_not_hold_an_entity_up():
    apart = [(record, 40 + record) for record in range(30)]
    assert entities(70, clique(range(40)), apart=apart) == [list(range(40))]


def test_records_without_a_suffix_do_not_join_a_father_and_his_son():
    logits = clique([0, 1, 2]) | {(0, 3): 5, (1, 3): 5}
    assert entities(4, logits, suffixes=["", "", "Jr", "Jr"]) == [[0, 1, 2, 3]]
    assert entities(4, logits, suffixes=["", "", "Sr", "Jr"]) == [[0, 1, 2]]
