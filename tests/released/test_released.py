"""What the first release stored still opens, and its register carries on with its ids.

703b3c4.tar.xz was written by that release, from 400 people of its demo (seed 7, noise 3). It holds
the demo's project file, data and models, and the database after `run bdic_at`, `run bdic_iiss`,
three verdicts, `run bdic_at` again and `register` for 2015. The other files are what those commands
wrote, and entities_2016.csv is what the release made of the next year.
"""

import csv
import json
import tarfile
from pathlib import Path

import duckdb
import pytest
from typer.testing import CliRunner

from sqlmpi.cli import app

VIEWS = ("records", "matrix", "population", "residents", "events", "aside")


@pytest.fixture(autouse=True)
def office(tmp_path, monkeypatch):
    with tarfile.open(Path(__file__).with_name("703b3c4.tar.xz")) as archive:
        archive.extractall(tmp_path, filter="data")
    monkeypatch.chdir(tmp_path)


def run(line):
    done = CliRunner().invoke(app, line.split(), catch_exceptions=False)
    assert done.exit_code == 0, done.output
    return done.stdout


def rows(name):
    with Path(name).open(encoding="utf-8-sig") as stream:
        return list(csv.DictReader(stream))


def entities(name):
    return {(row["source"], row["id"]): row["entity"] for row in rows(name)}


def sql(query):
    with duckdb.connect("sqlmpi.duckdb") as db:
        return db.execute(query).fetchall()


def judged(entity_of, verdict):
    [row] = [row for row in rows("verdicts.csv") if row["verdict"] == verdict]
    return entity_of["bdic", row["left_id"]] == entity_of["at", row["right_id"]]


def test_a_pair_gives_its_links_again_with_its_models_and_verdicts():
    def links(name, least=0):
        likely = [row for row in rows(name) if float(row["probability"]) >= least]
        return {(row["left_id"], row["right_id"], row["method"]) for row in likely}

    models = {path: path.read_bytes() for path in Path("models").glob("*/*")}
    run("run bdic_at --out again.csv")
    run("run bdic_iiss")
    # One link of 0.83 is now for review, as the odds of having a partner are found otherwise.
    assert links("links.csv", least=0.9) <= links("again.csv") <= links("links.csv")
    assert {path: path.read_bytes() for path in models} == models


def test_the_verdicts_are_read_and_can_be_added_to():
    assert "1 match, 1 non_match, 1 unsure" in run("verdicts bdic_at --out again.csv")
    assert rows("again.csv") == rows("verdicts.csv")
    link = next(row for row in rows("links.csv") if row["method"] == "identifier")
    Path("new.csv").write_text(
        f"left_id,right_id,verdict\n{link['left_id']},{link['right_id']},no\n"
    )
    assert "1 verdicts stored" in run("verdicts bdic_at --load new.csv --reviewer clerk")
    run("verdicts register --queue queue.csv")
    assert len(rows("queue.csv")) == 2


def test_the_report_has_the_stored_figures():
    then, now = json.loads(Path("report.json").read_text()), json.loads(run("report --json"))
    assert now["pairs"].keys() == then["pairs"].keys()
    for part in ("change", "population", "aside"):
        assert now["register"][part] == then["register"][part]
    run("report --out report.html")
    assert "Population in 2015" in Path("report.html").read_text(encoding="utf-8")


def test_the_register_carries_on_with_its_ids():
    views = [f"FROM register_{name} WHERE load_year = 2015 ORDER BY ALL" for name in VIEWS]
    before = list(map(sql, views))
    sql("UPDATE sqlmpi_register_history SET print_all = 0, print_core = 0")  # as another hash would
    assert "17 added, 37 changed, 967 unchanged" in run("register --year 2016 --out new.csv")
    assert list(map(sql, views)) == before
    now = entities("new.csv")
    assert now == entities("entities_2016.csv")
    assert judged(now, "match") and not judged(now, "non_match")
    run("register --year 2015 --out again.csv --residents residents.csv")
    assert entities("again.csv") == entities("entities_2015.csv")
    by_entity = sorted(rows("residents.csv"), key=lambda row: int(row["entity"]))
    then = rows("residents_2015.csv")
    assert [{name: row[name] for name in then[0]} for row in by_entity] == then


def test_its_people_can_be_found_and_corrected_and_gain_their_spellings():
    then = entities("entities_2015.csv")
    source, record = next(key for key in then if key[0] == "iiss")
    shown = json.loads(run(f"entity show {source}:{record} --json"))
    assert shown["entity"] == int(then[source, record]) and shown["golden"]["niss"] == record
    given = " ".join(f"{n}={shown['golden'][n]}" for n in ("first_name", "last_name", "birth"))
    assert json.loads(run(f"entity find {given} --json"))[0]["entity"] == shown["entity"]
    run(f"entity move {source}:{record} --to new --reason mistaken --yes")
    moved = json.loads(run(f"entity show {source}:{record} --json"))
    assert [each["values"]["nic"] for each in moved["records"]] == [None]
    run("register --year 2016 --out new.csv")
    assert int(entities("new.csv")[source, record]) == moved["entity"]
    assert sql("SELECT count(nic) FROM register_spellings WHERE source_name = 'iiss'")[0][0] > 100


def test_its_latest_year_is_built_again_with_its_ids():
    run("register --out again.csv")
    then, now = entities("entities_2015.csv"), entities("again.csv")
    assert then.keys() == now.keys()
    assert sum(then[key] != now[key] for key in then) <= 0.005 * len(then)
    assert judged(now, "match") and not judged(now, "non_match")
