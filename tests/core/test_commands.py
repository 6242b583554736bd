"""The commands, as processes, on the demo registers."""

import json
import os
import re
import shlex
import shutil
import signal
import subprocess
import sys

import duckdb
import pytest

SQLMPI = [sys.executable, "-m", "sqlmpi"]


@pytest.fixture(scope="module")
def home(tmp_path_factory, registers, project_file):
    """A project folder in which bdic_at has been trained and run."""
    folder = tmp_path_factory.mktemp("home")
    shutil.copy(project_file, folder)
    shutil.copytree(registers, folder / "data")
    assert sqlmpi(folder, "run bdic_at --out links.csv").returncode == 0
    return folder


@pytest.fixture
def copy(home, tmp_path):
    return shutil.copytree(home, tmp_path / "copy")


@pytest.fixture(scope="module", autouse=True)
def this_checkout(project_file):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(project_file.parent), prepend=os.pathsep)
        yield


def sqlmpi(folder, arguments):
    return subprocess.run(
        [*SQLMPI, *shlex.split(arguments)], cwd=folder, capture_output=True, text=True
    )


def links(path):
    return sorted(
        duckdb.sql(f"SELECT left_id, right_id, probability, method FROM '{path}'").fetchall()
    )


def tables(folder):
    with duckdb.connect(folder / "sqlmpi.duckdb", read_only=True) as db:
        names = [name for (name,) in db.sql("SHOW TABLES").fetchall()]
        return {name: db.sql(f"FROM {name} ORDER BY ALL").fetchall() for name in names}


def rewrite(path, query):
    duckdb.sql(
        f"COPY ({query.format(f'read_parquet({str(path)!r})')}) TO '{path}.new' (FORMAT parquet)"
    )
    os.replace(f"{path}.new", path)


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new, 1))


def f1(folder, file, left, right):
    truth = f"'{folder}/data/truth_2015/{{}}.parquet'"
    query = (
        f"SELECT l.id, r.id FROM {truth.format(left)} l JOIN {truth.format(right)} r USING (entity)"
    )
    true, found = set(duckdb.sql(query).fetchall()), {row[:2] for row in links(folder / file)}
    return 2 * len(true & found) / (len(true) + len(found))


def test_the_links_are_right_and_published(home):
    assert f1(home, "links.csv", "bdic", "at") > 0.99
    kept = tables(home)
    assert [row[:4] for row in kept["link_bdic_at"]] == links(home / "links.csv")


def test_stages_that_run_apart_keep_their_scratch_until_the_last(home, tmp_path):
    def scratch_after(stage):
        with duckdb.connect(tmp_path / "sqlmpi.duckdb") as db:
            db.execute(sqlmpi(home, f"render bdic_at --dialect duckdb --stage {stage}").stdout)
            return db.sql("FROM (SHOW TABLES) WHERE name LIKE 'tmp%'").fetchall()

    for stage in ("normalise", "identify", "match", "resolve", "monitor"):
        assert scratch_after(stage)
    assert scratch_after("publish") == []
    assert tables(tmp_path)["link_bdic_at"] == tables(home)["link_bdic_at"]


def test_the_rendered_script_gives_the_same_links_in_a_bare_connection(home):
    script = sqlmpi(home, "render bdic_at --dialect duckdb").stdout
    assert script.isascii()
    with duckdb.connect() as db:
        db.execute(script)
        assert db.sql("FROM link_bdic_at ORDER BY ALL").fetchall() == tables(home)["link_bdic_at"]


def test_row_order_and_file_format_change_neither_model_nor_links(home, copy):
    for path in (copy / "data").glob("*.parquet"):
        duckdb.sql(f"COPY (FROM '{path}' ORDER BY 1 DESC) TO '{path.with_suffix('.csv')}'")
        path.unlink()
    project = copy / "sqlmpi.toml"
    project.write_text(project.read_text().replace(".parquet", ".*"))
    sqlmpi(copy, "run bdic_at --db :memory: --models fresh --out again.parquet")
    assert links(copy / "again.parquet") == links(home / "links.csv")
    for name in ("model.json", "score.sql"):
        assert (copy / "fresh/bdic_at" / name).read_text() == (
            home / "models/bdic_at" / name
        ).read_text()


def test_an_edited_score_is_what_runs_and_is_only_arithmetic(copy):
    score = copy / "models/bdic_at/score.sql"
    score.write_text("-50.0 + birth_rarity -- nobody")
    sqlmpi(copy, "run bdic_at --db :memory: --out none.csv")
    assert {row[3] for row in links(copy / "none.csv")} == {"identifier"}
    score.write_text("(SELECT 1 FROM secrets)")
    assert "score.sql holds" in sqlmpi(copy, "run bdic_at").stderr


def test_the_thesis_method_links_less(home, copy):
    edit(
        copy / "sqlmpi.toml",
        "[pairs.bdic_at]",
        '[pairs.bdic_at]\nmethod = "thesis"\npasses = [["first_name", "birth"]]',
    )
    sqlmpi(copy, "run bdic_at --db :memory: --models thesis --out thesis.csv")
    assert 0.95 < f1(copy, "thesis.csv", "bdic", "at") < f1(home, "links.csv", "bdic", "at")


def test_a_pair_without_examples_borrows_a_model(copy):
    edit(copy / "sqlmpi.toml", "[pairs.sef_educ]", "[pairs.sef_educ]\nidentifiers = false")
    sqlmpi(copy, "run sef_educ --db :memory: --out borrowed.csv")
    assert (
        json.loads((copy / "models/sef_educ/model.json").read_text())["borrowed_from"] == "sef_iiss"
    )
    assert f1(copy, "borrowed.csv", "sef", "educ") > 0.9


def test_the_demo_models_are_used_only_when_named(home, project_file):
    models = project_file.parent / "models"
    refused = sqlmpi(home, f"render bdic_cga --models {models}")
    assert (refused.returncode, refused.stdout) == (1, "")
    assert "sqlmpi train bdic_cga" in refused.stderr
    assert sqlmpi(home, f"check --models {models}/demo").stdout.count("has a model") == 8


AT = "data/at_2015.parquet"
FAULTS = {
    "Source at: there is no file": lambda f: (f / AT).unlink(),
    "Source at .* has no column SEXO": lambda f: rewrite(f / AT, "SELECT * EXCLUDE SEXO FROM {}"),
    "Source at, column NIF: 1 rows repeat": lambda f: rewrite(
        f / AT, "FROM {0} UNION ALL (FROM {0} LIMIT 1)"
    ),
    "Source at, column NIF: .* have no id": lambda f: rewrite(
        f / AT, "SELECT * REPLACE (if(NIF < '1', ' ', NIF) AS NIF) FROM {}"
    ),
    "Source at, column DT_NASCIMENTO: .* not dates": lambda f: rewrite(
        f / AT, "SELECT * REPLACE (NOME_CONTRIB AS DT_NASCIMENTO) FROM {}"
    ),
    "Source at, column NOME_CONTRIB: .* not names": lambda f: rewrite(
        f / AT, "SELECT * REPLACE (DT_NASCIMENTO AS NOME_CONTRIB) FROM {}"
    ),
    "sources.bdic.columns.birth.fromat is not a known key. Did you mean format": lambda f: edit(
        f / "sqlmpi.toml", 'format = "%Y', 'fromat = "%Y'
    ),
    "catgory is not among the types. Did you mean category": lambda f: edit(
        f / "sqlmpi.toml", '"category"', '"catgory"'
    ),
    "format 2, from a newer sqlmpi": lambda f: edit(f / "sqlmpi.toml", "format = 1", "format = 2"),
    "model.json has a format": lambda f: edit(
        f / "models/bdic_at/model.json", '"format": ', '"format": 9'
    ),
    "now compares born_in otherwise": lambda f: edit(f / "sqlmpi.toml", "[2, 4, 6]", "[2, 6]"),
}


@pytest.mark.parametrize("message", FAULTS)
def test_bad_input_gets_one_message_and_changes_nothing(home, copy, message):
    FAULTS[message](copy)
    for command in ("check bdic_at", "run bdic_at --out links.csv"):
        refused = sqlmpi(copy, command)
        assert (refused.returncode, refused.stdout) == (1, "")
        assert re.match(f"sqlmpi: .*{message}", refused.stderr.splitlines()[-1])
    assert tables(copy) == tables(home)
    assert links(copy / "links.csv") == links(home / "links.csv")


def test_an_empty_source_needs_no_model(copy):
    rewrite(copy / AT, "FROM {} LIMIT 0")
    assert sqlmpi(copy, "run bdic_at --db :memory: --models fresh --out none.csv").returncode == 0
    assert links(copy / "none.csv") == []
    assert "Source at has no record" in sqlmpi(copy, "train bdic_at --models fresh").stderr
    assert not (copy / "fresh/bdic_at").exists()


def test_a_table_of_another_owner_is_never_touched(copy):
    with duckdb.connect(copy / "other.duckdb") as db:
        db.sql("CREATE TABLE at_norm AS SELECT 7 AS mine")
    assert (
        "at_norm exists that sqlmpi did not make"
        in sqlmpi(copy, "run bdic_at --db other.duckdb").stderr
    )
    with duckdb.connect(copy / "other.duckdb") as db:
        assert db.sql("FROM at_norm").fetchall() == [(7,)]


# Kills the process just before its first statement of a stage, or just before the last commit.
KILLER = """
import os, signal, sys
from sqlmpi import cli
from sqlmpi.cli import progress
stage = sys.argv.pop(1)
def starting(self, statement):
    last = stage != "publish" or statement.sql == "COMMIT"
    if statement.section.lower().startswith(stage) and last:
        os.kill(os.getpid(), signal.SIGKILL)
progress.Lines.starting = starting
cli.main()
"""


def test_after_a_kill_the_last_result_is_whole_and_the_next_run_succeeds(home, copy):
    rewrite(copy / AT, "FROM {} WHERE NIF < 'f8'")
    published = ("link_bdic_at", "at_norm", "bdic_norm")
    before = [tables(home)[name] for name in published]
    for stage in ("normalise", "identify", "match", "resolve", "monitor", "publish"):
        command = [sys.executable, "-c", KILLER, stage, "run", "bdic_at", "--out", "links.csv"]
        assert subprocess.run(command, cwd=copy).returncode == -signal.SIGKILL
        assert [tables(copy)[name] for name in published] == before
    assert sqlmpi(copy, "run bdic_at").returncode == 0
    assert 0.9 < len(tables(copy)["link_bdic_at"]) / len(before[0]) < 1


def test_make_reruns_only_when_an_input_changed(copy, project_file):
    def ran():
        rules = project_file.parent / "templates/make/pairs.mk"
        command = [
            "make",
            "-f",
            rules,
            "bdic_at",
            "DATA=my data",
            "YEAR=2015",
            f"SQLMPI={shlex.join(SQLMPI)}",
        ]
        return (
            "links"
            in subprocess.run(command, cwd=copy, capture_output=True, text=True, check=True).stdout
        )

    data = (copy / "data").rename(copy / "my data")
    assert ran()
    assert not ran()
    (data / "sef_2015.parquet").touch()
    assert not ran()
    (data / "iiss_2015.parquet").touch()
    assert ran()
