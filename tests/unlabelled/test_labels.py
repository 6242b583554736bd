"""What labels do to the entities of one bare file."""

import csv
from dataclasses import astuple

import pytest

import sqlmpi
from benchmarks.towns import COLUMNS, Town

PEOPLE = Town(2000, seed=3).people[::5]
COPIES = {0: 6, 1: 5, 2: 3} | dict.fromkeys(range(3, 80), 2)


def records(person, *copies):
    return {f"{person}_{copy}" for copy in copies or range(COPIES.get(person, 1))}


@pytest.fixture
def entities(tmp_path):
    def write(name, rows):
        with (tmp_path / name).open("w", newline="") as file:
            csv.writer(file).writerows(rows)
        return tmp_path / name

    def of(*labels):
        rows = [(name, *astuple(each)[1:]) for n, each in enumerate(PEOPLE) for name in records(n)]
        given = write("labels.csv", [("left_id", "right_id", "match"), *labels])
        result = sqlmpi.link(write("people.csv", [("id", *COLUMNS), *rows]), labels=given)
        found = {}
        for row in result.table.to_pylist():
            found.setdefault(row["entity"], set()).add(row["id"])
        return list(found.values())

    return of


def test_a_wrong_match_moves_one_record_to_the_larger_entity(entities):
    found = entities(("0_0", "1_0", 1), ("2_0", "2_1", 1))
    assert records(0) | {"1_0"} in found
    assert records(1, 1, 2, 3, 4) in found
    assert all(records(person) in found for person in range(2, len(PEOPLE)))


def test_a_wrong_non_match_leaves_out_the_record_that_no_match_holds(entities):
    found = entities(("0_0", "0_1", 0), ("0_0", "0_2", 1), ("1_0", "1_1", 0), ("1_1", "1_2", 1))
    assert records(0) - {"0_1"} in found
    assert records(1) - {"1_0"} in found


def test_a_chain_of_labels_is_obeyed_against_the_evidence(entities):
    found = entities(("1_0", "0_0", 1), ("1_0", "2_0", 1), ("1_0", "0_1", 0))
    [entity] = [each for each in found if "1_0" in each]
    assert entity >= {"0_0", "2_0"}
    assert "0_1" not in entity
