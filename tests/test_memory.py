"""A large job holds back on memory, unless the user has set a limit or a statement needs more."""

import contextlib

import pytest

from sqlmpi.cli.options import make_setup
from sqlmpi.db.engines import MEMORY, EngineError, connect
from sqlmpi.demo import generate
from sqlmpi.workflows import link, register
from tests.conftest import ROOT

MIB = 2**20
GREEDY = "SELECT len(list(md5(range::VARCHAR))) FROM range(2000000)"  # a list cannot spill


def limit(engine):
    return engine.fetch("SELECT parse_formatted_bytes(current_setting('memory_limit'))").rows[0][0]


@pytest.fixture
def engine():
    with contextlib.closing(connect(MEMORY)) as found:
        found.execute("SET threads = 2")
        yield found


def test_the_limit_is_the_larger_wish_and_never_above_the_machines(engine):
    own = limit(engine)
    engine.economise(2 * own)
    assert limit(engine) == own
    engine.economise(100 * MIB, per_thread=80 * MIB)
    assert limit(engine) == 160 * MIB


def test_a_limit_that_the_user_names_stands():
    with contextlib.closing(connect(MEMORY, "40MiB")) as engine:
        engine.economise(20 * MIB)
        assert limit(engine) == 40 * MIB
        with pytest.raises(EngineError, match="out of memory"):
            engine.fetch(GREEDY)


def test_a_statement_that_needs_more_gets_it_and_runs_once(engine):
    own = limit(engine)
    engine.execute("CREATE TABLE lengths (n BIGINT)")
    engine.economise(40 * MIB)
    engine.execute(f"INSERT INTO lengths {GREEDY}")
    assert engine.fetch("FROM lengths").rows == [(2_000_000,)]
    assert limit(engine) == own


def test_a_transaction_that_needs_more_stops_with_the_cure(engine):
    engine.economise(40 * MIB)
    engine.execute("BEGIN")
    with pytest.raises(EngineError, match="Raise --memory"):
        engine.execute(GREEDY)


def test_only_a_large_run_and_a_register_hold_back(engine, tmp_path, monkeypatch):
    generate(tmp_path, 100)
    own = limit(engine)
    monkeypatch.setattr(link, "BYTES_A_THREAD", 300 * MIB)
    monkeypatch.setattr(register, "MEMORY", 500 * MIB)
    setup = make_setup(ROOT / "sqlmpi.toml", tmp_path, tmp_path / "models", None)
    with link.Linkage(setup, engine) as job:
        job.run_to("normalise")
        assert limit(engine) == own
        monkeypatch.setattr(link, "LARGE", 100)
        job.run_to("identify")
        assert limit(engine) == 600 * MIB
        register.Builder(job.session, setup, job.plan)
        assert limit(engine) == 500 * MIB
