"""From the register's doubtful pairs to verdicts, and back."""

import csv
from collections import Counter

import pytest
from register_office import together

from sqlmpi.errors import Refusal
from sqlmpi.review.verdict import Verdict

HEADER = "left_source,left_id,right_source,right_id,verdict\n"
DOUBTFUL = [("c_same1", "t_same"), ("c_same2", "t_same")]


@pytest.fixture
def office(first_year, tmp_path):
    return first_year.fork(tmp_path)


def verdicts(office, *arguments):
    return office.run("verdicts", "register", "--db", office.db, "--reviewer", "tester", *arguments)


def sheet(office, option):
    """The rows that the option writes, by their two ids."""
    verdicts(office, option, office.folder / "sheet.csv")
    with (office.folder / "sheet.csv").open(encoding="utf-8-sig") as stream:
        rows = list(csv.DictReader(stream))
    return {tuple(sorted([row["left_id"], row["right_id"]])): row for row in rows}


def aside(office):
    query = (
        "SELECT least(left_id, right_id), greatest(left_id, right_id), reason FROM register_aside"
    )
    return Counter(office.sql(query))


@pytest.mark.parametrize(("answer", "partner"), [("match", "c_same2"), ("non_match", "c_same1")])
def test_a_pair_that_is_decided_or_linked_is_no_longer_listed(office, answer, partner):
    before = aside(office)
    office.judge(Verdict("tax", "t_same", "civil", "c_same2", answer, "tester"))
    assert together(office.build(2015), "t_same") == {"t_same", partner}
    assert set(before - aside(office)) == {(*ids, "review") for ids in DOUBTFUL}


def test_a_pair_that_is_weighed_again_is_listed_once(office):
    before = aside(office)
    office.sql("UPDATE sqlmpi_register_aside SET left_no = right_no, right_no = left_no")
    # A new verdict has its records matched again.
    office.judge(Verdict("tax", "t_same", "school", "s_child", "non_match", "tester"))
    office.build(2015)
    assert office.metrics["register", "aside", "review", "links"] == 2
    assert aside(office) == before
    assert set(before.values()) == {1}


def test_the_queue_is_filled_in_and_obeyed(office):
    queue = sheet(office, "--queue")
    assert sorted(queue) == DOUBTFUL
    row = queue[DOUBTFUL[1]]
    assert row["last (left)"] == row["last (right)"] != ""
    unpaired = dict(
        zip(HEADER.strip().split(","), ["work", "w_abroad", "tax", "t_abroad", "no"], strict=True)
    )
    office.write("done.csv", [queue[DOUBTFUL[0]], row | {"verdict": "yes"}, unpaired])
    done = office.folder / "done.csv"
    assert "2 verdicts stored, 0 already there, 1 rows without" in verdicts(office, "--load", done)
    assert "0 verdicts stored, 2 already there" in verdicts(office, "--load", done)
    assert not sheet(office, "--queue")  # the match has settled its rival too
    assert {ids: row["verdict"] for ids, row in sheet(office, "--out").items()} == {
        DOUBTFUL[1]: "match",
        ("t_abroad", "w_abroad"): "non_match",
    }
    assert "0 verdicts stored" in verdicts(office, "--load", office.folder / "sheet.csv")
    entities = office.build(2015)
    assert together(entities, "t_same") == {"t_same", "c_same2"}
    assert together(entities, "t_abroad") == {"t_abroad"}


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("civil,c1,tax,c1,no", "row 3: right_id is no record of tax"),
        ("civil,c1,taxes,t1,no", "row 3: a source is not the project's"),
        ("civil,c1,civil,c1,no", "row 3: a verdict needs the ids of two records"),
        ("civil,c1,civil,c2,yes", "row 3: civil has no duplicates"),
        ("tax,t_same,civil,c_same2,yes", "rows 2 and 3 match one record of tax to two"),
        ("tax,t_same,civil,c_same1,no", "rows 2 and 3 disagree"),
    ],
)
def test_a_bad_row_refuses_the_file(office, rows, message):
    (office.folder / "bad.csv").write_text(f"{HEADER}civil,c_same1,tax,t_same,yes\n{rows}\n")
    with pytest.raises(Refusal, match=message):
        verdicts(office, "--load", office.folder / "bad.csv")
    assert not office.sql("FROM sqlmpi_verdicts")


def test_a_source_with_duplicates_takes_several_matches(office):
    rows = "school,s0,school,s4,yes\ncivil,c0,school,s0,yes\ncivil,c0,school,s4,yes\n"
    (office.folder / "good.csv").write_text(HEADER + rows)
    assert "3 verdicts stored" in verdicts(office, "--load", office.folder / "good.csv")
