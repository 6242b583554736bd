"""Each assertion of a script stops it on Oracle, with its message and a non-zero exit."""

import pytest

from sqlmpi.errors import Refusal
from tests.oracle import cases
from tests.oracle.cases import PAIR, stops
from tests.oracle.conftest import ADDRESS
from tests.oracle.harness import sqlplus


@pytest.fixture
def case(oracle, tmp_path):
    case = cases.awkward(oracle, tmp_path, 80)
    case.links_on_duckdb()
    return case


def test_bad_sources(case):
    script = case.run("render")
    case.change("INSERT INTO one (id) VALUES ('0001')")
    stops(case.pipe(script), "1 rows repeat an id")
    case.change("INSERT INTO one (name) VALUES ('Ann')")
    stops(case.pipe(script), "1 rows have no id")
    case.edit('columns.born = "born"', 'columns.born = "name"')
    stops(case.sqlplus(), "Source one, column name: most of its values are not dates")


def test_a_year_that_is_not_there(case):
    case.edit('id = "id"', 'id = "id"\nyear = 2015\nyear_column = "area"')
    stops(case.sqlplus(), "no row is of the year 2015")


def test_too_many_pairs(case):
    case.edit("passes = ", "max_pairs = 3\npasses = ")
    stops(case.sqlplus(), "and max_pairs is 3")


def test_a_source_is_read_once_so_it_may_change_during_the_run(case):
    script = cases.before(case.run("render"), "Identify one_two'", "DELETE FROM one")
    assert case.pipe(script).status == 0
    assert case.links_on_oracle() == case.links_on_duckdb()


@pytest.mark.parametrize(
    ("table", "column"), [("sqlmpi_runs", "format"), ("sqlmpi_verdicts", "format_version")]
)
def test_tables_of_a_newer_version(case, table, column):
    case.succeeds()
    case.change(f"INSERT INTO {table} ({column}) VALUES (99)")
    stops(case.sqlplus(), "by a newer sqlmpi")


def test_a_second_run_waits_for_the_first(case):
    with case.oracle.connect() as first:
        script = case.run("render")
        begun = script[: script.index("PROMPT ======== 3")] + "EXIT SUCCESS\n"
        assert sqlplus.run(begun, first).status == 0
        stops(case.sqlplus(), "Another run is using this schema")
        for stage in ("cleanup", "recover", "identify"):
            stops(case.sqlplus("--stage", stage), "Another run is using this schema")
        with pytest.raises(Refusal, match="Another run"):
            case.run("run", PAIR, "--db", ADDRESS)
        assert "tmp_one_records" in case.made()
    case.succeeds(PAIR)


def test_a_failed_gate_stops_until_it_is_approved(case):
    case.succeeds()
    published = case.links_on_oracle()
    approval = case.run("approve", "--reason", "It's a smaller município", "--script", "oracle")
    stops(case.pipe(approval), "nothing to approve")
    case.change("DELETE FROM one WHERE id > '0025'")
    stops(case.sqlplus(), "Gate records_fall failed for one")
    assert case.links_on_oracle() == published
    assert case.pipe(approval).status == 0
    case.succeeds()
    assert 0 < len(case.links_on_oracle()) < len(published)
    failure = "INSERT INTO sqlmpi_gates (run, outcome) SELECT run, 'failed' FROM tmp_run"
    stops(
        case.pipe(cases.before(case.run("render"), f"INSERT INTO scored_{PAIR}", failure)),
        "A gate stopped",
    )


def test_clustering_that_is_not_complete(case):
    case.edit('right = "two"', 'right = "one"')
    case.run("train", PAIR, "--db", ":memory:", "--force")
    script, label = case.run("render"), "No sure merge may be left"
    edges = cases.table_of(script, label, "edges")
    damaged = cases.before(script, label, f"INSERT INTO {edges} (apart, known) VALUES (0, 1)")
    stops(case.pipe(damaged), "still apart")
