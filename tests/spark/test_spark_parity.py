"""Whole jobs give on Spark what they give on DuckDB."""

import json
import os
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

from typer.testing import CliRunner

from sqlmpi.cli import app
from sqlmpi.cli.options import make_setup
from sqlmpi.demo import generate
from sqlmpi.web.mirror import Mirror
from sqlmpi.workflows.selftest import PAIR, PROJECT, people
from tests.spark.local import configure, tables

REGISTERS = Path(__file__).with_name("project.toml").read_text()
DUPLICATES = """
format = 1
attributes = { given = "name", family = "name", born = "date", sex = "category" }

[sources.both]
file = "both.csv"
table = "both"
id = "id"
columns.given = { from = "name", part = "first" }
columns.family = { from = "name", part = "last" }
columns.born = { from = "born", format = ["%d/%m/%Y", "%Y-%m-%d"] }
columns.sex = "sex"

[pairs.twice]
left = "both"
right = "both"
passes = [["born"], ["given", "family.prefix:1"]]
"""


def sqlmpi(*arguments):
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def project(folder, text, storage):
    path = folder / "sqlmpi.toml"
    path.write_text(f'{text}\n[storage]\nschema = "{storage.schema_name}"\n')
    return path


def on_both(folder, address, *arguments, files=("out",)):
    """For Spark and then DuckDB, each of which trains for itself: the summary and the files."""
    results = []
    for name, db in (("spark", address), ("duckdb", folder / "work.duckdb")):
        paths = {f"--{option}": folder / f"{name}_{option}.csv" for option in files}
        options = [part for pair in paths.items() for part in pair]
        said = sqlmpi(*arguments, "--data", folder, "--db", db, "--models", folder / name, *options)
        results.append([said, *(path.read_text().splitlines() for path in paths.values())])
    return results


def asked_of_both(folder, address, path, *arguments):
    """What a command prints, which is the same on both."""
    said = [
        sqlmpi(*arguments, "--project", path, "--db", db, "--models", folder / name)
        for name, db in (("spark", address), ("duckdb", folder / "work.duckdb"))
    ]
    assert said[0] == said[1]
    return said[0]


def test_the_register(tmp_path, address, spark, storage):
    generate(tmp_path, 2000, only=["bdic", "educ"])
    path = project(tmp_path, REGISTERS, storage)
    got, expected = on_both(
        tmp_path, address, "register", "--project", path, files=("out", "residents")
    )
    assert got == expected
    entities = [line.rpartition(",")[2] for line in got[1]]
    assert len(entities) - len(set(entities)) > 150
    assert not [name for name in tables(spark, storage) if "tmp_" in name or "next" in name]

    rows = [line.split(",") for line in got[1][1:]]
    shared = Counter(entities).most_common(1)[0][0]
    one, other, *_ = (f"{source}:{key}" for source, key, entity in rows if entity == shared)
    said = asked_of_both(tmp_path, address, path, "entity", "show", one, "--json")
    assert other in {f"{each['source']}:{each['id']}" for each in json.loads(said)["records"]}
    given = [f"{name}={json.loads(said)['golden'][name]}" for name in ("last_name", "birth")]
    said = asked_of_both(tmp_path, address, path, "entity", "find", *given, "--json")
    assert json.loads(said)[0]["entity"] == int(shared)
    said = asked_of_both(tmp_path, address, path, "explain", "register", one, other)
    assert f"both are in entity {shared}" in said and "equal" in said
    stranger = next(f"{source}:{key}" for source, key, entity in rows if entity != shared)
    said = asked_of_both(tmp_path, address, path, "explain", "register", one, stranger)
    assert "Two people" in said and "differs" in said


def test_deduplicating_a_table_without_labels_and_reviewing_it(tmp_path, address, spark, storage):
    one, two = people.registers(200).values()
    people.write({"both": one + [row | {"id": f"r{row['id']}"} for row in two]}, tmp_path)
    spark.execute(
        f"CREATE TABLE {storage.schema_name}.both USING parquet AS "
        f"SELECT * FROM csv.`{tmp_path / 'both.csv'}` WITH ('header' = 'true')"
    )
    path = project(tmp_path, DUPLICATES, storage)
    where = ["run", "twice", "--project", path, "--out"]
    sqlmpi(*where, tmp_path / "duckdb.csv", "--db", tmp_path / "work.duckdb", "--data", tmp_path)
    elsewhere = tmp_path / "no files"
    sqlmpi(
        *where, tmp_path / "spark.csv", "--db", address, "--data", elsewhere, "--models", elsewhere
    )
    links = (tmp_path / "spark.csv").read_text().splitlines()
    assert links == (tmp_path / "duckdb.csv").read_text().splitlines()
    assert len(links) > 80

    def review(db):
        """An audit sample is drawn and judged, and the dashboard shows a pair and takes a key."""
        sheet, given = tmp_path / "sheet.csv", ["twice", "--project", path, "--db", db]
        said = [sqlmpi("sample", *given, "--out", sheet), sheet.read_text()]
        sheet.write_text(f"left_id,right_id,verdict\n{','.join(links[1].split(',')[:2])},no\n")
        said.append(sqlmpi("verdicts", *given, "--load", sheet, "--reviewer", "clerk"))
        mirror = Mirror(lambda: make_setup(path, None, None, None), path, str(db))
        mirror.queue("twice", "audit")  # asks for it to be loaded
        mirror.refresh()
        queue = mirror.queue("twice", "audit")
        seat = queue.seats["one"]
        shown = queue.show(seat)
        with mirror.deciding() as save:
            save(queue.judge(seat, shown.scored.records, "match", "clerk", [])[0])
        said += [shown.scored.records, sqlmpi("verdicts", *given)]
        return re.sub(r"\d{4}-\d\d-\d\dT[\d:.]+Z", "a time", repr(said))

    assert review(address) == (expected := review(tmp_path / "work.duckdb"))
    assert "1 verdicts stored" in expected
    assert not [name for name in tables(spark, storage) if name.startswith("tmp")]


def test_spark_sql_runs_the_rendered_script(tmp_path, installed):
    people.write(people.registers(120), tmp_path)
    options = [PAIR, "--project", PROJECT, "--data", tmp_path, "--models", tmp_path / "models"]
    sqlmpi("run", *options, "--db", ":memory:", "--out", tmp_path / "links.csv")
    script = sqlmpi("render", *options, "--dialect", "spark")
    assert script.isascii()
    shown = (
        f"SELECT concat_ws(',', 'link', left_id, right_id, probability, method) FROM link_{PAIR};"
    )
    (tmp_path / "job.sql").write_text(script + shown)
    done = subprocess.run(
        [
            Path(sys.executable).with_name("spark-sql"),
            "--master",
            "local[2]",
            "-S",
            "-f",
            "job.sql",
        ],
        cwd=tmp_path,
        env=os.environ | configure(tmp_path) | {"PYSPARK_DRIVER_PYTHON": sys.executable},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr[-2000:]
    links = sorted(line[5:] for line in done.stdout.splitlines() if line.startswith("link,"))
    assert links == sorted((tmp_path / "links.csv").read_text().splitlines()[1:])
    assert len(links) > 80
