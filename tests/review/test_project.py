"""sqlmpi.Project, against what the commands and the database say."""

import json
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pyarrow as pa
import pytest

import sqlmpi
from sqlmpi.workflows import reader
from sqlmpi.workflows.published import visit
from sqlmpi.workflows.standby import copy_in_use, standby
from tests.review.test_dashboard import HOLD
from tests.review.town import PEOPLE, TIES, read_sheet


def opened(town):
    return sqlmpi.Project(town.project, db=town.db)


def person(town, id_):
    [row] = [row for row in read_sheet(town.folder / "civil_2015.csv") if row["id"] == id_]
    return {name: row[name] for name in ("first", "last", "birth")}


def test_it_finds_the_database_that_make_kept_as_the_commands_do(town, monkeypatch):
    published, kept = town.links(), town.folder / "out/sqlmpi.duckdb"
    kept.parent.mkdir()
    Path(town.db).rename(kept)
    monkeypatch.chdir(town.folder)
    assert sqlmpi.Project(town.project).report("both")["links"] == len(published)


def test_it_checks_trains_runs_evaluates_and_compares(town):
    published, project = town.links(), opened(town)
    checked = project.check("both").to_pylist()
    assert {row["valid"] for row in checked if row["source"] == "civil"} == {PEOPLE + len(TIES)}
    assert (project.train("both") / "model.json").exists()
    links = project.run("both")
    assert {(r["left_id"], r["right_id"]): r["method"] for r in links.to_pylist()} == published
    assert project.report("both")["links"] == len(published)

    curve = project.evaluate("both", links.slice(10).select(["left_id", "right_id"])).to_pylist()
    assert (curve[0]["threshold"], curve[0]["false_links"], curve[0]["recall"]) == (None, 10, 1)
    changes = project.compare("both", links.slice(10))
    assert changes.counts["added"] == changes.table.num_rows == 10
    with pytest.raises(sqlmpi.Refusal, match="no pair bth"):
        project.run("bth")


def test_it_finds_shows_adds_corrects_and_erases(registered):
    with opened(registered) as project:
        entity = project.show("civil:c601").entity
        found = project.find(**person(registered, "c601")).to_pylist()
        assert (found[0]["entity"], found[0]["agreement"]["birth"]) == (entity, "equal")
        assert project.find(first="Zzyzx", last="Qwop", birth="1801-01-01").num_rows == 0
        queries = pa.Table.from_pylist([person(registered, each) for each in ("c1", "c601")])
        assert project.find_all(queries, most=1)["entity"][1].as_py() == entity
        assert project.explain("civil:c601", ("tax", "x601")).together

        preview, stale = project.split("tax:x601"), project.erase(entity)
        assert project.show("tax:x601").entity == entity
        done = preview.apply("another person", "clerk")
        assert project.show("civil:c601").records["id"].to_pylist() == ["c601"]
        with pytest.raises(sqlmpi.Refusal, match="changed since the preview"):
            stale.apply("on request")
        project.undo(done.correction).apply("the same after all")
        assert project.show("tax:x601").entity == entity
        assert True in project.corrections()["undone"].to_pylist()

        new = {
            "id": "n1",
            "first": "Zoë",
            "last": "O'Hara",
            "birth": "2001-02-03",
            "place": "",
            "card": "",
        }
        [added] = project.add("tax", pa.Table.from_pylist([new])).to_pylist()
        assert project.show(added["entity"]).golden["last"] == "O'Hara"
        project.erase(added["entity"]).apply("on request")
        with pytest.raises(sqlmpi.Refusal):
            project.show("tax:n1")
        rebuilt = project.register().to_pylist()
    assert {(row["id"], row["entity"]) for row in rebuilt} >= {("c601", entity), ("x601", entity)}


def test_the_register_is_evaluated_audited_and_compared_with_a_trial(registered):
    town, project = registered, opened(registered)
    links = town.rows("SELECT left_source, left_id, right_source, right_id FROM register_links")
    town("sample", "--size", 2000, pair="register")
    header = ("left_source", "left_id", "right_source", "right_id", "verdict")
    wrong = [link for link in links if "c601" in link]
    answers = [(*link, "no" if link in wrong else "yes") for link in links]
    town.judge(*answers, header=header, pair="register")
    audited = json.loads(town("evaluate", "--json", pair="register"))
    assert (audited["links"], audited["false_links"]) == (len(links), pytest.approx(1))

    truth = [
        {"source": source, "id": f"{letter}{n}", "entity": n}
        for n in range(PEOPLE)
        for source, letter in (("civil", "c"), ("tax", "x"))
    ]
    curve = project.evaluate("register", pa.Table.from_pylist(truth)).to_pylist()
    weighed = town.rows("SELECT probability FROM register_links WHERE left_id GLOB '[cx]*'")
    for point in curve[:1] + curve[-4:]:
        assert point["links"] == sum(p >= (point["threshold"] or 0) for (p,) in weighed)
    changes = project.compare("register", 2015, town.folder / "models").table
    assert changes["id"].to_pylist() in (["c601", "x601"], ["x601", "c601"])
    assert project.explain("civil:c601", "tax:x601").together  # the trial published nothing


def test_a_find_during_a_build_reads_the_last_register(registered, monkeypatch):
    monkeypatch.setattr("sqlmpi.db.engines.duckdb.PATIENCE", 0)
    town, pipes = registered, {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with (
        standby(town.setup(), town.db),
        subprocess.Popen([sys.executable, "-c", HOLD, town.db], **pipes) as build,
    ):
        build.stdout.readline()
        with opened(town) as project:
            assert project.find(person(town, "c601")).num_rows == 1
        build.communicate(b"\n")
    assert not list(town.folder.glob("*standby*"))

    left = Path(f"{town.db}.standby-12345678")  # as after a power cut
    left.mkdir()
    with visit(town.setup(), town.db, write=True):
        assert not left.exists()


def test_a_run_gets_the_file_from_a_program_that_keeps_asking(registered, monkeypatch):
    monkeypatch.setattr(reader, "LONGEST", 0.3)
    code = "import sys; from sqlmpi.db.engines import connect; connect(sys.argv[1])"
    with opened(registered) as project:
        project.show("civil:c1")
        with subprocess.Popen([sys.executable, "-c", code, registered.db]) as run:
            while run.poll() is None:
                project.show("civil:c1")
                time.sleep(0.01)
    assert run.returncode == 0


def test_one_thread_finds_people_while_another_builds(registered):
    with opened(registered) as project, ThreadPoolExecutor() as pool:
        entity, during = project.show("civil:c1").entity, 0
        build = pool.submit(project.register)
        while not build.done():
            assert project.show("civil:c1").entity == entity
            during += copy_in_use(registered.db) is not None
            time.sleep(0.2)
        assert build.result().num_rows > 2 * PEOPLE
    assert during
