"""Levels that know about the kind of value, and those that a project defines."""

import contextlib

import pytest
from tiny import job_of, outcome, people, rows_of

from sqlmpi.db.engines import MEMORY, connect
from sqlmpi.errors import Refusal
from sqlmpi.steps.compare import Comparer
from tests.core import kinds


def levels_of(attribute, pairs):
    tables = {name: [{"v": pair[place]} for pair in pairs] for place, name in enumerate("ab")}
    with job_of(tables, {"v": attribute}, pair={"attributes": ["v"]}) as job:
        job.run_to("identify")
        job.engine.execute(
            "CREATE TABLE asked AS SELECT a.record_key left_record, b.record_key right_record "
            "FROM tmp_a_ids a JOIN tmp_b_ids b USING (id)"
        )
        pair = job.plan.pairs["ab"]
        comparer = Comparer(job.session.script, pair)
        comparer.offer_pairs("asked", "The pairs of the test.")
        job.session.run()
        found = rows_of(
            job,
            f"SELECT v_level FROM {comparer.comparisons} "
            "JOIN tmp_a_ids ON record_key = left_record ORDER BY id::INT",
        )
        return [pair.compared["v"].levels[level].name for (level,) in found]


def test_levels(tmp_path):
    with contextlib.closing(connect(MEMORY)) as engine:
        kinds.check_levels(kinds.paired(tmp_path), engine)


def test_a_table_of_similar_pairs_counts_both_ways(tmp_path):
    path = tmp_path / "aliases.csv"
    path.write_text("name,alias\nJosé,Zé\nFrancisco,Chico\nSão João,Janica\n", encoding="utf-8")
    similar = {"alias": {"file": str(path), "columns": ["name", "alias"]}}
    pairs = [("Ze", "JOSE"), ("Francisco", "Chico"), ("Sao-Joao", "Janica"), ("Ze", "Chico")]
    assert levels_of({"type": "name", "similar": similar}, pairs) == [*["alias"] * 3, "differs"]


@pytest.mark.parametrize(
    ("attribute", "message"),
    [
        ({"type": "name", "conditions": {"own": "l = 'A'"}}, "both values"),
        ({"type": "name", "conditions": {"soundex": "l < r"}}, "already a level"),
        ({"type": "name", "conditions": {"own": "l IN (SELECT r)"}}, "every engine"),
        ({"type": "date", "separator": ";"}, "one value"),
    ],
)
def test_a_level_that_cannot_work_is_refused(attribute, message):
    with pytest.raises(Refusal, match=message):
        levels_of(attribute, [("a", "b")])


@pytest.mark.parametrize(("suffix", "linked"), [("Jr", False), ("Sr.", True), ("-", True)])
def test_two_generations_are_never_one_person(suffix, linked):
    attributes = {"first": "name", "last": "name", "birth": "date", "suffix": "generation"}
    tables = {
        "a": people("RUI COSTA 1950-02-03 M suffix=Sr"),
        "b": people(f"RUI COSTA 1950-02-03 M suffix={suffix}"),
    }
    assert bool(outcome(tables, attributes=attributes)[0]) == linked


def test_a_value_in_hundreds_of_lists_is_no_overlap():
    pairs = [(f"all, a{place}, both{place % 200}", f"all, both{place}") for place in range(400)]
    found = levels_of({"type": "code", "separator": ",", "compare": ["overlap"]}, pairs)
    assert found == ["overlap"] * 200 + ["differs"] * 200
