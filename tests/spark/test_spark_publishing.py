"""What publishing promises without transactions, and what the runner says when Spark objects."""

import contextlib

import pyarrow.parquet as pq
import pytest

from sqlmpi.db.engines import EngineError, connect
from sqlmpi.db.script import Script
from sqlmpi.db.session import Session
from sqlmpi.db.writers import writer_for
from sqlmpi.errors import Refusal
from tests.scripts import Inline
from tests.spark.local import tables

OLD, NEW = [(3, 3)], [(12, 12)]
COLUMNS = {"year": "small", "n": "int"}
ROWS = "VALUES (2014, 1), (2015, 1), (NULL, 1)"


@pytest.fixture
def session(spark, storage):
    """The tables a and b, of which a is a plain table, as the first release made them."""
    with Session(spark, Inline("spark", storage)) as session:
        spark.execute("CREATE TABLE sqlmpi_tables USING parquet AS SELECT 'a' AS name")
        spark.execute("CREATE TABLE a (year SMALLINT, n INT) USING parquet")
        spark.execute(f"INSERT INTO a {ROWS}")
        for name in "ab":
            session.script.lasting_table(name, "", COLUMNS)
        session.script.insert("b", ROWS)
        session.run()
        yield session


@pytest.fixture
def other(address, storage):
    """A second connection, as a reader or a rival would have."""
    with contextlib.closing(connect(address)) as engine:
        engine.execute(f"USE {storage.schema_name}")
        yield engine


def publish(script, most=99, amount=10):
    with script.together():
        for name in "ab":
            script.delete(name, "year = 2015")
            script.insert(name, f"SELECT 2015, {amount}")
        script.check(f"SELECT 'Too many.' AS message FROM b WHERE n > {most}")


def sums(engine):
    return engine.fetch("SELECT (SELECT SUM(n) FROM a), (SELECT SUM(n) FROM b)").rows


def test_a_reader_sees_all_old_rows_until_the_last_statement_and_keeps_its_grants(session, other):
    other.execute("ALTER VIEW a SET TBLPROPERTIES ('granted' = 'to the reader')")
    script, seen = Script(session.renderer), []
    script.lasting_table("a", "", COLUMNS | {"note": "text"}, ["n", "note"])
    publish(session.script)
    for statement in writer_for(session.renderer).write(session.script.take()):
        seen.append(sums(other))
        session.execute([statement])
    assert seen == [OLD] * len(seen) and sums(other) == NEW
    session.execute(writer_for(session.renderer).write(script.take()))
    other.execute("REFRESH TABLE sqlmpi_versions_a")  # an open session remembers the columns
    assert other.columns("a") == ["year", "n", "note"] and sums(other) == NEW
    assert ("granted", "to the reader") in other.fetch("SHOW TBLPROPERTIES a").rows


def test_a_failed_check_sees_the_new_rows_and_keeps_the_old(session, other):
    publish(session.script, most=5)
    with pytest.raises(Refusal, match=r"^Too many\.$"):
        session.run()
    assert sums(other) == OLD
    for amount in (20, 10):
        publish(session.script, amount=amount)
        session.run()
    assert sums(other) == NEW
    assert len(other.fetch("SHOW PARTITIONS sqlmpi_versions_a").rows) == 2


def test_a_second_run_is_refused_and_recovery_drops_only_scratch(spark, storage, other):
    first, review = (Session(spark, Inline("spark", storage, area)) for area in ("tmp", "tmp1"))
    first.script.lasting_table("kept", "", COLUMNS)
    for each in (first, review):
        each.script.create(each.script.tmp("work"), "SELECT explode(array(1, 2)) AS n")
        each.script.view(each.script.tmp("seen"), "SELECT * FROM {{ tmp('work') }}")
        each.script.delete(each.script.tmp("work"), "n = 1")
        assert each.ask("SELECT n FROM {{ tmp('seen') }}").rows == [(2,)]
    with pytest.raises(Refusal, match="Another run"), Session(other, first.renderer) as second:
        second.script.create("tmp_more", "SELECT 1 AS n")
        second.run()
    assert {"tmp_work", "tmp_seen", "tmp_lock", "tmp1_work"} <= tables(spark, storage)
    writer = writer_for(first.renderer)
    second.execute(writer.recover() + writer.purge())
    assert {name for name in tables(spark, storage) if "sqlmpi" not in name} == {"kept"}


def test_a_table_of_another_owner_is_left_alone(spark, storage):
    renderer = Inline("spark", storage)
    with pytest.raises(Refusal, match="A table tmp_b exists"), Session(spark, renderer) as session:
        spark.execute("CREATE TABLE tmp_b USING parquet AS SELECT 7 AS precious")
        session.script.create("tmp_a", "SELECT 1 AS n")
        session.script.create("tmp_b", "SELECT 1 AS n")
        session.run()
    assert {name for name in tables(spark, storage) if "sqlmpi" not in name} == {"tmp_b"}
    assert spark.columns("absent") is None and spark.columns("absent.a") is None


@pytest.mark.parametrize("count", [0, 25_000])
def test_an_export_has_every_row_in_order(spark, tmp_path, count):
    spark.export(
        f"SELECT id, 'é' AS text FROM range({count}) ORDER BY id DESC", tmp_path / "a.parquet"
    )
    found = pq.read_table(tmp_path / "a.parquet").to_pydict()
    assert found == {"id": list(range(count))[::-1], "text": ["é"] * count}


def test_an_error_shows_no_value(spark, capfd):
    with pytest.raises(EngineError, match="CAST_INVALID_INPUT") as error:
        spark.fetch("SELECT CAST(reverse('airaM') || id AS INT) FROM range(1)")
    assert "Maria" not in str(error.value) + "".join(capfd.readouterr())
