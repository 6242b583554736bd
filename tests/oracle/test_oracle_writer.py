"""What the Oracle writer makes of a script's actions."""

import contextlib
import os
import subprocess
import sys

import pytest

from sqlmpi.db.engines import connect
from sqlmpi.db.session import Session
from sqlmpi.db.storage import Storage
from sqlmpi.errors import Refusal
from tests.oracle.cases import ROOT
from tests.oracle.conftest import ADDRESS, DSN
from tests.scripts import Inline

ONE = "SELECT 1 AS n FROM dual"
on_the_substitute = pytest.mark.skipif(bool(DSN), reason="it looks into the server")


@pytest.fixture
def session(oracle):
    engines = []

    def opened(area="tmp", **storage):
        engines.append(connect(ADDRESS))
        return Session(engines[-1], Inline("oracle", Storage(trace=False, **storage), area))

    yield opened
    for engine in engines:
        with contextlib.suppress(AttributeError):  # it was closed before
            engine.close()


def scratch(oracle):
    return {name for name in oracle.tables() if "tmp" in name}


def test_a_dead_reviews_scratch_is_swept_and_a_living_ones_is_not(oracle, session):
    dead, living = session("tmp1a"), session("tmp2b")
    for each in (dead, living):
        each.script.create(each.script.tmp("people"), ONE)
        each.script.view(each.script.tmp("seen"), "SELECT n FROM {{ tmp('people') }}")
        each.run()
    dead.engine.close()
    with session() as run:
        run.script.create("tmp_work", ONE)
        run.run()
    assert scratch(oracle) == {"tmp2b_people", "tmp2b_seen", "sqlmpi_lock_tmp2b"}
    living.__exit__(None)
    assert not scratch(oracle)
    assert oracle.rows("SELECT name FROM sqlmpi_tables") == []


def test_an_edit_and_a_run_take_turns(oracle, session):
    for first, second in (("tmp", "tmp_edit"), ("tmp_edit", "tmp")):
        with session(first) as one:
            one.script.create(one.script.tmp("people"), ONE)
            one.run()
            with pytest.raises(Refusal, match="Another run"), session(second) as other:
                other.script.create(other.script.tmp("others"), ONE)
                other.run()
            assert scratch(oracle) == {f"{first}_people", "sqlmpi_lock_tmp"}
        assert not scratch(oracle)


@on_the_substitute
def test_a_personal_value_is_bound_and_so_is_not_in_the_servers_history(oracle, session):
    secret = {"id": "O'Neil é :private_1"}
    with session("tmp1") as review:
        script = review.script
        script.lasting_table("notes", "", {"id": "text"})
        script.create("tmp1_asked", "SELECT {{ bind(id) }} AS id FROM dual", **secret)
        script.insert("notes", "SELECT id FROM tmp1_asked WHERE id = {{ bind(id) }}", **secret)
        assert review.ask("SELECT id FROM notes").rows == [(secret["id"],)]
        script.delete("notes", "id = {{ bind(id) }}", **secret)
        assert review.ask("SELECT id FROM notes").rows == []
    assert not [sql for sql in oracle.server.history if "Neil" in sql]


@on_the_substitute
@pytest.mark.parametrize("nologging", [False, True])
def test_statistics_are_gathered_only_where_they_are_stale(oracle, session, nologging):
    with session(nologging=nologging) as run:
        script, gathered = run.script, oracle.server.gathered
        script.create("tmp_pairs", ONE)
        script.view("tmp_seen", "SELECT n FROM tmp_pairs")
        run.ask("SELECT n FROM tmp_seen")
        script.insert("tmp_pairs", ONE)
        run.run()
        assert gathered == []
        for _ in range(2):
            script.lasting_table("links", "", {"n": "int"})
            script.index("links", ["n"])
        with script.together():
            script.insert("links", "SELECT n FROM tmp_seen")
            script.check("SELECT 'Lost.' AS message FROM links HAVING COUNT(*) <> 2")
        run.ask("SELECT n FROM tmp_seen")
    assert sorted(gathered) == ["links", "tmp_pairs"] and list(oracle.server.indexes) == [
        "links_n_ix"
    ]


@on_the_substitute
def test_lasting_indexes_are_made_once_and_outlive_each_publication(oracle, session):
    def publish(*indexes):
        with session() as run:
            run.script.lasting_table("links", "", {"n": "int", "id": "text", "other": "text"})
            for columns in indexes:
                run.script.index("links", columns)
            with run.script.together():
                run.script.delete("links", "n = 1")
                run.script.insert("links", "SELECT 1, 'a', 'b' FROM dual")
            run.run()

    publish(["id", "n"])
    oracle.rows("CREATE INDEX the_dbas ON links (other)")
    publish(["id", "n"], ["other"], ["id"])
    assert list(oracle.server.indexes) == ["links_id_n_ix", "the_dbas", "links_id_ix"]
    assert sum(sql.startswith("CREATE INDEX links_id_n") for sql in oracle.server.history) == 1
    with pytest.raises(Refusal, match="ORA-01450"):
        publish(["id", "other"])


def test_connect_writes_the_password_to_a_pipe_and_to_nothing_else(tmp_path):
    (tmp_path / "sqlmpi.toml").write_bytes((ROOT / "sqlmpi.toml").read_bytes())

    def render(stdout, password="s3 $e&cret"):
        command = [sys.executable, "-m", "sqlmpi", "render", "--stage", "recover"]
        return subprocess.run(
            [*command, "--connect", "linker@db:1521/census"],
            cwd=tmp_path,
            env=os.environ | {"PYTHONPATH": str(ROOT), "SQLMPI_ORACLE_PASSWORD": password},
            stdout=stdout,
            stderr=subprocess.PIPE,
            text=True,
        )

    login, _, script = render(subprocess.PIPE).stdout.partition("-- sqlmpi: recover")
    assert login.endswith('CONNECT linker/"s3 $e&cret"@"db:1521/census"\n') and "EXIT" in script
    assert "DEFINE OFF" in login and "WHENEVER SQLERROR" in login
    with (tmp_path / "script.sql").open("w") as file:
        refused = render(file)
    assert refused.returncode == 1 and "only to a pipe" in refused.stderr
    assert (tmp_path / "script.sql").read_text() == ""
    refused = render(subprocess.PIPE, 'a"b')
    assert (refused.returncode, refused.stdout) == (1, "") and 'a"b' not in refused.stderr
