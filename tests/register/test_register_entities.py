import random

import duckdb
import pytest
from register_office import together

from sqlmpi.review.verdict import Verdict


def test_the_crowd_is_found(first_year):
    entities = {key: entity for key, entity in first_year.entities.items() if "_" not in key}
    for key in entities:
        assert together(entities, key) == {other for other in entities if other[1:] == key[1:]}


@pytest.mark.parametrize(
    "ids",
    [
        {"c_renamed", "t_renamed", "w_renamed"},  # identifiers compose
        {"c_moved", "w_moved", "t_moved"},  # found through the entity's other record
        {"t_abroad", "w_abroad"},  # two sources that no pair links
        {"s_twice1", "s_twice2"},
        {"c_child", "s_child"},  # in spite of a parent's number
        {"c_claimed", "w_claimed"},
        {"t_same"},  # a tie is not broken
    ],
    ids=min,
)
def test_entity(first_year, ids):
    assert together(first_year.entities, min(ids)) == ids


def test_links_that_went_are_reported(first_year):
    rows = first_year.sql("SELECT reason, list_sort([left_id, right_id]) FROM register_aside")
    assert ("contradicted", ["c_head", "s_child"]) in rows
    assert ("contradicted", ["c_claimed", "w_claimant"]) in rows
    assert ("review", ["c_same1", "t_same"]) in rows


def test_verdicts_override_what_is_stored_and_can_be_undone(first_year, tmp_path):
    office, before = first_year.fork(tmp_path), first_year.entities
    apart = Verdict("civil", "c_dies", "tax", "t_dies", "non_match", "tester")
    office.judge(apart, Verdict("tax", "t_same", "civil", "c_same2", "match", "tester"))
    judged = office.build(2015)
    assert judged["c_dies"] != judged["t_dies"]  # though the work record names both
    assert before["c_dies"] in (judged["c_dies"], judged["t_dies"])
    assert together(judged, "t_same") == {"t_same", "c_same2"}
    office.judge(apart.undone())
    later = office.build(2015)
    assert together(later, "c_dies") == {"c_dies", "t_dies", "w_dies"}
    assert together(later, "t_same") == {"t_same", "c_same2"}


def test_the_script_gives_the_same_ids_from_shuffled_files(first_year, new_office):
    for path in new_office.folder.glob("*_2015.csv"):
        header, *rows = path.read_text().splitlines()
        random.Random(1).shuffle(rows)
        path.write_text("\n".join([header, *rows, ""]))
    given = ["--dialect", "duckdb", "--models", new_office.models, "--year", 2015]
    script = new_office.run("render", "register", *given)
    bare = duckdb.connect(config={"threads": 1})
    bare.execute(script)
    found = bare.execute("SELECT record_id, entity FROM register_records").fetchall()
    assert dict(found) == first_year.entities
    assert not bare.execute("FROM duckdb_tables() WHERE temporary").fetchall()


def test_an_offices_matrix_is_the_starting_point(new_office):
    rows = [
        {"person": 7001, "NIC": "c_same1", "NIF": "t_same"},
        {"person": 7002, "NIC": "c_renamed", "NIF": ""},
        {"person": 9000, "NIC": "c_born", "NIF": ""},  # not in this year's files
    ]
    new_office.write("old.csv", rows)
    ids = {"civil": "NIC", "tax": "NIF"}
    new_office.project["register"] = {"matrix": {"file": "old.csv", "entity": "person", "ids": ids}}
    entities = new_office.build(2015)
    assert entities["c_same1"] == entities["t_same"] == 7001
    assert entities["t_renamed"] == entities["w_renamed"] == 7002
    assert {entity for entity in entities.values() if entity <= 9000} == {7001, 7002}
    matrix = {row["entity"]: row for row in new_office.read("matrix")}
    columns = ("civil_id", "tax_id", "new_civil", "new_tax", "in_civil_2015", "in_school_2015")
    assert [matrix["7002"][c] for c in columns] == ["c_renamed", "t_renamed", "0", "1", "1", "0"]
    assert [matrix["9000"][c] for c in columns] == ["c_born", "", "0", "0", "0", "0"]
