"""Spark's scalar macros and file reading, against DuckDB's."""

import contextlib
import csv
import datetime
import random
import uuid

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from sqlmpi.db.engines import MEMORY, connect
from sqlmpi.db.folding import fold_table
from sqlmpi.db.render import Renderer
from sqlmpi.db.session import Session
from sqlmpi.files.layout import sniff
from sqlmpi.files.plain_parquet import sniff_plainly
from tests.core import kinds

TEXTS = [
    *("José  d'Ávila", "Strauß-Œuvre", "Щукин", "李 明", "a[b]\\c`{d}~", "${x} $1 ';' --", "12\n"),
    *("12F", "1e3", "-0.50", " 7 ", "one two three", "a\rb", fold_table().source, None),
]


def on_both(spark, path, select, row_number=None):
    """`select(db, renderer)` gives the columns to compute from the file's."""
    results = []
    with contextlib.closing(connect(MEMORY)) as duckdb:
        for engine in (spark, duckdb):
            renderer = Renderer(engine.dialect)
            Session(engine, renderer)
            columns = ", ".join(map(str, select(renderer.db, renderer)))
            rows = renderer.db.read((sniff_plainly if engine is spark else sniff)(path), row_number)
            results.append(engine.fetch(f"SELECT n, {columns} FROM {rows} s ORDER BY n").rows)
    assert results[1]
    return results


def parquet(folder, **columns):
    path = folder / "odd [name] {1}*.parquet"
    pq.write_table(pa.table(columns), path)
    return path


def test_text_functions(spark, tmp_path):
    def select(db, renderer):
        return [
            *(db.fold("t"), db.digest("t"), db.number("t"), db.ending("t", 3)),
            *(db.piece("t", " ", place) for place in (1, 2, -1)),
            *(db.matches("t", pattern) for pattern in ("^[0-9]+$", "^a.b$", "[^ -~]")),
            db.extract("t", "([a-z]+) ([a-z]+)", 2),
            db.substitute("t", "([a-z])([a-z])", r"\2$\1\\1"),
            *map(renderer.literal, TEXTS[:-1]),
        ]

    got, expected = on_both(spark, parquet(tmp_path, t=TEXTS), select, "n")
    assert got == expected


def test_any_type_as_text(spark, tmp_path):
    path = parquet(
        tmp_path,
        a=[0.0, 100.0, 19970106.0, 123456789012.0, -0.5, 0.0001, 1.63, None],
        b=pa.array([0, 10, 1, 2, 3, 4, 5, None]).cast(pa.decimal128(22, 2)),
        c=pa.array(range(8), pa.int32()).cast(pa.date32()),
        d=pa.array(range(8)).cast(pa.timestamp("s")),
    )
    got, expected = on_both(spark, path, lambda db, _: map(db.text, "abcd"), "n")
    assert got == expected


def test_parquet_that_spark_cannot_read_itself(spark, tmp_path):
    path = tmp_path / "_people.parquet"
    columns = {
        "a": pa.array([10**18, None]).cast(pa.timestamp("ns")),
        "b": pa.array([uuid.UUID(int=7).bytes, None], pa.uuid()),
        "c": [datetime.time(1, 2), None],
        "d": ["Sér".encode(), None],
        "e": [["x", "y"], []],
        "f": pa.array([0, None]).cast(pa.timestamp("us", "Asia/Tokyo")),
    }
    pq.write_table(pa.table(columns), path)
    got, expected = on_both(spark, path, lambda db, _: map(db.text, columns), "n")
    assert got == expected
    assert got[0][4:] == ("Sér", "x;y", "1970-01-01 09:00:00")


@pytest.mark.parametrize(
    ("make", "check"), [(kinds.spelt, kinds.check_spellings), (kinds.paired, kinds.check_levels)]
)
def test_types_and_levels(spark, storage, tmp_path, make, check):
    check(make(tmp_path, storage=storage), spark)


def test_similarities(spark, tmp_path):
    draw = random.Random(1)
    ones = ["".join(draw.choices("ABCDHWEMNS", k=draw.randint(1, 12))) for _ in range(3000)]
    others = []
    for one in ones:
        cut = draw.randint(0, len(one))
        tail = draw.sample(one[cut:] + "AS", draw.randint(1, len(one) - cut + 2))
        others.append(one[:cut] + "".join(tail))

    def select(db, _):
        return [
            *(db.jaro_winkler("a", "b"), db.edit_distance("a", "b"), db.soundex("a")),
            *(f"{db.jaro_winkler('a', 'b', at)} > {at - 1e-9}" for at in (0.7, 0.85, 0.92)),
        ]

    got, expected = on_both(spark, parquet(tmp_path, a=ones, b=others), select, "n")
    assert [row[2:] for row in got] == [row[2:] for row in expected]
    assert [row[1] for row in got] == pytest.approx([row[1] for row in expected], abs=1e-12)


@pytest.mark.parametrize(("separator", "encoding"), [(";", "utf-8-sig"), ("\t", "cp1252")])
def test_delimited_files(spark, tmp_path, separator, encoding):
    path = tmp_path / "people.csv"
    with path.open("w", encoding=encoding, newline="") as stream:
        csv.writer(stream, delimiter=separator).writerows(
            [
                ["full `name`", "note", "code"],
                ["José Sá", 'said "no"\nand left', "12.0"],
                ["", "", ""],
                [" Inês\u00a0", f"back\\slash{separator}", "7.0"],
                ["#1", "", "1300.0"],
            ]
        )
    got, expected = on_both(spark, path, lambda _, to: map(to.quoted, sniff(path).names), "n")
    assert got == expected


def test_a_title_above_the_columns_is_passed_over(spark, tmp_path):
    path = tmp_path / "people.csv"
    path.write_text("Our people,,\n\nid,name,born\n1,Ann,1990-01-02\n2,Bo,1991-03-04\n")
    got, expected = on_both(spark, path, lambda *_: ["id", "name"], "n")
    assert got == expected and [row[-1] for row in got] == ["Ann", "Bo"]
