"""A kill or a full disk while 2016 is built leaves 2015's register, ids and verdicts whole."""

import multiprocessing
import os
import resource
import signal

import pytest

from sqlmpi.cli import options
from sqlmpi.db.engines.duckdb import DuckDBEngine
from sqlmpi.errors import Refusal
from sqlmpi.review.outbox import Outbox
from sqlmpi.review.verdict import Verdict
from sqlmpi.workflows.register import Builder

STORED = Verdict("civil", "c1", "tax", "t1", "non_match", "tester")
WAITING = Verdict("tax", "t_same", "civil", "c_same2", "match", "tester")
# A run adds to these before it publishes.
GROWING = ("sqlmpi_register_keys", "sqlmpi_register_values", "sqlmpi_verdicts")
LAST_INSERT = "INSERT INTO sqlmpi_register_heeded"


@pytest.fixture(scope="module")
def judged(first_year, tmp_path_factory):
    """2015, with one verdict in the database and one in its outbox."""
    office = first_year.fork(tmp_path_factory.mktemp("judged"))
    office.judge(STORED)
    office.build(2015)
    office.judge(WAITING)
    office.before = office.stored()
    return office


@pytest.fixture(scope="module")
def undisturbed(judged, tmp_path_factory):
    """2016, built. `copies` has what a kill would have left after each write to the database."""
    office, copies = judged.fork(tmp_path_factory.mktemp("undisturbed")), {}
    execute = DuckDBEngine.execute

    def then_copy(engine, sql):
        execute(engine, sql)
        state = frozenset((path, path.stat().st_size) for path in office.folder.glob("office.*"))
        if state not in copies:
            copies[state] = office.fork(tmp_path_factory.mktemp("copy"))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(DuckDBEngine, "execute", then_copy)
        office.build(2016)
    office.copies = list(copies.values())
    return office


def files(office):
    return {path.name: path.read_bytes() for path in office.folder.glob("*.csv")}


def assert_as_before(office, judged):
    before, now = dict(judged.before), office.stored()
    verdicts = {verdict.verdict_id for verdict in Outbox(office.db).waiting()}
    verdicts |= {cell for row in now["sqlmpi_verdicts"] for cell in row}
    assert {STORED.verdict_id, WAITING.verdict_id} <= verdicts
    for name in GROWING:
        assert set(before.pop(name)) <= set(now.pop(name))
    assert now == before
    assert files(office) == files(judged)


def test_the_year_switches_in_the_last_write(judged, undisturbed):
    *earlier, last = undisturbed.copies
    assert len(earlier) > 10
    for office in earlier:
        assert_as_before(office, judged)
    assert last.stored() == undisturbed.stored()


def test_a_commit_that_was_cut_short_counts_for_nothing(judged, undisturbed, tmp_path):
    before, after = (os.path.getsize(office.db + ".wal") for office in undisturbed.copies[-2:])
    for size in ((before + after) // 2, after - 1):
        office = undisturbed.copies[-1].fork(tmp_path / str(size))
        os.truncate(office.db + ".wal", size)
        assert_as_before(office, judged)


def exit_code(mishap, office):
    process = multiprocessing.get_context("spawn").Process(target=mishap, args=[office])
    process.start()
    process.join()
    return process.exitcode


def _at_the_last_insert(office, mishap):
    execute = DuckDBEngine.execute

    def after_it(engine, sql):
        if sql.startswith(LAST_INSERT):
            mishap()
        execute(engine, sql)

    DuckDBEngine.execute = after_it
    office.build(2016)


def _limit_files_to(size):
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


def _killed(office):
    _at_the_last_insert(office, lambda: os.kill(os.getpid(), signal.SIGKILL))


def _full_while_publishing(office):
    log = office.db + ".wal"
    with pytest.raises(Refusal, match=r"office\.duckdb\.wal"):
        _at_the_last_insert(office, lambda: _limit_files_to(os.path.getsize(log) + 2000))


def _full_while_exporting(office):
    with options.open_job(office.setup(2015), None, office.db) as job:
        builder = Builder(job.session, job.setup, job.plan)
        _limit_files_to(2000)
        with pytest.raises(Refusal, match="File too large"):
            builder.export("entities", office.folder / "entities.csv", 0)


def test_after_a_kill_the_next_run_gives_the_same_result(judged, undisturbed, tmp_path):
    office = judged.fork(tmp_path)
    assert exit_code(_killed, office) == -signal.SIGKILL
    assert_as_before(office, judged)
    office.build(2016)
    assert (office.stored(), files(office)) == (undisturbed.stored(), files(undisturbed))


@pytest.mark.parametrize("mishap", [_full_while_publishing, _full_while_exporting])
def test_a_full_disk_is_refused_and_leaves_all_as_it_was(judged, tmp_path, mishap):
    office = judged.fork(tmp_path)
    assert exit_code(mishap, office) == 0
    assert_as_before(office, judged)
