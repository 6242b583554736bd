"""What publishing promises without transactions, and what the runner says when Spark objects."""

import pytest

from sqlmpi.db.engines import EngineError
from sqlmpi.errors import Refusal
from tests.spark.local import statements, tables

OPEN = "{{ db.open_session() }}"
TABLES = """
{{ db.permanent("sqlmpi_tables", {"name": "label"}) }}
{% for name in ("a", "b") %}{{ db.permanent(name, {"year": "small", "n": "int"}) }}{% endfor %}
"""
FILL = """{% for name in ("a", "b") %}
{% call db.insert(name) %}VALUES (2014, 1), (2015, 1), (NULL, 1){% endcall %}{% endfor %}"""
PUBLISH = """
{% call db.together() %}
{% for name in ("a", "b") %}
{{ db.remove(name, "year = 2015") }}
{% call db.insert(name) %}SELECT 2015, 10{% endcall %}
{% endfor %}
{% call db.check() %}SELECT 'Too many.' AS message FROM b WHERE n > LIMIT_{% endcall %}
{% endcall %}
"""
OLD, NEW = [(3, 3)], [(12, 12)]


@pytest.fixture
def do(spark, storage):
    def run(text):
        for sql in statements(text, storage):
            spark.execute(sql)

    run(OPEN + TABLES + FILL)
    return run


def sums(spark):
    return spark.fetch("SELECT (SELECT SUM(n) FROM a), (SELECT SUM(n) FROM b)").rows


def test_a_failed_check_sees_the_new_rows_and_keeps_the_old(spark, storage, do):
    purge = '{{ db.remove("sqlmpi_tables", "1 = 0") }}'
    run = "{{ db.take_scratch() }}" + PUBLISH.replace("LIMIT_", "5")
    working = statements(run, storage)
    with pytest.raises(Refusal, match=r"^Too many\.$"):
        for sql in working:
            spark.execute(sql)
    for sql in statements(run + purge, storage)[len(working) :]:
        spark.execute(sql)
    assert sums(spark) == OLD
    assert tables(spark, storage) == {"a", "b", "sqlmpi_tables"}


@pytest.mark.parametrize(
    ("undone", "by_hand", "expected"),
    [
        (2, [], OLD),
        (1, [], NEW),
        (1, ["DROP TABLE a"], NEW),
        (1, ["DROP TABLE a", "ALTER TABLE sqlmpi_next_a RENAME TO a"], NEW),
    ],
    ids=["before deciding", "after deciding", "between drop and rename", "between tables"],
)
def test_a_run_cut_short_leaves_all_or_nothing(spark, storage, do, undone, by_hand, expected):
    for sql in statements(PUBLISH.replace("LIMIT_", "99"), storage)[:-undone] + by_hand:
        spark.execute(sql)
    do(OPEN)
    assert sums(spark) == expected
    assert "sqlmpi_switch" not in tables(spark, storage)


def test_a_second_run_is_refused_and_leaves_the_first_alone(spark, storage, do):
    do("{{ db.take_scratch() }}{% call db.create('tmp_work') %}SELECT 1 AS n{% endcall %}")
    spark.execute("INSERT INTO sqlmpi_tables VALUES ('tmp_work')")
    for sql in statements(PUBLISH.replace("LIMIT_", "99"), storage)[:-1]:
        spark.execute(sql)
    with pytest.raises(Refusal, match="Another run") as refusal:
        do(OPEN + "{{ db.take_scratch() }}")
    assert sums(spark) == OLD
    assert "tmp_work" in tables(spark, storage)

    spark.execute(str(refusal.value).split("`")[1])
    do("{{ db.take_scratch() }}")
    assert sums(spark) == NEW
    assert "tmp_work" not in tables(spark, storage)


def test_a_table_gains_the_columns_that_it_lacks(spark, do):
    do('{{ db.permanent("a", {"n": "int", "m": "text"}, ["n", "m"]) }}')
    assert spark.columns("a") == ["year", "n", "m"]
    assert spark.columns("absent") is None
    assert spark.columns("absent.a") is None


def test_a_table_of_another_owner_is_found(spark, do):
    asks = "SELECT c.name AS message FROM {{ db.catalog }} c WHERE c.name IN ('absent', 'b')"
    with pytest.raises(Refusal, match=r"^b$"):
        do("{% call db.check() %}" + asks + "{% endcall %}")


def test_an_error_shows_no_value(spark, capfd):
    with pytest.raises(EngineError, match="CAST_INVALID_INPUT") as error:
        spark.fetch("SELECT CAST(reverse('airaM') || id AS INT) FROM range(1)")
    assert "Maria" not in str(error.value) + "".join(capfd.readouterr())
