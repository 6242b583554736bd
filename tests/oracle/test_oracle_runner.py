"""The python-oracledb runner and `sqlmpi load`."""

import contextlib
import json

import duckdb
import pytest

from sqlmpi.db.engines import EngineError, connect
from sqlmpi.db.engines.oracle import BATCH, OracleEngine
from sqlmpi.errors import Refusal
from tests.oracle import cases
from tests.oracle.cases import PAIR, sqlmpi
from tests.oracle.conftest import ADDRESS


def test_typed_columns_link_as_their_text_does(oracle, tmp_path):
    case = cases.awkward(oracle, tmp_path)
    expected = case.links_on_duckdb()
    oracle.rows(
        'CREATE TABLE typed AS SELECT id, TO_NCHAR(name) AS name, sex AS "sex", area, address,'
        " badge, TO_DATE(born, 'FXYYYY-MM-DD') AS born,"
        " CAST(TO_NUMBER(height) AS NUMBER(3, 2)) AS height FROM one"
    )
    case.edit('table = "one"', 'table = "typed"')
    with pytest.raises(Refusal, match=r'has no column sex.*Did you mean "sex"'):
        case.run("check", "--db", ADDRESS)
    case.edit('columns.sex = "sex"', "columns.sex = '\"sex\"'")
    case.run("run", PAIR, "--db", ADDRESS, "--out", out := tmp_path / "out" / "links.parquet")
    assert duckdb.read_parquet(str(out)).fetchall() == expected


def test_an_error_names_its_stage_and_statement_and_scratch_is_purged(
    oracle, tmp_path, monkeypatch
):
    case = cases.awkward(oracle, tmp_path)
    execute = OracleEngine.execute

    def failing(engine, sql, **binds):
        wrong = f"TABLE tmp_{PAIR}_known " in sql
        execute(engine, "SELECT 1 FROM nowhere" if wrong else sql, **binds)

    monkeypatch.setattr(OracleEngine, "execute", failing)
    with pytest.raises(EngineError, match=r"Identify one_two failed at `.+`: ORA-00942.*Check"):
        case.run("run", PAIR, "--db", ADDRESS)
    assert all(name.startswith("sqlmpi_") for name in case.made())


def test_a_failed_check_is_its_message_alone(oracle, tmp_path):
    case = cases.awkward(oracle, tmp_path)
    case.edit('id = "id"', 'id = "sex"')
    with pytest.raises(Refusal, match=r"^Source one, column sex: \d+ rows repeat an id.*`\.$"):
        case.run("check", "--db", ADDRESS)
    case.edit('table = "one"', 'table = "absent"')
    with pytest.raises(Refusal, match="no table absent"):
        case.run("check", "--db", ADDRESS)


def test_validating_against_a_table_gives_duckdbs_counts(oracle, tmp_path):
    rows = [f"{n:04d},{n + (n % 7 == 0):04d},{'no' if n % 9 == 0 else 'yes'}" for n in range(60)]
    (theirs := tmp_path / "theirs.csv").write_text("\n".join(["left_id,right_id,match", *rows]))
    case, said = cases.awkward(oracle, tmp_path, 80), []
    for db, against in ((tmp_path / "out" / "work.duckdb", theirs), (ADDRESS, "theirs")):
        case.run("run", PAIR, "--db", db)
        said.append(
            json.loads(case.run("validate", PAIR, "--db", db, "--against", against, "--json"))
        )
    assert said[0] == said[1] and said[0]["confirmed"] and said[0]["contradicted"]
    case.change("INSERT INTO theirs VALUES ('0001', '0002', '?')")
    with pytest.raises(Refusal, match="column match"):
        case.run("validate", PAIR, "--db", ADDRESS, "--against", "theirs")


def test_a_file_is_loaded_as_text_and_never_over_a_table(oracle, tmp_path):
    path = tmp_path / "staff.csv"
    path.write_text("id;Nome próprio;level\n007;O'Neil & Søn;\n008;王;\n", encoding="utf-8-sig")
    assert sqlmpi("load", path, "--db", ADDRESS) == "staff: 2 rows\n"
    with pytest.raises(Refusal, match="already has a table staff"):
        sqlmpi("load", path, "--db", ADDRESS)
    rows = oracle.rows('SELECT id, "Nome próprio", "LEVEL" FROM staff ORDER BY id')
    assert rows == [("007", "O'Neil & Søn", None), ("008", "王", None)]


def test_a_load_that_fails_leaves_no_table(oracle, tmp_path, monkeypatch):
    path = tmp_path / "long.csv"
    path.write_text("id,note\n1," + "é" * 2001, encoding="utf-8")
    with pytest.raises(Refusal, match="column note: a value is longer"):
        sqlmpi("load", path, "--db", ADDRESS)

    def interrupted(engine, sql, rows, national):
        if len(rows) < BATCH:
            raise KeyboardInterrupt
        execute_many(engine, sql, rows, national)

    execute_many = OracleEngine.execute_many
    monkeypatch.setattr(OracleEngine, "execute_many", interrupted)
    path.write_text("id,note\n" + "1,a\n" * (BATCH + 1))
    with pytest.raises(AssertionError):  # the command's exit status is not 0
        sqlmpi("load", path, "--db", ADDRESS)
    assert oracle.tables() == set()


def test_an_export_has_every_batch_and_an_empty_one_its_columns(oracle, tmp_path):
    many = f"SELECT n FROM (SELECT LEVEL AS n FROM dual CONNECT BY LEVEL <= {BATCH + 1})"
    with contextlib.closing(connect(ADDRESS)) as engine:
        for suffix in ("csv", "parquet"):
            for query, count in ((many, BATCH + 1), (f"{many} WHERE n < 0", 0)):
                engine.export(query, path := tmp_path / f"rows.{suffix}")
                found = duckdb.sql(f"FROM '{path}'")
                assert (found.columns, len(found)) == (["n"], count)
