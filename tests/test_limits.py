"""What docs/limits.md allows is taken, and one more is refused."""

import pytest

from sqlmpi.errors import Refusal
from tests.core.tiny import cleaned, job_of, outcome, people

ANA = "ANA SILVA 1980-02-03 F"


def test_columns():
    def tables(width):
        [row] = people(ANA)
        row = {"id": "1"} | row
        return {"a": [row | {f"q{n}": "x" for n in range(len(row), width)}], "b": [row]}

    with job_of(tables(1000)) as job:
        job.run_to("normalise")
        assert job.metrics()["a", "normalise", "all", "records"] == 1
    with pytest.raises(Refusal, match="has 1,001 columns, and the limit is 1,000"):
        outcome(tables(1001))


@pytest.mark.parametrize("letter", ["A", "語"])
def test_characters_of_a_value(letter):
    assert cleaned([letter * 1000], "text")[0] == [letter * 1000]
    with pytest.raises(Refusal, match="column v: a value is longer than the limit of 1000") as no:
        cleaned([letter * 1001], "text")
    assert letter * 2 not in str(no.value)


def test_a_column_that_is_not_read_may_be_longer():
    [row] = people(ANA)
    with job_of({"a": [row | {"notes": "x" * 100_000}], "b": [row]}) as job:
        job.run_to("normalise")
        assert job.metrics()["a", "normalise", "all", "records"] == 1


def test_pairs_of_a_pass():
    crowd = people(*(f"ANA{n % 300} SILVA{n // 300} 1980-02-03" for n in range(75_000)))
    pair = {"passes": [["birth"]], "max_block_pairs": 10**10}
    with pytest.raises(Refusal, match=r"pass 1 would build 5\d{9} pairs.* max_pairs is 5000000000"):
        outcome({"a": crowd, "b": crowd}, pair=pair)


def test_attributes_of_a_pair():
    def plan(count):
        attributes = {f"q{n}": "category" for n in range(count)}
        rows = [dict.fromkeys(attributes, "x")]
        with job_of({"a": rows, "b": rows}, attributes) as job:
            return job.plan.pairs["ab"]

    assert len(plan(100).compared) == 100
    with pytest.raises(Refusal, match="compares 101 attributes, and the limit is 100"):
        plan(101)
